package tumi;

/** A chain, played out. */
public final class Chain {
    private final int steps;
    private final int points;
    private final TumiField field;

    Chain(Block chain) {
        steps = chain.getInt("steps");
        points = chain.getInt("points");
        field = TumiField.read(chain.member("field"));
    }

    /** How many steps popped; 0 if nothing did. */
    public int steps() {
        return steps;
    }

    /** The score of those steps. */
    public int points() {
        return points;
    }

    /** What is left. */
    public TumiField field() {
        return field;
    }

    @Override
    public String toString() {
        return steps + " steps, " + points + " points";
    }
}
