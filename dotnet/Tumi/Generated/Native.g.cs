// Generated: edit the Rust source, then run TUMI_WRITE_HEADER=1 cargo test -p tumi-ffi
#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Tumi;

internal static unsafe partial class Native
{
    public const int OK = 0;
    public const int ERROR_INVALID_ARGUMENT = 1;
    public const int ERROR_OUT_OF_ORDER = 2;
    public const int ERROR_BUFFER_TOO_SMALL = 7;
    public const int ERROR_NOT_AVAILABLE = 8;
    public const int GAME_PUYO = 1;
    public const int GAME_TETROMINO = 2;
    public const int MAX_PASS = 63;
    public const int ERROR_SIZE = 1024;
    public const int POSITION_STORAGE_SIZE = 131072;
    public const int PUYO_ROWS = 13;
    public const int PUYO_COLUMNS = 6;
    public const int PUYO_PLACEMENTS = 22;
    public const int PUYO_MAX_QUEUE = 3;
    public const int PUYO_MAX_PAIRS = 8;
    public const int PUYO_ALL_CLEAR = 1;
    public const int PUYO_HAS_ALLOWED_MASK = 2;
    public const int PUYO_CHAINING = 4;
    public const int PUYO_NOT_CHAINING = 8;
    public const int PUYO_HAS_STEPS_SCORED = 16;
    public const int PUYO_HAS_FRAMES_LEFT = 32;
    public const int PUYO_HAS_LANDING_MASK = 64;
    public const int LOCK_PERFECT_CLEAR = 2;
    public const int LOCK_BACK_TO_BACK = 4;
    public const int TETROMINO_MAX_QUEUE = 64;
    public const int TETROMINO_MAX_CANDIDATES = 4096;
    public const int MOVE_HOLD = 2;
    public const int MOVE_MINI_SPIN = 4;
    public const int MOVE_SPIN = 8;
    public const int TETROMINO_HAS_HOLD = 1;
    public const int TETROMINO_HAS_HELD_PIECE = 2;
    public const int TETROMINO_HOLD_USED = 4;
    public const int TETROMINO_BACK_TO_BACK = 8;
    public const int TETROMINO_HAS_CANDIDATES = 16;
    public const int HAS_TIME_BUDGET = 1;
    public const int DECISION_STOPPED = 2;
    public const int DECISION_HAS_KEYS = 4;
    public const int VERDICT_PRUNED = 1;
    public const int VERDICT_SCORED = 2;
    public const int MOVE_FATAL = 1;
    public const int MAX_TERMS = 256;
    public const int HAS_PLANNED_CHAIN = 1;
    public const int HAS_WORTH = 2;
    public const int SERVE_END = 0;
    public const int SERVE_NEW_GAME = 1;
    public const int SERVE_EXPLAIN = 3;
    public const int MATCH_ONE_SIDED = 1;

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_player_open(byte[]? @spec, uint @game, byte[]? @options, IntPtr* @player, byte* @error, uint @error_size);
    public static bool PlayerOpen(string? @spec, uint @game, string? @options, IntPtr* @player)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_player_open(Utf8(@spec), @game, Utf8(@options), @player, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern void tumi_player_close(IntPtr @player);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_player_frame(SafeHandle @player, TumiPuyoPosition* @position, int* @cells, uint @cell_count, uint* @key, byte* @error, uint @error_size);
    public static bool PuyoPlayerFrame(SafeHandle @player, TumiPuyoPosition* @position, int* @cells, uint @cell_count, uint* @key)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_player_frame(@player, @position, @cells, @cell_count, @key, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_player_frame(SafeHandle @player, TumiTetrominoPosition* @position, int* @cells, uint @cell_count, uint* @key, byte* @error, uint @error_size);
    public static bool TetrominoPlayerFrame(SafeHandle @player, TumiTetrominoPosition* @position, int* @cells, uint @cell_count, uint* @key)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_tetromino_player_frame(@player, @position, @cells, @cell_count, @key, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_player_goal(SafeHandle @player, int* @index, byte* @error, uint @error_size);
    public static bool PuyoPlayerGoal(SafeHandle @player, int* @index)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_player_goal(@player, @index, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_player_goal(SafeHandle @player, TumiTetrominoCandidate* @candidate, byte* @error, uint @error_size);
    public static bool TetrominoPlayerGoal(SafeHandle @player, TumiTetrominoCandidate* @candidate)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_tetromino_player_goal(@player, @candidate, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_player_lend_turns(SafeHandle @player, IntPtr @turn, void* @context, byte* @error, uint @error_size);
    public static bool PlayerLendTurns(SafeHandle @player, IntPtr @turn, void* @context)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_player_lend_turns(@player, @turn, @context, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_player_report(SafeHandle @player, TumiPlayerReport* @report, byte* @error, uint @error_size);
    public static bool PlayerReport(SafeHandle @player, TumiPlayerReport* @report)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_player_report(@player, @report, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_player_format_report(SafeHandle @player, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string PlayerFormatReport(SafeHandle @player) =>
        Fetch((to, size, length, error) => tumi_player_format_report(@player, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_ai_open(byte[]? @spec, uint @game, IntPtr* @ai, byte* @error, uint @error_size);
    public static bool AiOpen(string? @spec, uint @game, IntPtr* @ai)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_ai_open(Utf8(@spec), @game, @ai, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern void tumi_ai_close(IntPtr @ai);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_ai_reload(SafeHandle @ai, byte* @error, uint @error_size);
    public static bool AiReload(SafeHandle @ai)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_ai_reload(@ai, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_ai_info(SafeHandle @ai, TumiAiInfo* @info, byte* @error, uint @error_size);
    public static bool AiInfo(SafeHandle @ai, TumiAiInfo* @info)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_ai_info(@ai, @info, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_ai_explain(SafeHandle @ai, int @index, TumiExplanation* @explanation, byte* @error, uint @error_size);
    public static bool AiExplain(SafeHandle @ai, int @index, TumiExplanation* @explanation)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_ai_explain(@ai, @index, @explanation, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern IntPtr tumi_cancel_new();

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern void tumi_cancel_set(SafeHandle @cancel);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern void tumi_cancel_free(IntPtr @cancel);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_parse_rules(byte[]? @spec, TumiPuyoRules* @rules, byte* @error, uint @error_size);
    public static bool PuyoParseRules(string? @spec, TumiPuyoRules* @rules)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_parse_rules(Utf8(@spec), @rules, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_format_rules(TumiPuyoRules* @rules, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string PuyoFormatRules(TumiPuyoRules* @rules) =>
        Fetch((to, size, length, error) => tumi_puyo_format_rules(@rules, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_get_rule(TumiPuyoRules* @rules, byte[]? @key, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string PuyoGetRule(TumiPuyoRules* @rules, string? @key) =>
        Fetch((to, size, length, error) => tumi_puyo_get_rule(@rules, Utf8(@key), to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_set_rule(TumiPuyoRules* @rules, byte[]? @key, byte[]? @value, byte* @error, uint @error_size);
    public static bool PuyoSetRule(TumiPuyoRules* @rules, string? @key, string? @value)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_set_rule(@rules, Utf8(@key), Utf8(@value), error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_guideline_parse_rules(byte[]? @spec, TumiGuidelineRules* @rules, byte* @error, uint @error_size);
    public static bool GuidelineParseRules(string? @spec, TumiGuidelineRules* @rules)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_guideline_parse_rules(Utf8(@spec), @rules, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_guideline_format_rules(TumiGuidelineRules* @rules, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string GuidelineFormatRules(TumiGuidelineRules* @rules) =>
        Fetch((to, size, length, error) => tumi_guideline_format_rules(@rules, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_guideline_get_rule(TumiGuidelineRules* @rules, byte[]? @key, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string GuidelineGetRule(TumiGuidelineRules* @rules, string? @key) =>
        Fetch((to, size, length, error) => tumi_guideline_get_rule(@rules, Utf8(@key), to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_guideline_set_rule(TumiGuidelineRules* @rules, byte[]? @key, byte[]? @value, byte* @error, uint @error_size);
    public static bool GuidelineSetRule(TumiGuidelineRules* @rules, string? @key, string? @value)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_guideline_set_rule(@rules, Utf8(@key), Utf8(@value), error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_decide(SafeHandle @ai, TumiPuyoPosition* @position, TumiLimits* @limits, TumiDecision* @decision, TumiPuyoMove* @moves, uint @move_size, uint @move_capacity, byte* @error, uint @error_size);
    public static bool PuyoDecide(SafeHandle @ai, TumiPuyoPosition* @position, TumiLimits* @limits, TumiDecision* @decision, TumiPuyoMove* @moves, uint @move_size, uint @move_capacity)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_decide(@ai, @position, @limits, @decision, @moves, @move_size, @move_capacity, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_list_moves(TumiPuyoPosition* @position, TumiPuyoMove* @moves, uint @move_size, uint @move_capacity, uint* @move_count, byte* @error, uint @error_size);
    public static bool PuyoListMoves(TumiPuyoPosition* @position, TumiPuyoMove* @moves, uint @move_size, uint @move_capacity, uint* @move_count)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_list_moves(@position, @moves, @move_size, @move_capacity, @move_count, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_keys(TumiPuyoPosition* @position, int @index, byte* @keys, uint @key_capacity, uint* @key_count, byte* @error, uint @error_size);
    public static bool PuyoKeys(TumiPuyoPosition* @position, int @index, byte* @keys, uint @key_capacity, uint* @key_count)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_keys(@position, @index, @keys, @key_capacity, @key_count, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_simulate(TumiField* @field, TumiPuyoRules* @rules, uint @steps_scored, TumiPuyoChain* @chain, byte* @error, uint @error_size);
    public static bool PuyoSimulate(TumiField* @field, TumiPuyoRules* @rules, uint @steps_scored, TumiPuyoChain* @chain)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_simulate(@field, @rules, @steps_scored, @chain, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_parse_field(byte[]? @text, TumiField* @field, byte* @error, uint @error_size);
    public static bool PuyoParseField(string? @text, TumiField* @field)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_parse_field(Utf8(@text), @field, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_format_field(TumiField* @field, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string PuyoFormatField(TumiField* @field) =>
        Fetch((to, size, length, error) => tumi_puyo_format_field(@field, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_parse_queue(byte[]? @text, byte* @pairs, uint @pair_capacity, uint* @pair_count, byte* @error, uint @error_size);
    public static bool PuyoParseQueue(string? @text, byte* @pairs, uint @pair_capacity, uint* @pair_count)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_parse_queue(Utf8(@text), @pairs, @pair_capacity, @pair_count, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_format_queue(byte* @pairs, uint @pair_count, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string PuyoFormatQueue(byte* @pairs, uint @pair_count) =>
        Fetch((to, size, length, error) => tumi_puyo_format_queue(@pairs, @pair_count, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_parse_placement(byte[]? @text, int* @index, byte* @error, uint @error_size);
    public static bool PuyoParsePlacement(string? @text, int* @index)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_parse_placement(Utf8(@text), @index, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_format_placement(int @index, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string PuyoFormatPlacement(int @index) =>
        Fetch((to, size, length, error) => tumi_puyo_format_placement(@index, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_parse_position(void* @file, uint @file_size, TumiPuyoPosition* @position, void* @storage, uint @storage_size, byte* @error, uint @error_size);
    public static bool PuyoParsePosition(void* @file, uint @file_size, TumiPuyoPosition* @position, void* @storage, uint @storage_size)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_parse_position(@file, @file_size, @position, @storage, @storage_size, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_format_position(TumiPuyoPosition* @position, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string PuyoFormatPosition(TumiPuyoPosition* @position) =>
        Fetch((to, size, length, error) => tumi_puyo_format_position(@position, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_snapshot(SafeHandle @ai, TumiPuyoPosition* @position, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string PuyoSnapshot(SafeHandle @ai, TumiPuyoPosition* @position) =>
        Fetch((to, size, length, error) => tumi_puyo_snapshot(@ai, @position, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_decide(SafeHandle @ai, TumiTetrominoPosition* @position, TumiLimits* @limits, TumiDecision* @decision, TumiTetrominoMove* @moves, uint @move_size, uint @move_capacity, byte* @error, uint @error_size);
    public static bool TetrominoDecide(SafeHandle @ai, TumiTetrominoPosition* @position, TumiLimits* @limits, TumiDecision* @decision, TumiTetrominoMove* @moves, uint @move_size, uint @move_capacity)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_tetromino_decide(@ai, @position, @limits, @decision, @moves, @move_size, @move_capacity, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_list_moves(TumiTetrominoPosition* @position, TumiTetrominoMove* @moves, uint @move_size, uint @move_capacity, uint* @move_count, byte* @error, uint @error_size);
    public static bool TetrominoListMoves(TumiTetrominoPosition* @position, TumiTetrominoMove* @moves, uint @move_size, uint @move_capacity, uint* @move_count)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_tetromino_list_moves(@position, @moves, @move_size, @move_capacity, @move_count, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_keys(TumiTetrominoPosition* @position, int @index, byte* @keys, uint @key_capacity, uint* @key_count, byte* @error, uint @error_size);
    public static bool TetrominoKeys(TumiTetrominoPosition* @position, int @index, byte* @keys, uint @key_capacity, uint* @key_count)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_tetromino_keys(@position, @index, @keys, @key_capacity, @key_count, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_simulate(TumiTetrominoBoard* @board, TumiTetrominoCandidate* @candidate, TumiTetrominoBoard* @after, uint* @cleared_rows, byte* @error, uint @error_size);
    public static bool TetrominoSimulate(TumiTetrominoBoard* @board, TumiTetrominoCandidate* @candidate, TumiTetrominoBoard* @after, uint* @cleared_rows)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_tetromino_simulate(@board, @candidate, @after, @cleared_rows, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_parse_board(byte[]? @text, TumiTetrominoBoard* @board, byte* @error, uint @error_size);
    public static bool TetrominoParseBoard(string? @text, TumiTetrominoBoard* @board)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_tetromino_parse_board(Utf8(@text), @board, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_format_board(TumiTetrominoBoard* @board, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string TetrominoFormatBoard(TumiTetrominoBoard* @board) =>
        Fetch((to, size, length, error) => tumi_tetromino_format_board(@board, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_parse_candidate(byte[]? @text, TumiTetrominoCandidate* @candidate, byte* @error, uint @error_size);
    public static bool TetrominoParseCandidate(string? @text, TumiTetrominoCandidate* @candidate)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_tetromino_parse_candidate(Utf8(@text), @candidate, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_format_candidate(TumiTetrominoCandidate* @candidate, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string TetrominoFormatCandidate(TumiTetrominoCandidate* @candidate) =>
        Fetch((to, size, length, error) => tumi_tetromino_format_candidate(@candidate, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_parse_position(void* @file, uint @file_size, TumiTetrominoPosition* @position, void* @storage, uint @storage_size, byte* @error, uint @error_size);
    public static bool TetrominoParsePosition(void* @file, uint @file_size, TumiTetrominoPosition* @position, void* @storage, uint @storage_size)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_tetromino_parse_position(@file, @file_size, @position, @storage, @storage_size, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_format_position(TumiTetrominoPosition* @position, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string TetrominoFormatPosition(TumiTetrominoPosition* @position) =>
        Fetch((to, size, length, error) => tumi_tetromino_format_position(@position, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_snapshot(SafeHandle @ai, TumiTetrominoPosition* @position, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string TetrominoSnapshot(SafeHandle @ai, TumiTetrominoPosition* @position) =>
        Fetch((to, size, length, error) => tumi_tetromino_snapshot(@ai, @position, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_guideline_simulate(TumiTetrominoPosition* @position, TumiTetrominoCandidate* @candidate, uint @hole_column, TumiGuidelineLock* @lock, TumiTetrominoPosition* @next, void* @storage, uint @storage_size, byte* @error, uint @error_size);
    public static bool GuidelineSimulate(TumiTetrominoPosition* @position, TumiTetrominoCandidate* @candidate, uint @hole_column, TumiGuidelineLock* @lock, TumiTetrominoPosition* @next, void* @storage, uint @storage_size)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_guideline_simulate(@position, @candidate, @hole_column, @lock, @next, @storage, @storage_size, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_ignored_rules(TumiPuyoPosition* @position, byte[]? @honoured_rules, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string PuyoIgnoredRules(TumiPuyoPosition* @position, string? @honoured_rules) =>
        Fetch((to, size, length, error) => tumi_puyo_ignored_rules(@position, Utf8(@honoured_rules), to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_ignored_rules(TumiTetrominoPosition* @position, byte[]? @honoured_rules, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string TetrominoIgnoredRules(TumiTetrominoPosition* @position, string? @honoured_rules) =>
        Fetch((to, size, length, error) => tumi_tetromino_ignored_rules(@position, Utf8(@honoured_rules), to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_next_calls(uint @move_count, int @last_pass, long* @answers, uint @answer_count, int* @pass, ulong* @ignored_passes, uint* @places, uint* @place_count, byte* @error, uint @error_size);
    public static bool NextCalls(uint @move_count, int @last_pass, long* @answers, uint @answer_count, int* @pass, ulong* @ignored_passes, uint* @places, uint* @place_count)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_next_calls(@move_count, @last_pass, @answers, @answer_count, @pass, @ignored_passes, @places, @place_count, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_format_snapshot(TumiPuyoPosition* @position, TumiDecision* @decision, TumiPuyoMove* @moves, uint @move_size, TumiExplanation* @explanations, uint @explanation_size, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string PuyoFormatSnapshot(TumiPuyoPosition* @position, TumiDecision* @decision, TumiPuyoMove* @moves, uint @move_size, TumiExplanation* @explanations, uint @explanation_size) =>
        Fetch((to, size, length, error) => tumi_puyo_format_snapshot(@position, @decision, @moves, @move_size, @explanations, @explanation_size, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_format_snapshot(TumiTetrominoPosition* @position, TumiDecision* @decision, TumiTetrominoMove* @moves, uint @move_size, TumiExplanation* @explanations, uint @explanation_size, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string TetrominoFormatSnapshot(TumiTetrominoPosition* @position, TumiDecision* @decision, TumiTetrominoMove* @moves, uint @move_size, TumiExplanation* @explanations, uint @explanation_size) =>
        Fetch((to, size, length, error) => tumi_tetromino_format_snapshot(@position, @decision, @moves, @move_size, @explanations, @explanation_size, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_check_snapshot(byte[]? @path, byte[]? @snapshot, uint @accept, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string CheckSnapshot(string? @path, string? @snapshot, uint @accept) =>
        Fetch((to, size, length, error) => tumi_check_snapshot(Utf8(@path), Utf8(@snapshot), @accept, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_list_positions(byte[]? @folder, byte[]? @game, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string ListPositions(string? @folder, string? @game) =>
        Fetch((to, size, length, error) => tumi_list_positions(Utf8(@folder), Utf8(@game), to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_game_start(TumiGameSetup* @setup, IntPtr* @game, byte* @error, uint @error_size);
    public static bool GameStart(TumiGameSetup* @setup, IntPtr* @game)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_game_start(@setup, @game, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_game_copy(SafeHandle @game, IntPtr* @copy, byte* @error, uint @error_size);
    public static bool GameCopy(SafeHandle @game, IntPtr* @copy)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_game_copy(@game, @copy, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern void tumi_game_free(IntPtr @game);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_game_state(SafeHandle @game, TumiGameState* @state, byte* @error, uint @error_size);
    public static bool GameState(SafeHandle @game, TumiGameState* @state)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_game_state(@game, @state, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_puyo_game_position(SafeHandle @game, uint @seat, TumiPuyoPosition* @position, void* @storage, uint @storage_size, byte* @error, uint @error_size);
    public static bool PuyoGamePosition(SafeHandle @game, uint @seat, TumiPuyoPosition* @position, void* @storage, uint @storage_size)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_puyo_game_position(@game, @seat, @position, @storage, @storage_size, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_tetromino_game_position(SafeHandle @game, uint @seat, TumiTetrominoPosition* @position, void* @storage, uint @storage_size, byte* @error, uint @error_size);
    public static bool TetrominoGamePosition(SafeHandle @game, uint @seat, TumiTetrominoPosition* @position, void* @storage, uint @storage_size)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_tetromino_game_position(@game, @seat, @position, @storage, @storage_size, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_game_step(SafeHandle @game, int @index, byte* @error, uint @error_size);
    public static bool GameStep(SafeHandle @game, int @index)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_game_step(@game, @index, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_game_play(SafeHandle @game, uint @seat, int @index, byte* @error, uint @error_size);
    public static bool GamePlay(SafeHandle @game, uint @seat, int @index)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_game_play(@game, @seat, @index, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_game_run_to(SafeHandle @game, uint @frame, byte* @error, uint @error_size);
    public static bool GameRunTo(SafeHandle @game, uint @frame)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_game_run_to(@game, @frame, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_game_forfeit(SafeHandle @game, uint @seat, byte[]? @cause, byte* @error, uint @error_size);
    public static bool GameForfeit(SafeHandle @game, uint @seat, string? @cause)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_game_forfeit(@game, @seat, Utf8(@cause), error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_game_format_record(SafeHandle @game, byte* @text, uint @text_size, uint* @length, byte* @error, uint @error_size);
    public static string GameFormatRecord(SafeHandle @game) =>
        Fetch((to, size, length, error) => tumi_game_format_record(@game, to, size, length, error, ERROR_SIZE));

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_match_start(TumiGameSetup* @setup, uint @games, uint @flags, byte[]? @folder, IntPtr* @contest, byte* @error, uint @error_size);
    public static bool MatchStart(TumiGameSetup* @setup, uint @games, uint @flags, string? @folder, IntPtr* @contest)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_match_start(@setup, @games, @flags, Utf8(@folder), @contest, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_match_game(SafeHandle @contest, uint @number, IntPtr* @game, byte* @error, uint @error_size);
    public static bool MatchGame(SafeHandle @contest, uint @number, IntPtr* @game)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_match_game(@contest, @number, @game, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_match_add(SafeHandle @contest, SafeHandle @game, byte* @error, uint @error_size);
    public static bool MatchAdd(SafeHandle @contest, SafeHandle @game)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_match_add(@contest, @game, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_match_result(SafeHandle @contest, TumiMatchResult* @result, byte* @error, uint @error_size);
    public static bool MatchResult(SafeHandle @contest, TumiMatchResult* @result)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_match_result(@contest, @result, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern void tumi_match_free(IntPtr @contest);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_serve_open(byte[]? @options, byte** @defaults, byte* @error, uint @error_size);
    public static bool ServeOpen(string? @options, byte** @defaults)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_serve_open(Utf8(@options), @defaults, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_serve_greet(byte[]? @name, uint @game, byte[]? @honoured_rules, byte* @error, uint @error_size);
    public static bool ServeGreet(string? @name, uint @game, string? @honoured_rules)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_serve_greet(Utf8(@name), @game, Utf8(@honoured_rules), error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_serve_next(uint* @task, byte** @text, byte* @error, uint @error_size);
    public static bool ServeNext(uint* @task, byte** @text)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_serve_next(@task, @text, error, ERROR_SIZE), error);
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    public static extern int tumi_serve_answer(byte[]? @text, uint @has_failed, byte* @error, uint @error_size);
    public static bool ServeAnswer(string? @text, uint @has_failed)
    {
        byte* error = stackalloc byte[ERROR_SIZE];
        return Check(tumi_serve_answer(Utf8(@text), @has_failed, error, ERROR_SIZE), error);
    }
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiPuyoRules
{
    public uint @struct_size;
    public uint @flags;
    public uint @color_mask;
    public uint @points_per_nuisance;
    public uint @drop_cap_puyos;
    public uint @reserved;
    public byte @pop;
    public byte @rows;
    public byte @hidden_row;
    public byte @spawn_mask;
    public byte @death_mask;
    public byte @chain_power_count;
    public byte @color_bonus_count;
    public byte @group_bonus_count;
    public uint @all_clear_puyos;
    public fixed ushort chain_power[40];
    public fixed ushort color_bonus[5];
    public fixed ushort group_bonus[24];
    public fixed byte padding[2];
    public ushort @move_frames;
    public ushort @step_frames;
    public byte @spawn_side;
    public byte @turn_keys;
    public fixed byte padding2[2];
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiField
{
    public fixed byte cells[78];
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiLanding
{
    public byte @axis_column;
    public byte @axis_row;
    public byte @axis_color;
    public byte @child_column;
    public byte @child_row;
    public byte @child_color;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiPuyoEnemyState
{
    public uint @struct_size;
    public uint @flags;
    public fixed byte queue[16];
    public uint @queue_count;
    public uint @committed_puyos;
    public uint @pending_puyos;
    public uint @leftover_points;
    public uint @chain_steps_scored;
    public uint @chain_frames_left;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiPuyoPosition
{
    public uint @struct_size;
    public uint @flags;
    public TumiField @field;
    public fixed byte padding[2];
    public fixed byte queue[16];
    public uint @queue_count;
    public uint @allowed_mask;
    public uint @committed_puyos;
    public uint @pending_puyos;
    public uint @leftover_points;
    public uint @reserved;
    public TumiPuyoRules* @rules;
    public TumiField* @enemy_fields;
    public TumiPuyoEnemyState* @enemy_states;
    public uint @enemy_state_size;
    public uint @enemy_count;
    public uint @landing_mask;
    public uint @row_ms;
    public uint @key_ms;
    public fixed byte more_padding[4];
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiPuyoMove
{
    public uint @struct_size;
    public int @index;
    public long @score;
    public uint @verdict;
    public uint @pruned_in_pass;
    public uint @flags;
    public uint @chain_steps;
    public uint @chain_points;
    public byte @column;
    public byte @side;
    public TumiLanding @landing;
    public TumiField @after_field;
    public fixed byte padding[6];
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiPuyoChain
{
    public uint @struct_size;
    public uint @steps;
    public uint @points;
    public uint @reserved;
    public TumiField @field;
    public fixed byte padding[2];
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiDeciderWithPruning
{
    public uint @struct_size;
    public uint @reserved;
    public void* @get_max_pass;
    public void* @init_evaluator;
    public void* @prepare_evaluate;
    public void* @evaluate_tumi;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiDeciderWithPruning2
{
    public uint @struct_size;
    public uint @reserved;
    public void* @get_max_pass;
    public void* @init_evaluator;
    public void* @prepare_evaluate;
    public void* @evaluate_tumi;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiGuidelineRules
{
    public uint @struct_size;
    public uint @flags;
    public byte @kicks;
    public byte @half_turn;
    public byte @spins;
    public byte @last_kick;
    public byte @randomizer;
    public byte @spawn_row;
    public byte @spawn_rise;
    public byte @previews;
    public byte @surge;
    public byte @perfect_clear;
    public byte @dig_bonus;
    public byte @opener;
    public byte @garbage_cap;
    public byte @messiness;
    public byte @combo_count;
    public byte @back_to_back_count;
    public fixed byte attack[4];
    public fixed byte mini_attack[4];
    public fixed byte spin_attack[4];
    public fixed byte combo[32];
    public fixed byte back_to_back[32];
    public ushort @garbage_delay;
    public ushort @move_delay;
    public ushort @soft_drop_delay;
    public ushort @hard_drop_delay;
    public fixed ushort clear_delay[4];
    public ushort @perfect_clear_delay;
    public ushort @spawn_delay;
    public ushort @pace;
    public fixed byte padding[6];
    public byte @turn_keys;
    public byte @spawn_mask;
    public byte @visible_rows;
    public fixed byte padding2[5];
    public ushort @gravity;
    public ushort @gravity_margin;
    public ushort @gravity_growth;
    public ushort @attack_margin;
    public ushort @attack_growth;
    public fixed ushort score[4];
    public fixed ushort mini_score[4];
    public fixed ushort spin_score[4];
    public ushort @combo_score;
    public ushort @back_to_back_score;
    public ushort @perfect_clear_score;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiTetrominoIncoming
{
    public uint @struct_size;
    public uint @rows;
    public uint @frames;
    public uint @reserved;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiGuidelineLock
{
    public uint @struct_size;
    public uint @flags;
    public uint @cleared_rows;
    public uint @attack_rows;
    public uint @cancelled_rows;
    public uint @sent_rows;
    public uint @risen_rows;
    public uint @frames;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiTetrominoBoard
{
    public uint @struct_size;
    public ushort @width;
    public ushort @height;
    public fixed ushort rows[64];
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiTetrominoCandidate
{
    public uint @struct_size;
    public uint @flags;
    public fixed byte cells[8];
    public uint @attack_rows;
    public uint @cleared_rows;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiTetrominoEnemy
{
    public uint @struct_size;
    public uint @pending_garbage_rows;
    public TumiTetrominoBoard* @board;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiTetrominoPosition
{
    public uint @struct_size;
    public uint @flags;
    public TumiTetrominoBoard* @board;
    public fixed byte queue[64];
    public uint @queue_count;
    public uint @held_piece;
    public uint @playable_rows;
    public uint @pending_garbage_rows;
    public uint @combo;
    public uint @placed_pieces;
    public uint @cleared_rows;
    public uint @attacks;
    public uint @last_cleared_rows;
    public fixed uint clear_counts[5];
    public TumiTetrominoEnemy* @enemies;
    public uint @enemy_size;
    public uint @enemy_count;
    public TumiTetrominoCandidate* @candidates;
    public uint @candidate_size;
    public uint @candidate_count;
    public TumiGuidelineRules* @rules;
    public TumiTetrominoIncoming* @incoming;
    public uint @incoming_size;
    public uint @incoming_count;
    public uint @bag_mask;
    public uint @back_to_back_count;
    public uint @solid_rows;
    public uint @garbage_rows;
    public uint @sent_rows;
    public uint @node_budget;
    public uint @frame;
    public uint @padding;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiTetrominoMove
{
    public uint @struct_size;
    public int @index;
    public long @score;
    public uint @verdict;
    public uint @pruned_in_pass;
    public uint @flags;
    public uint @cleared_rows;
    public fixed byte cells[8];
    public uint @attack_rows;
    public uint @reserved;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiLimits
{
    public uint @struct_size;
    public uint @flags;
    public ulong @time_budget_us;
    public IntPtr @cancel;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiDecision
{
    public uint @struct_size;
    public uint @outcome;
    public uint @flags;
    public int @choice;
    public ulong @ignored_passes;
    public uint @move_count;
    public uint @chain_steps;
    public uint @chain_points;
    public uint @chain_moves_ahead;
    public uint @reserved;
    public uint @key_count;
    public fixed byte keys[256];
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiTurn
{
    public uint @struct_size;
    public uint @piece;
    public uint @turns;
    public uint @key;
    public fixed int cells[8];
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiPlayerReport
{
    public uint @struct_size;
    public uint @pieces;
    public uint @astray;
    public uint @late;
    public uint @unexpected;
    public uint @lost_keys;
    public int @move_frames;
    public int @step_frames;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiTerm
{
    public uint @struct_size;
    public uint @reserved;
    public double @value;
    public fixed byte name[64];
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiExplanation
{
    public uint @struct_size;
    public uint @flags;
    public TumiTerm* @terms;
    public uint @term_size;
    public uint @term_capacity;
    public uint @term_count;
    public uint @chain_steps;
    public uint @chain_points;
    public uint @chain_moves_ahead;
    public fixed byte plan[512];
    public fixed byte moves[512];
    public int @worth;
    public uint @reserved;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiOption
{
    public uint @struct_size;
    public uint @kind;
    public byte* @name;
    public byte* @help;
    public long @integer_min;
    public long @integer_max;
    public long @integer_default;
    public double @number_min;
    public double @number_max;
    public double @number_default;
    public byte* @text_default;
    public byte** @choices;
    public uint @choice_count;
    public uint @flags;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiOptionsExtension
{
    public uint @struct_size;
    public uint @reserved;
    public TumiOption* @options;
    public uint @option_size;
    public uint @option_count;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiAiInfo
{
    public uint @struct_size;
    public uint @interfaces;
    public byte* @name;
    public byte* @version;
    public byte* @description;
    public TumiOptionsExtension* @options;
    public byte* @honoured_rules;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiGameSetup
{
    public uint @struct_size;
    public uint @game;
    public ulong @seed;
    public uint @seats;
    public uint @visible;
    public uint @max_turns;
    public uint @colors;
    public uint @margin_seconds;
    public uint @target_points;
    public byte* @rules;
    public byte* @rain;
    public byte* @first_player;
    public byte* @second_player;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiGameState
{
    public uint @struct_size;
    public uint @ending;
    public int @winner;
    public int @to_move;
    public uint @due_mask;
    public uint @frame;
    public uint @first_player_seat;
    public uint @reserved;
    public fixed uint moves[2];
    public fixed uint chain_steps[2];
    public fixed uint points[2];
    public fixed uint cleared_rows[2];
    public fixed uint attacks[2];
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct TumiMatchResult
{
    public uint @struct_size;
    public uint @draws;
    public fixed uint wins[2];
    public fixed uint forfeits[2];
    public double @score;
    public double @score_low;
    public double @score_high;
}
