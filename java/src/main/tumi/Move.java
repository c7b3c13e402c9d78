package tumi;

/** One legal move. What an AI made of it is in a {@link Verdict}. */
public abstract class Move {
    private final int index;
    private final boolean isFatal;

    Move(Block move) {
        index = move.getInt("index");
        isFatal = move.hasFlag(Abi.MOVE_FATAL);
    }

    /**
     * In Puyo, the {@code tumiIndex}: 0 to 21 for 1U 1R 1D 2U 2R 2D 2L ... 6U 6D 6L. In the
     * tetromino game, the place among the host's candidates, or else among {@link Position#moves}.
     */
    public final int index() {
        return index;
    }

    /** Whether it loses the game at once. */
    public final boolean isFatal() {
        return isFatal;
    }
}
