package tumi;

/** A Puyo player's nuisance account. Start from {@link #NONE}. */
public final class Standing {
    /** Nothing due, and nothing saved up. */
    public static final Standing NONE = new Standing(0, 0, 0, false);

    private final int committed;
    private final int pending;
    private final int leftoverPoints;
    private final boolean hasAllClear;

    private Standing(int committed, int pending, int leftoverPoints, boolean hasAllClear) {
        this.committed = Check.notNegative(committed, "committed");
        this.pending = Check.notNegative(pending, "pending");
        this.leftoverPoints = Check.notNegative(leftoverPoints, "leftoverPoints");
        this.hasAllClear = hasAllClear;
    }

    /** The nuisance puyos that fall after the player's next move. */
    public int committedPuyos() {
        return committed;
    }

    /** Sets {@link #committedPuyos}. */
    public Standing withCommittedPuyos(int puyos) {
        return new Standing(puyos, pending, leftoverPoints, hasAllClear);
    }

    /** The nuisance puyos from a chain that is still running. They cannot fall yet. */
    public int pendingPuyos() {
        return pending;
    }

    /** Sets {@link #pendingPuyos}. */
    public Standing withPendingPuyos(int puyos) {
        return new Standing(committed, puyos, leftoverPoints, hasAllClear);
    }

    /** The player's points that have not yet made a nuisance puyo. */
    public int leftoverPoints() {
        return leftoverPoints;
    }

    /** Sets {@link #leftoverPoints}. */
    public Standing withLeftoverPoints(int points) {
        return new Standing(committed, pending, points, hasAllClear);
    }

    /** Whether the player's next chain gets the all-clear bonus. */
    public boolean hasAllClear() {
        return hasAllClear;
    }

    /** Sets {@link #hasAllClear}. */
    public Standing withAllClear(boolean allClear) {
        return new Standing(committed, pending, leftoverPoints, allClear);
    }

    /** Positions, contexts and enemy states all have these members. */
    Block write(Block player) {
        return player.set("committed_puyos", committed)
                .set("pending_puyos", pending)
                .set("leftover_points", leftoverPoints)
                .setFlag(Abi.PUYO_ALL_CLEAR, hasAllClear);
    }

    static Standing read(Block player) {
        return new Standing(
                player.getInt("committed_puyos"),
                player.getInt("pending_puyos"),
                player.getInt("leftover_points"),
                player.hasFlag(Abi.PUYO_ALL_CLEAR));
    }
}
