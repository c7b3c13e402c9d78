package tumi;

import java.util.Optional;

/** The chain that a move fires or builds towards. */
public final class PlannedChain {
    private final int steps;
    private final int points;
    private final int movesAhead;

    private PlannedChain(Block holder) {
        steps = holder.getInt("chain_steps");
        points = holder.getInt("chain_points");
        movesAhead = holder.getInt("chain_moves_ahead");
    }

    /** Its length. */
    public int steps() {
        return steps;
    }

    /** Its score. */
    public int points() {
        return points;
    }

    /** How many pairs the AI expects to place first; 0 if this move fires it. */
    public int movesAhead() {
        return movesAhead;
    }

    @Override
    public String toString() {
        return steps + " steps, " + points + " points, " + movesAhead + " moves ahead";
    }

    /** From a {@code TumiDecision} or a {@code TumiExplanation}. */
    static Optional<PlannedChain> read(Block holder) {
        return holder.hasFlag(Abi.HAS_PLANNED_CHAIN)
                ? Optional.of(new PlannedChain(holder))
                : Optional.empty();
    }
}
