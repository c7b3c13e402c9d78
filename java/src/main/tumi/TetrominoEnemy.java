package tumi;

/** An opponent in the tetromino game. */
public final class TetrominoEnemy {
    private final TetrominoBoard board;
    private final int pendingGarbage;

    /** Takes its board, and the rows of garbage that rise after its next move. */
    public TetrominoEnemy(TetrominoBoard board, int pendingGarbage) {
        this.board = Check.notNull(board, "board");
        this.pendingGarbage = Check.notNegative(pendingGarbage, "pendingGarbage");
    }

    /** Its board. */
    public TetrominoBoard board() {
        return board;
    }

    /** The rows of garbage that rise after its next move. */
    public int pendingGarbage() {
        return pendingGarbage;
    }

    void write(Scratch scratch, Block enemy) {
        enemy.set("board", board.write(scratch)).set("pending_garbage_rows", pendingGarbage);
    }

    static TetrominoEnemy read(Block enemy) {
        TetrominoBoard board = TetrominoBoard.read(Block.at(enemy.get("board"), Layouts.BOARD));
        return new TetrominoEnemy(board, enemy.getInt("pending_garbage_rows"));
    }
}
