package tumi;

import java.util.Arrays;

/**
 * Gathers the C arguments of a mirrored Puyo call.
 *
 * <p>Another thread may be changing the caller's arrays, so each element is read only once.
 */
final class Arguments {
    private static final int MOST = 11;

    private final Scratch scratch;
    private final long[] values = new long[MOST];
    private int count;

    Arguments(long ai, Scratch scratch) {
        this.scratch = scratch;
        add(ai);
    }

    Arguments add(long value) {
        values[count++] = value;
        return this;
    }

    Arguments field(TumiField field, String name) {
        return add(scratch.copy(Check.notNull(field, name).cells));
    }

    Arguments candidate(int index, TumiField before, TumiField after, Tumi fallen, byte[][] next) {
        add(index).field(before, "beforeField").field(after, "afterField");
        add(scratch.copy(Check.notNull(fallen, "fallenTumi").bytes));
        byte[] pairs = Pairs.pack(next, 1, Abi.PUYO_MAX_QUEUE, "nextTumos");
        return add(scratch.copy(pairs)).add(pairs.length / 2);
    }

    Arguments enemies(TumiField[] fields, boolean isRensa) {
        int length = Check.notNull(fields, "enemyFields").length;
        Check.count(length, 0, Abi.PUYO_MAX_ENEMIES, "enemyFields");
        Block array = scratch.room(length * TumiField.SIZE);
        for (int at = 0; at < length; at++) {
            array.plus(at * TumiField.SIZE).put(Check.element(fields, at, "enemyFields").cells);
        }
        return add(array.address).add(length).add(isRensa ? 1 : 0);
    }

    Arguments nuisance(int[] enemyJamas, boolean falls, int myJama) {
        int length = Check.notNull(enemyJamas, "enemyJamas").length;
        Check.count(length, 0, Abi.PUYO_MAX_ENEMIES, "enemyJamas");
        Block array = scratch.room(length * Integer.BYTES);
        for (int at = 0; at < length; at++) {
            array.write(at * Integer.BYTES, Integer.BYTES, enemyJamas[at]);
        }
        return add(array.address).add(length).add(falls ? 1 : 0).add(myJama);
    }

    long[] toArray() {
        return Arrays.copyOf(values, count);
    }
}
