package tumi;

/** What came of locking a tetromino. */
public final class Lock {
    private final TetrominoBoard board;
    private final int clearedRows;

    Lock(TetrominoBoard board, int clearedRows) {
        this.board = board;
        this.clearedRows = clearedRows;
    }

    /** The board with the piece locked and the full rows removed. */
    public TetrominoBoard board() {
        return board;
    }

    /** How many rows were removed. */
    public int clearedRows() {
        return clearedRows;
    }
}
