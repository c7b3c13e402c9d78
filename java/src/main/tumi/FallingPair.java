package tumi;

import java.util.List;

/** A pair on its way down, which Tumi's rotation rules steer from where it is now. */
public final class FallingPair {
    private static final int USUAL_KEYS = 64;
    private static final byte[] ANY_PAIR = {TumiField.RED, TumiField.RED};

    private final PuyoPosition position;
    private final int column;
    private final int row;
    private final PuyoMove.Side side;

    /** Takes the column and row (0 to 12) of the axis, and the child's side, in Tsu. */
    public FallingPair(TumiField field, int column, int row, PuyoMove.Side side) {
        this(new PuyoPosition(field, ANY_PAIR), column, row, side);
    }

    /** The same, by the field, the rules and the pace of a position. */
    public FallingPair(PuyoPosition position, int column, int row, PuyoMove.Side side) {
        this.position = Check.notNull(position, "position");
        this.column = column;
        this.row = row;
        this.side = Check.notNull(side, "side");
    }

    /** The key presses to the placement with this index, ending in {@code DROP}; none if out of reach. */
    public List<Key> keysTo(int tumiIndex) {
        try (Scratch scratch = Scratch.borrow()) {
            long[] given = {position.write(scratch), column, row, side.ordinal(), tumiIndex};
            return Key.decode(scratch.fetch(Export.PUYO_POSITION_KEYS_FROM, 1, USUAL_KEYS, given));
        }
    }

    /** The placements that are still in reach, for {@link PuyoPosition#withAllowedMask}. */
    public int reachableMask() {
        try (Scratch scratch = Scratch.borrow()) {
            long at = position.write(scratch);
            Block mask = scratch.room(Integer.BYTES);
            scratch.run(
                    Export.PUYO_POSITION_REACHABLE, at, column, row, side.ordinal(), mask.address);
            return mask.asInt();
        }
    }
}
