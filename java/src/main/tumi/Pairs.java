package tumi;

import java.util.Arrays;

/** Converts between Java's {@code byte[][]} of pairs and C's two bytes a pair. */
final class Pairs {
    private Pairs() {}

    static byte[] pack(byte[][] pairs, int least, int most, String name) {
        int count = Check.notNull(pairs, name).length;
        if (count < least || count > most) {
            Check.count(count, least, most, "pairs in " + name);
        }
        byte[] packed = new byte[2 * count];
        for (int at = 0; at < count; at++) {
            byte[] pair = Check.element(pairs, at, name);
            if (pair.length != 2) {
                Check.count(pair.length, 2, 2, "puyos in " + name + "[" + at + "]");
            }
            System.arraycopy(pair, 0, packed, 2 * at, 2);
        }
        // Engines pass a pair that is not in sight yet as two empty cells.
        while (count > least && packed[2 * count - 2] == 0 && packed[2 * count - 1] == 0) {
            count--;
        }
        return 2 * count == packed.length ? packed : Arrays.copyOf(packed, 2 * count);
    }

    static byte[][] unpack(byte[] packed) {
        byte[][] pairs = new byte[packed.length / 2][];
        Arrays.setAll(pairs, at -> new byte[] {packed[2 * at], packed[2 * at + 1]});
        return pairs;
    }

    /** The queue of a position or of an enemy's state. */
    static byte[] read(Block player) {
        return player.member("queue").bytes(2 * player.getInt("queue_count"));
    }

    static void write(byte[] packed, Block player) {
        player.set("queue_count", packed.length / 2).member("queue").put(packed);
    }
}
