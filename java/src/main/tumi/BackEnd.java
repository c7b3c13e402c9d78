package tumi;

import java.nio.ByteBuffer;

/** A way to reach libtumi. Everything above it is the same for JNI and for Panama. */
interface BackEnd {
    /** A C function. Its arguments and its result are widened to {@code long}. */
    interface Downcall {
        long call(long[] arguments);
    }

    /** The value of {@code tumi.backend} that picks this one. */
    String name();

    /** The address of a function that libtumi exports. */
    long find(String symbol);

    /** The function at an address. {@link Export} says how a signature is written. */
    Downcall bind(long function, String signature);

    /** The address of a {@code TumiTurnFunction} that calls {@link Player#turned}. */
    long turnFunction();

    /** Where a direct buffer's bytes are. */
    long addressOf(ByteBuffer buffer);

    /** A buffer over native memory that it does not own. */
    ByteBuffer view(long address, int size);
}
