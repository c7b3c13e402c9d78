package tumi;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** The checks that an argument needs before it can be put in a C struct. libtumi does the rest. */
final class Check {
    private Check() {}

    static <T> T notNull(T value, String name) {
        if (value == null) {
            throw new IllegalArgumentException(name + " is null");
        }
        return value;
    }

    static <T> T element(T[] array, int index, String name) {
        T element = array[index];
        return element != null ? element : notNull(null, name + "[" + index + "]");
    }

    static int range(int value, int least, int most, String name) {
        if (value < least || value > most) {
            String allowed = least + (most == Integer.MAX_VALUE ? " or more" : " to " + most);
            throw new IllegalArgumentException(name + " is " + value + ": give " + allowed);
        }
        return value;
    }

    static int notNegative(int value, String name) {
        return range(value, 0, Integer.MAX_VALUE, name);
    }

    static int count(int count, int least, int most, String things) {
        if (count < least || count > most) {
            String allowed = least == most ? "" + least : least + " to " + most;
            throw new IllegalArgumentException("got " + count + " " + things + ": give " + allowed);
        }
        return count;
    }

    /** An unmodifiable copy with no null in it. */
    static <T> List<T> list(Collection<? extends T> items, int least, int most, String name) {
        List<T> copy = new ArrayList<>(notNull(items, name));
        count(copy.size(), least, most, "elements in " + name);
        if (copy.contains(null)) {
            notNull(null, name + "[" + copy.indexOf(null) + "]");
        }
        return Collections.unmodifiableList(copy);
    }
}
