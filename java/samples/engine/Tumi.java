package engine;

/** An engine's own landed pair. Each array has the axis, then the child. */
public final class Tumi {
    /** The columns. */
    public final int[] x = new int[2];
    /** The rows, as in {@link TumiField}. A puyo that is lost over the top has -1. */
    public final int[] y = new int[2];
    /** The colours, as in {@link TumiField}. */
    public final byte[] color = new byte[2];
}
