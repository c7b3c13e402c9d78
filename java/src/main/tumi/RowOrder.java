package tumi;

/** How a host numbers its rows. Tumi's count from 0 at the bottom. */
public final class RowOrder {
    private final int bottom;
    private final int step;

    private RowOrder(int bottom, int step) {
        this.bottom = bottom;
        this.step = step;
    }

    /** The host's y grows upwards, and is {@code bottomY} in the bottom row. */
    public static RowOrder upFrom(int bottomY) {
        return new RowOrder(bottomY, 1);
    }

    /**
     * The host's y grows downwards, and is {@code bottomY} in the bottom row. If that is the last
     * visible row, hidden rows get negative numbers.
     */
    public static RowOrder downTo(int bottomY) {
        return new RowOrder(bottomY, -1);
    }

    /** The host's y for one of Tumi's rows. */
    public int toHost(int row) {
        return bottom + step * row;
    }

    /** Tumi's row for a host's y. */
    public int toTumi(int y) {
        return step * (y - bottom);
    }
}
