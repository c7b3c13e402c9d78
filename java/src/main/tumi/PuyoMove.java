package tumi;

/** One legal way to put a pair down. */
public final class PuyoMove extends Move {
    /** Where the child is, seen from the axis. The ordinal counts clockwise quarter turns. */
    public enum Side {
        /** Above the axis, as a pair spawns. */
        UP,
        /** Right of the axis. */
        RIGHT,
        /** Under the axis. */
        DOWN,
        /** Left of the axis. */
        LEFT
    }

    private static final Side[] SIDES = Side.values();

    private final int column;
    private final Side side;
    private final Tumi fallenTumi;
    private final TumiField afterField;
    private final int chainSteps;
    private final int chainPoints;

    PuyoMove(Block move) {
        super(move);
        column = move.getInt("column");
        side = SIDES[move.getInt("side")];
        fallenTumi = new Tumi(move.member("landing"));
        afterField = TumiField.read(move.member("after_field"));
        chainSteps = move.getInt("chain_steps");
        chainPoints = move.getInt("chain_points");
    }

    /** The column to steer the axis to, 0 to 5. */
    public int column() {
        return column;
    }

    /** The side to turn the child to. */
    public Side side() {
        return side;
    }

    /** Where the puyos come to rest. */
    public Tumi fallenTumi() {
        return fallenTumi;
    }

    /** The field with the pair landed and nothing popped yet. */
    public TumiField afterField() {
        return afterField;
    }

    /** The length of the chain that it fires at once; 0 if nothing pops. */
    public int chainSteps() {
        return chainSteps;
    }

    /** That chain's score. */
    public int chainPoints() {
        return chainPoints;
    }

    /** The placement, such as {@code 3U}. There the column counts from 1. */
    @Override
    public String toString() {
        return PuyoNotation.formatPlacement(index());
    }
}
