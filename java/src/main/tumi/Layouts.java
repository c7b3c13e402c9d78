// Generated: edit the Rust source, then run TUMI_WRITE_HEADER=1 cargo test -p tumi-ffi
package tumi;

/** The structs of {@code tumi.h}, with each member's size. */
final class Layouts {
    static final Struct PUYO_RULES =
            new Struct("TumiPuyoRules")
                    .member("struct_size", 4)
                    .member("flags", 4)
                    .member("color_mask", 4)
                    .member("points_per_nuisance", 4)
                    .member("drop_cap_puyos", 4)
                    .member("reserved", 4)
                    .member("pop", 1)
                    .member("rows", 1)
                    .member("hidden_row", 1)
                    .member("spawn_mask", 1)
                    .member("death_mask", 1)
                    .member("chain_power_count", 1)
                    .member("color_bonus_count", 1)
                    .member("group_bonus_count", 1)
                    .member("all_clear_puyos", 4)
                    .member("chain_power", 80)
                    .member("color_bonus", 10)
                    .member("group_bonus", 48)
                    .member("padding", 2)
                    .member("move_frames", 2)
                    .member("step_frames", 2)
                    .member("spawn_side", 1)
                    .member("turn_keys", 1)
                    .member("padding2", 2);

    static final Struct FIELD =
            new Struct("TumiField")
                    .member("cells", 78);

    static final Struct LANDING =
            new Struct("TumiLanding")
                    .member("axis_column", 1)
                    .member("axis_row", 1)
                    .member("axis_color", 1)
                    .member("child_column", 1)
                    .member("child_row", 1)
                    .member("child_color", 1);

    static final Struct PUYO_ENEMY_STATE =
            new Struct("TumiPuyoEnemyState")
                    .member("struct_size", 4)
                    .member("flags", 4)
                    .member("queue", 16)
                    .member("queue_count", 4)
                    .member("committed_puyos", 4)
                    .member("pending_puyos", 4)
                    .member("leftover_points", 4)
                    .member("chain_steps_scored", 4)
                    .member("chain_frames_left", 4);

    static final Struct PUYO_POSITION =
            new Struct("TumiPuyoPosition")
                    .member("struct_size", 4)
                    .member("flags", 4)
                    .member("field", 78)
                    .member("padding", 2)
                    .member("queue", 16)
                    .member("queue_count", 4)
                    .member("allowed_mask", 4)
                    .member("committed_puyos", 4)
                    .member("pending_puyos", 4)
                    .member("leftover_points", 4)
                    .member("reserved", 4)
                    .member("rules", 8)
                    .member("enemy_fields", 8)
                    .member("enemy_states", 8)
                    .member("enemy_state_size", 4)
                    .member("enemy_count", 4)
                    .member("landing_mask", 4)
                    .member("row_ms", 4)
                    .member("key_ms", 4)
                    .member("more_padding", 4);

    static final Struct PUYO_CONTEXT =
            new Struct("TumiPuyoContext")
                    .member("struct_size", 4)
                    .member("flags", 4)
                    .member("committed_puyos", 4)
                    .member("pending_puyos", 4)
                    .member("leftover_points", 4)
                    .member("reserved", 4)
                    .member("rules", 8)
                    .member("enemy_states", 8)
                    .member("enemy_state_size", 4)
                    .member("enemy_state_count", 4)
                    .member("should_stop", 8)
                    .member("stop_data", 8);

    static final Struct PUYO_MOVE =
            new Struct("TumiPuyoMove")
                    .member("struct_size", 4)
                    .member("index", 4)
                    .member("score", 8)
                    .member("verdict", 4)
                    .member("pruned_in_pass", 4)
                    .member("flags", 4)
                    .member("chain_steps", 4)
                    .member("chain_points", 4)
                    .member("column", 1)
                    .member("side", 1)
                    .member("landing", 6)
                    .member("after_field", 78)
                    .member("padding", 6);

    static final Struct PUYO_CHAIN =
            new Struct("TumiPuyoChain")
                    .member("struct_size", 4)
                    .member("steps", 4)
                    .member("points", 4)
                    .member("reserved", 4)
                    .member("field", 78)
                    .member("padding", 2);

    static final Struct DECIDER_WITH_PRUNING =
            new Struct("TumiDeciderWithPruning")
                    .member("struct_size", 4)
                    .member("reserved", 4)
                    .member("get_max_pass", 8)
                    .member("init_evaluator", 8)
                    .member("prepare_evaluate", 8)
                    .member("evaluate_tumi", 8);

    static final Struct DECIDER_WITH_PRUNING2 =
            new Struct("TumiDeciderWithPruning2")
                    .member("struct_size", 4)
                    .member("reserved", 4)
                    .member("get_max_pass", 8)
                    .member("init_evaluator", 8)
                    .member("prepare_evaluate", 8)
                    .member("evaluate_tumi", 8);

