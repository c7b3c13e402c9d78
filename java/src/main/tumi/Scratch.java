package tumi;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;

/**
 * Native memory for the arguments and results of a call. One thread uses it at a time.
 *
 * <p>Only the garbage collector frees a direct buffer, so they are pooled: memory follows the
 * number of calls that run at once, and not the number of calls, threads or AIs.
 */
final class Scratch implements AutoCloseable {
    private static final int ALIGNMENT = 8;
    private static final int FIRST_SIZE = 4096;
    private static final int MOST_KEPT = 1 << 20;
    /** More than any text or file that libtumi accepts. */
    static final int MAX_INPUT = 1 << 24;

    private static final Queue<Scratch> IDLE = new ConcurrentLinkedQueue<>();

    /** Buffers whose addresses are still in use, and which the collector must therefore leave. */
    private final List<ByteBuffer> retained = new ArrayList<>();

    private ByteBuffer buffer;
    private long address;
    private int used;

    Scratch() {
        grow(FIRST_SIZE);
    }

    /** One from the pool. Closing gives it back. */
    static Scratch borrow() {
        Scratch idle = IDLE.poll();
        return idle != null ? idle : new Scratch();
    }

    @Override
    public void close() {
        clear();
        IDLE.add(this);
    }

    /** Ends the life of every block. */
    void clear() {
        if (buffer.capacity() > MOST_KEPT) {
            grow(FIRST_SIZE);
        }
        retained.clear();
        used = 0;
    }

    /** Keeps another's blocks alive as long as its own, even if nothing else refers to it. */
    void retain(Scratch other) {
        retained.addAll(other.retained);
        retained.add(other.buffer);
    }

    /** Bytes that hold anything. */
    Block room(int size) {
        return allocate(size, null);
    }

    /** An array that libtumi fills. */
    Block room(Struct element, int count) {
        return allocate(element.size() * count, element);
    }

    /** A struct of zeros, with its {@code struct_size} set. */
    Block struct(Struct struct) {
        return room(struct, 1).put(new byte[struct.size()]).set("struct_size", struct.size());
    }

    /** The address of an array that has a struct for each item. */
    <T> long array(Struct element, List<T> items, BiConsumer<T, Block> write) {
        Block first = room(element, items.size()).put(new byte[element.size() * items.size()]);
        for (int at = 0; at < items.size(); at++) {
            write.accept(items.get(at), first.plus(at * element.size()));
        }
        return first.address;
    }

    /** The address of a copy. */
    long copy(byte[] bytes) {
        Check.count(bytes.length, 0, MAX_INPUT, "bytes of input");
        return room(bytes.length).put(bytes).address;
    }

    /** The address of a C string. */
    long text(String text, String name) {
        int nul = Check.notNull(text, name).indexOf('\0');
        if (nul >= 0) {
            throw new IllegalArgumentException(name + " has a NUL character at index " + nul);
        }
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return copy(Arrays.copyOf(bytes, bytes.length + 1));
    }

    /** The address of a C string, or NULL for null. */
    long textOrNull(String text, String name) {
        return text == null ? 0 : text(text, name);
    }

    /** Runs a function whose last argument gets a new handle, and gives that. */
    long open(Export function, long... arguments) {
        Block opened = room(Struct.POINTER_SIZE);
        run(function, append(arguments, opened.address));
        return opened.asPointer();
    }

    /** The address of a path as a C string. */
    long path(Path path) {
        return text(Check.notNull(path, "the path").toString(), "the path");
    }

    /**
     * Calls a function with these arguments and an error buffer. It gives false if the function has
     * nothing to give, and throws if it fails.
     */
    boolean run(Export function, long... arguments) {
        return call(Abi.OK, function, arguments) == Abi.OK;
    }

    /**
     * Runs a function whose next parameters are an array, its capacity and its count, and again if
     * the array was too small. It gives null if the function has nothing to give.
     */
    byte[] fetch(Export function, int elementSize, int capacity, long... arguments) {
        Block count = room(Integer.BYTES);
        while (true) {
            Block array = room(capacity * elementSize);
            long[] all = append(arguments, array.address, capacity, count.address);
            int status = call(Abi.ERROR_BUFFER_TOO_SMALL, function, all);
            if (status != Abi.ERROR_BUFFER_TOO_SMALL) {
                return status == Abi.OK ? array.bytes(count.asInt() * elementSize) : null;
            }
            capacity = Math.max(count.asInt() + 1, 2 * capacity);
        }
    }

    /** Runs a function that writes text. */
    String fetchText(Export function, long... arguments) {
        // A snapshot that does not fit costs a second decision, so start large.
        return new String(fetch(function, 1, 1 << 16, arguments), StandardCharsets.UTF_8);
    }

    private int call(int harmless, Export function, long[] arguments) {
        Block error = room(Abi.ERROR_SIZE);
        int status = (int) function.call(append(arguments, error.address, Abi.ERROR_SIZE));
        if (status != Abi.OK && status != Abi.ERROR_NOT_AVAILABLE && status != harmless) {
            throw TumiException.of(status, error.text());
        }
        return status;
    }

    private static long[] append(long[] first, long... more) {
        long[] all = Arrays.copyOf(first, first.length + more.length);
        System.arraycopy(more, 0, all, first.length, more.length);
        return all;
    }

    private Block allocate(int size, Struct struct) {
        int start = used + (int) (-(address + used) & (ALIGNMENT - 1));
        if (size > buffer.capacity() - start) {
            grow(Math.max(size + ALIGNMENT, 2 * buffer.capacity()));
            return allocate(size, struct);
        }
        used = start + size;
        return new Block(buffer, start, address + start, struct);
    }

    private void grow(int size) {
        ByteBuffer larger = ByteBuffer.allocateDirect(size).order(ByteOrder.nativeOrder());
        address = Loader.backEnd().addressOf(larger);
        retained.add(buffer);
        buffer = larger;
        used = 0;
    }
}
