package tumi;

import java.util.List;

/** A tetromino. Its name is its letter in the notations. */
public enum Piece {
    /** Four in a line. */
    I,
    /** The J piece. */
    J,
    /** The L piece. */
    L,
    /** The square. */
    O,
    /** The S piece. */
    S,
    /** The T piece. */
    T,
    /** The Z piece. */
    Z;

    /** Reads pieces such as {@code "TIO"}. */
    public static List<Piece> parseQueue(String text) {
        try (Scratch scratch = Scratch.borrow()) {
            long given = scratch.text(text, "text");
            return decode(scratch.fetch(Export.TETROMINO_PARSE_QUEUE, 1, 1024, given));
        }
    }

    static List<Piece> decode(byte[] codes) {
        return Lists.decode(codes, values(), 0);
    }
}