    static final Struct GUIDELINE_RULES =
            new Struct("TumiGuidelineRules")
                    .member("struct_size", 4)
                    .member("flags", 4)
                    .member("kicks", 1)
                    .member("half_turn", 1)
                    .member("spins", 1)
                    .member("last_kick", 1)
                    .member("randomizer", 1)
                    .member("spawn_row", 1)
                    .member("spawn_rise", 1)
                    .member("previews", 1)
                    .member("surge", 1)
                    .member("perfect_clear", 1)
                    .member("dig_bonus", 1)
                    .member("opener", 1)
                    .member("garbage_cap", 1)
                    .member("messiness", 1)
                    .member("combo_count", 1)
                    .member("back_to_back_count", 1)
                    .member("attack", 4)
                    .member("mini_attack", 4)
                    .member("spin_attack", 4)
                    .member("combo", 32)
                    .member("back_to_back", 32)
                    .member("garbage_delay", 2)
                    .member("move_delay", 2)
                    .member("soft_drop_delay", 2)
                    .member("hard_drop_delay", 2)
                    .member("clear_delay", 8)
                    .member("perfect_clear_delay", 2)
                    .member("spawn_delay", 2)
                    .member("pace", 2)
                    .member("padding", 6)
                    .member("turn_keys", 1)
                    .member("spawn_mask", 1)
                    .member("visible_rows", 1)
                    .member("padding2", 5)
                    .member("gravity", 2)
                    .member("gravity_margin", 2)
                    .member("gravity_growth", 2)
                    .member("attack_margin", 2)
                    .member("attack_growth", 2)
                    .member("score", 8)
                    .member("mini_score", 8)
                    .member("spin_score", 8)
                    .member("combo_score", 2)
                    .member("back_to_back_score", 2)
                    .member("perfect_clear_score", 2);

    static final Struct TETROMINO_INCOMING =
            new Struct("TumiTetrominoIncoming")
                    .member("struct_size", 4)
                    .member("rows", 4)
                    .member("frames", 4)
                    .member("reserved", 4);

    static final Struct GUIDELINE_LOCK =
            new Struct("TumiGuidelineLock")
                    .member("struct_size", 4)
                    .member("flags", 4)
                    .member("cleared_rows", 4)
                    .member("attack_rows", 4)
                    .member("cancelled_rows", 4)
                    .member("sent_rows", 4)
                    .member("risen_rows", 4)
                    .member("frames", 4);

    static final Struct TETROMINO_BOARD =
            new Struct("TumiTetrominoBoard")
                    .member("struct_size", 4)
                    .member("width", 2)
                    .member("height", 2)
                    .member("rows", 128);

    static final Struct TETROMINO_CANDIDATE =
            new Struct("TumiTetrominoCandidate")
                    .member("struct_size", 4)
                    .member("flags", 4)
                    .member("cells", 8)
                    .member("attack_rows", 4)
                    .member("cleared_rows", 4);

    static final Struct TETROMINO_ENEMY =
            new Struct("TumiTetrominoEnemy")
                    .member("struct_size", 4)
                    .member("pending_garbage_rows", 4)
                    .member("board", 8);

    static final Struct TETROMINO_POSITION =
            new Struct("TumiTetrominoPosition")
                    .member("struct_size", 4)
                    .member("flags", 4)
                    .member("board", 8)
                    .member("queue", 64)
                    .member("queue_count", 4)
                    .member("held_piece", 4)
                    .member("playable_rows", 4)
                    .member("pending_garbage_rows", 4)
                    .member("combo", 4)
                    .member("placed_pieces", 4)
                    .member("cleared_rows", 4)
                    .member("attacks", 4)
                    .member("last_cleared_rows", 4)
                    .member("clear_counts", 20)
                    .member("enemies", 8)
                    .member("enemy_size", 4)
                    .member("enemy_count", 4)
                    .member("candidates", 8)
                    .member("candidate_size", 4)
                    .member("candidate_count", 4)
                    .member("rules", 8)
                    .member("incoming", 8)
                    .member("incoming_size", 4)
                    .member("incoming_count", 4)
                    .member("bag_mask", 4)
                    .member("back_to_back_count", 4)
                    .member("solid_rows", 4)
                    .member("garbage_rows", 4)
                    .member("sent_rows", 4)
                    .member("node_budget", 4)
                    .member("frame", 4)
                    .member("padding", 4);

    static final Struct TETROMINO_MOVE =
            new Struct("TumiTetrominoMove")
                    .member("struct_size", 4)
                    .member("index", 4)
                    .member("score", 8)
                    .member("verdict", 4)
                    .member("pruned_in_pass", 4)
                    .member("flags", 4)
                    .member("cleared_rows", 4)
                    .member("cells", 8)
                    .member("attack_rows", 4)
                    .member("reserved", 4);

    static final Struct TETROMINO_DECIDER =
            new Struct("TumiTetrominoDecider")
                    .member("struct_size", 4)
                    .member("reserved", 4)
                    .member("get_max_pass", 8)
                    .member("init_evaluator", 8)
                    .member("prepare_evaluate", 8)
                    .member("evaluate_tumi", 8);

