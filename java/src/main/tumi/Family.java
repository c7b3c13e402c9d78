package tumi;

/** What differs between the games for the code that serves both. */
enum Family {
    PUYO(Abi.GAME_PUYO, Layouts.PUYO_POSITION, Layouts.PUYO_MOVE, Abi.PUYO_PLACEMENTS),
    TETROMINO(
            Abi.GAME_TETROMINO,
            Layouts.TETROMINO_POSITION,
            Layouts.TETROMINO_MOVE,
            Abi.TETROMINO_MAX_CANDIDATES);

    final int code;
    final Struct position;
    final Struct move;
    /** Room for this many moves is nearly always enough. */
    final int moveCapacity;

    final Export decide = function("DECIDE");
    final Export listMoves = function("LIST_MOVES");
    final Export keys = function("KEYS");
    final Export parsePosition = function("PARSE_POSITION");
    final Export formatPosition = function("FORMAT_POSITION");
    final Export snapshot = function("SNAPSHOT");
    final Export formatSnapshot = function("FORMAT_SNAPSHOT");
    final Export gamePosition = function("GAME_POSITION");
    final Export ignoredRules = function("IGNORED_RULES");

    Family(int code, Struct position, Struct move, int moveCapacity) {
        this.code = code;
        this.position = position;
        this.move = move;
        this.moveCapacity = moveCapacity;
    }

    private Export function(String suffix) {
        return Export.valueOf(name() + "_" + suffix);
    }
}
