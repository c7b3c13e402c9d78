// Generated: edit the Rust source, then run TUMI_WRITE_HEADER=1 cargo test -p tumi-ffi
package tumi;

/** The constants of {@code tumi.h}, less their prefix. */
final class Abi {
    static final int OK = 0;
    static final int ERROR_INVALID_ARGUMENT = 1;
    static final int ERROR_OUT_OF_ORDER = 2;
    static final int ERROR_BUSY = 3;
    static final int ERROR_PANICKED = 4;
    static final int ERROR_CANNOT_OPEN = 6;
    static final int ERROR_BUFFER_TOO_SMALL = 7;
    static final int ERROR_NOT_AVAILABLE = 8;
    static final int GAME_PUYO = 1;
    static final int GAME_TETROMINO = 2;
    static final int MAX_PASS = 63;
    static final int MAX_AIS = 256;
    static final int ERROR_SIZE = 1024;
    static final int POSITION_STORAGE_SIZE = 131072;
    static final int PUYO_PLACEMENTS = 22;
    static final int PUYO_MAX_QUEUE = 3;
    static final int PUYO_MAX_PAIRS = 8;
    static final int PUYO_MAX_ENEMIES = 16;
    static final int PUYO_ALL_CLEAR = 1;
    static final int PUYO_HAS_ALLOWED_MASK = 2;
    static final int PUYO_CHAINING = 4;
    static final int PUYO_NOT_CHAINING = 8;
    static final int PUYO_HAS_STEPS_SCORED = 16;
    static final int PUYO_HAS_FRAMES_LEFT = 32;
    static final int PUYO_HAS_LANDING_MASK = 64;
    static final int LOCK_PERFECT_CLEAR = 2;
    static final int LOCK_BACK_TO_BACK = 4;
    static final int TETROMINO_MAX_QUEUE = 64;
    static final int TETROMINO_MAX_ENEMIES = 128;
    static final int TETROMINO_MAX_CANDIDATES = 4096;
    static final int TETROMINO_MAX_INCOMING = 64;
    static final int MOVE_HOLD = 2;
    static final int MOVE_MINI_SPIN = 4;
    static final int MOVE_SPIN = 8;
    static final int TETROMINO_HAS_HOLD = 1;
    static final int TETROMINO_HAS_HELD_PIECE = 2;
    static final int TETROMINO_HOLD_USED = 4;
    static final int TETROMINO_BACK_TO_BACK = 8;
    static final int TETROMINO_HAS_CANDIDATES = 16;
    static final int HAS_TIME_BUDGET = 1;
    static final int DECISION_STOPPED = 2;
    static final int VERDICT_NONE = 0;
    static final int VERDICT_PRUNED = 1;
    static final int VERDICT_SCORED = 2;
    static final int MOVE_FATAL = 1;
    static final String EXTENSION_CONTEXT = "tumi.context/1";
    static final String EXTENSION_EXPLANATION = "tumi.explanation/1";
    static final String EXTENSION_POSITION = "tumi.position/1";
    static final int MAX_TERMS = 256;
    static final int HAS_PLANNED_CHAIN = 1;
    static final int HAS_WORTH = 2;
    static final int OPTION_IS_WEIGHT = 1;
    static final int INTERFACE_PRUNING = 1;
    static final int INTERFACE_PRUNING2 = 2;
    static final int INTERFACE_TETROMINO = 4;
    static final int SERVE_END = 0;
    static final int SERVE_NEW_GAME = 1;
    static final int SERVE_EXPLAIN = 3;
    static final int MATCH_ONE_SIDED = 1;

    private Abi() {}
}
