package tumi;

/** The structs of {@code tumi.h}. A test has a C compiler check every size and offset. */
final class Layouts {
    static final Struct PUYO_RULES =
            new Struct("TumiPuyoRules")
                    .int32("flags", "color_mask", "points_per_nuisance", "drop_cap_puyos")
                    .int32("reserved");
    static final Struct PUYO_ENEMY_STATE =
            new Struct("TumiPuyoEnemyState")
                    .int32("flags")
                    .bytes(16, "queue")
                    .int32("queue_count", "committed_puyos", "pending_puyos", "leftover_points")
                    .int32("chain_steps_scored", "chain_frames_left");
    static final Struct PUYO_POSITION =
            new Struct("TumiPuyoPosition")
                    .int32("flags")
                    .bytes(TumiField.SIZE, "field")
                    .bytes(2, "padding")
                    .bytes(16, "queue")
                    .int32("queue_count", "allowed_mask")
                    .int32("committed_puyos", "pending_puyos", "leftover_points", "reserved")
                    .pointer("rules", "enemy_fields", "enemy_states")
                    .int32("enemy_state_size", "enemy_count");
    static final Struct PUYO_CONTEXT =
            new Struct("TumiPuyoContext")
                    .int32("flags", "committed_puyos", "pending_puyos", "leftover_points")
                    .int32("reserved")
                    .pointer("rules", "enemy_states")
                    .int32("enemy_state_size", "enemy_state_count")
                    .pointer("should_stop", "stop_data");
    static final Struct PUYO_MOVE =
            move("TumiPuyoMove")
                    .int32("chain_steps", "chain_points")
                    .bytes(1, "column", "side")
                    .bytes(Tumi.SIZE, "landing")
                    .bytes(TumiField.SIZE, "after_field")
                    .bytes(6, "padding");
    static final Struct PUYO_CHAIN =
            new Struct("TumiPuyoChain")
                    .int32("steps", "points", "reserved")
                    .bytes(TumiField.SIZE, "field")
                    .bytes(2, "padding");

    static final Struct BOARD =
            new Struct("TumiTetrominoBoard").bytes(2, "width", "height").bytes(128, "rows");
    static final Struct CANDIDATE =
            new Struct("TumiTetrominoCandidate").int32("flags").bytes(8, "cells");
    static final Struct TETROMINO_ENEMY =
            new Struct("TumiTetrominoEnemy").int32("pending_garbage_rows").pointer("board");
    static final Struct TETROMINO_POSITION =
            new Struct("TumiTetrominoPosition")
                    .int32("flags")
                    .pointer("board")
                    .bytes(Abi.TETROMINO_MAX_QUEUE, "queue")
                    .int32("queue_count", "held_piece", "playable_rows", "pending_garbage_rows")
                    .int32("combo", "placed_pieces", "cleared_rows", "attacks", "last_cleared_rows")
                    .bytes(20, "clear_counts")
                    .pointer("enemies")
                    .int32("enemy_size", "enemy_count")
                    .pointer("candidates")
                    .int32("candidate_size", "candidate_count");
    static final Struct TETROMINO_MOVE =
            move("TumiTetrominoMove").int32("cleared_rows").bytes(8, "cells");

    static final Struct LIMITS =
            new Struct("TumiLimits").int32("flags").int64("time_budget_us").pointer("cancel");
    static final Struct DECISION =
            new Struct("TumiDecision")
                    .int32("outcome", "flags", "choice")
                    .int64("ignored_passes")
                    .int32("move_count", "chain_steps", "chain_points", "chain_moves_ahead")
                    .int32("reserved", "key_count")
                    .bytes(256, "keys");
    static final Struct TERM =
            new Struct("TumiTerm").int32("reserved").int64("value").bytes(64, "name");
    static final Struct EXPLANATION =
            new Struct("TumiExplanation")
                    .int32("flags")
                    .pointer("terms")
                    .int32("term_size", "term_capacity", "term_count")
                    .int32("chain_steps", "chain_points", "chain_moves_ahead")
                    .bytes(512, "plan");

    static final Struct OPTION =
            new Struct("TumiOption")
                    .int32("kind")
                    .pointer("name", "help")
                    .int64("integer_min", "integer_max", "integer_default")
                    .int64("number_min", "number_max", "number_default")
                    .pointer("text_default", "choices")
                    .int32("choice_count", "flags");
    static final Struct OPTIONS_EXTENSION =
            table("TumiOptionsExtension", "options").int32("option_size", "option_count");
    static final Struct AI_INFO =
            new Struct("TumiAiInfo")
                    .int32("interfaces")
                    .pointer("name", "version", "description", "options");

    static final Struct PRUNING = decider("TumiDeciderWithPruning");
    static final Struct PRUNING2 = decider("TumiDeciderWithPruning2");
    static final Struct TETROMINO_DECIDER = decider("TumiTetrominoDecider");
    static final Struct CONTEXT_EXTENSION =
            table("TumiContextExtension", "set_puyo_context", "set_tetromino_context");
    static final Struct EXPLANATION_EXTENSION =
            table("TumiExplanationExtension", "explain_puyo", "explain_tetromino");

    private Layouts() {}

    private static Struct move(String name) {
        return new Struct(name)
                .int32("index")
                .int64("score")
                .int32("verdict", "pruned_in_pass", "flags");
    }

    private static Struct decider(String name) {
        return table(name, "get_max_pass", "init_evaluator", "prepare_evaluate", "evaluate_tumi");
    }

    private static Struct table(String name, String... slots) {
        return new Struct(name).int32("reserved").pointer(slots);
    }
}
