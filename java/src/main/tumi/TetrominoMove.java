package tumi;

/** One legal way to lock a tetromino. */
public final class TetrominoMove extends Move {
    private final TetrominoCandidate candidate;
    private final int clearedRows;

    TetrominoMove(Block move) {
        super(move);
        candidate = new TetrominoCandidate(move);
        clearedRows = move.getInt("cleared_rows");
    }

    /** Where the piece locks. */
    public TetrominoCandidate candidate() {
        return candidate;
    }

    /** The rows that it clears. */
    public int clearedRows() {
        return clearedRows;
    }

    /** The candidate, such as {@code d1e1e2f1}. */
    @Override
    public String toString() {
        return candidate.toString();
    }
}