    static final Struct LIMITS =
            new Struct("TumiLimits")
                    .member("struct_size", 4)
                    .member("flags", 4)
                    .member("time_budget_us", 8)
                    .member("cancel", 8);

    static final Struct DECISION =
            new Struct("TumiDecision")
                    .member("struct_size", 4)
                    .member("outcome", 4)
                    .member("flags", 4)
                    .member("choice", 4)
                    .member("ignored_passes", 8)
                    .member("move_count", 4)
                    .member("chain_steps", 4)
                    .member("chain_points", 4)
                    .member("chain_moves_ahead", 4)
                    .member("reserved", 4)
                    .member("key_count", 4)
                    .member("keys", 256);

    static final Struct TURN =
            new Struct("TumiTurn")
                    .member("struct_size", 4)
                    .member("piece", 4)
                    .member("turns", 4)
                    .member("key", 4)
                    .member("cells", 32);

    static final Struct PLAYER_REPORT =
            new Struct("TumiPlayerReport")
                    .member("struct_size", 4)
                    .member("pieces", 4)
                    .member("astray", 4)
                    .member("late", 4)
                    .member("unexpected", 4)
                    .member("lost_keys", 4)
                    .member("move_frames", 4)
                    .member("step_frames", 4);

    static final Struct CONTEXT_EXTENSION =
            new Struct("TumiContextExtension")
                    .member("struct_size", 4)
                    .member("reserved", 4)
                    .member("set_puyo_context", 8)
                    .member("set_tetromino_context", 8);

    static final Struct POSITION_EXTENSION =
            new Struct("TumiPositionExtension")
                    .member("struct_size", 4)
                    .member("reserved", 4)
                    .member("init_puyo", 8);

    static final Struct TERM =
            new Struct("TumiTerm")
                    .member("struct_size", 4)
                    .member("reserved", 4)
                    .member("value", 8)
                    .member("name", 64);

    static final Struct EXPLANATION =
            new Struct("TumiExplanation")
                    .member("struct_size", 4)
                    .member("flags", 4)
                    .member("terms", 8)
                    .member("term_size", 4)
                    .member("term_capacity", 4)
                    .member("term_count", 4)
                    .member("chain_steps", 4)
                    .member("chain_points", 4)
                    .member("chain_moves_ahead", 4)
                    .member("plan", 512)
                    .member("moves", 512)
                    .member("worth", 4)
                    .member("reserved", 4);

    static final Struct EXPLANATION_EXTENSION =
            new Struct("TumiExplanationExtension")
                    .member("struct_size", 4)
                    .member("reserved", 4)
                    .member("explain_puyo", 8)
                    .member("explain_tetromino", 8);

    static final Struct OPTION =
            new Struct("TumiOption")
                    .member("struct_size", 4)
                    .member("kind", 4)
                    .member("name", 8)
                    .member("help", 8)
                    .member("integer_min", 8)
                    .member("integer_max", 8)
                    .member("integer_default", 8)
                    .member("number_min", 8)
                    .member("number_max", 8)
                    .member("number_default", 8)
                    .member("text_default", 8)
                    .member("choices", 8)
                    .member("choice_count", 4)
                    .member("flags", 4);

    static final Struct OPTIONS_EXTENSION =
            new Struct("TumiOptionsExtension")
                    .member("struct_size", 4)
                    .member("reserved", 4)
                    .member("options", 8)
                    .member("option_size", 4)
                    .member("option_count", 4);

    static final Struct AI_INFO =
            new Struct("TumiAiInfo")
                    .member("struct_size", 4)
                    .member("interfaces", 4)
                    .member("name", 8)
                    .member("version", 8)
                    .member("description", 8)
                    .member("options", 8)
                    .member("honoured_rules", 8);

    static final Struct GAME_SETUP =
            new Struct("TumiGameSetup")
                    .member("struct_size", 4)
                    .member("game", 4)
                    .member("seed", 8)
                    .member("seats", 4)
                    .member("visible", 4)
                    .member("max_turns", 4)
                    .member("colors", 4)
                    .member("margin_seconds", 4)
                    .member("target_points", 4)
                    .member("rules", 8)
                    .member("rain", 8)
                    .member("first_player", 8)
                    .member("second_player", 8);

    static final Struct GAME_STATE =
            new Struct("TumiGameState")
                    .member("struct_size", 4)
                    .member("ending", 4)
                    .member("winner", 4)
                    .member("to_move", 4)
                    .member("due_mask", 4)
                    .member("frame", 4)
                    .member("first_player_seat", 4)
                    .member("reserved", 4)
                    .member("moves", 8)
                    .member("chain_steps", 8)
                    .member("points", 8)
                    .member("cleared_rows", 8)
                    .member("attacks", 8);

    static final Struct MATCH_RESULT =
            new Struct("TumiMatchResult")
                    .member("struct_size", 4)
                    .member("draws", 4)
                    .member("wins", 8)
                    .member("forfeits", 8)
                    .member("score", 8)
                    .member("score_low", 8)
                    .member("score_high", 8);

    private Layouts() {}
}
