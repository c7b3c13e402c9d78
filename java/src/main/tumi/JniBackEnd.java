package tumi;

import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Reaches libtumi through the glue in {@code crates/jni}. */
final class JniBackEnd implements BackEnd {
    private final long library;

    /** The glue must have been loaded. */
    JniBackEnd(Path libtumi) {
        library = open(libtumi.toString());
    }

    @Override
    public String name() {
        return "jni";
    }

    @Override
    public long find(String symbol) {
        return symbol(library, symbol);
    }

    @Override
    public Downcall bind(long function, String signature) {
        int number = signature(signature);
        return arguments -> call(function, number, arguments);
    }

    @Override
    public long turnFunction() {
        return turnFunction(Player.class);
    }

    @Override
    public long addressOf(ByteBuffer buffer) {
        return address(buffer);
    }

    @Override
    public ByteBuffer view(long address, int size) {
        return wrap(address, size);
    }

    private static native long open(String path);

    private static native long symbol(long library, String name);

    private static native int signature(String letters);

    private static native long call(long function, int signature, long[] arguments);

    private static native long turnFunction(Class<?> player);

    private static native long address(ByteBuffer buffer);

    private static native ByteBuffer wrap(long start, int size);
}
