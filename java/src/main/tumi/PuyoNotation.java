package tumi;

/** Queues and placements as text. Fields and positions parse and print themselves. */
public final class PuyoNotation {
    private static final int MAX_PAIRS = 1 << 16;

    private PuyoNotation() {}

    /** Reads pairs such as {@code "RG,BY"}, each as {@code {axis, child}}. */
    public static byte[][] parseQueue(String text) {
        try (Scratch scratch = Scratch.borrow()) {
            long given = scratch.text(text, "text");
            return Pairs.unpack(scratch.fetch(Export.PUYO_PARSE_QUEUE, 2, 128, given));
        }
    }

    /** Writes up to 65,536 pairs in that form. */
    public static String formatQueue(byte[][] pairs) {
        try (Scratch scratch = Scratch.borrow()) {
            byte[] packed = Pairs.pack(pairs, 0, MAX_PAIRS, "pairs");
            return scratch.fetchText(
                    Export.PUYO_FORMAT_QUEUE, scratch.copy(packed), packed.length / 2);
        }
    }

    /** Reads a placement such as {@code "3U"} as its {@code tumiIndex}. */
    public static int parsePlacement(String text) {
        try (Scratch scratch = Scratch.borrow()) {
            Block index = scratch.room(Integer.BYTES);
            scratch.run(Export.PUYO_PARSE_PLACEMENT, scratch.text(text, "text"), index.address);
            return index.asInt();
        }
    }

    /** Writes the placement with this {@code tumiIndex}. */
    public static String formatPlacement(int tumiIndex) {
        try (Scratch scratch = Scratch.borrow()) {
            return scratch.fetchText(Export.PUYO_FORMAT_PLACEMENT, tumiIndex);
        }
    }
}
