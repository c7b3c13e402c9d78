package engine;

/** An engine's own field. */
public final class TumiField {
    /** {@code [y][x]} with y = 0 in the hidden top row. 0 is empty, 1 nuisance, 2 to 6 colours. */
    public final byte[][] cells = new byte[13][6];
}
