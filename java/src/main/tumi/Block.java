package tumi;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.List;

/** A place in native memory. If it holds a struct, its members go by their C names. */
final class Block {
    private final ByteBuffer buffer;
    private final int start;
    private final Struct struct;
    final long address;

    Block(ByteBuffer buffer, int start, long address, Struct struct) {
        this.buffer = buffer;
        this.start = start;
        this.address = address;
        this.struct = struct;
    }

    /** The memory that a pointer from libtumi leads to, whose extent only the header tells. */
    static Block at(long address, Struct struct) {
        ByteBuffer view = Loader.backEnd().view(address, Integer.MAX_VALUE / 2);
        return new Block(view.order(ByteOrder.nativeOrder()), 0, address, struct);
    }

    /** The text that a pointer from libtumi leads to, or "" for NULL. */
    static String textAt(long address) {
        return address == 0 ? "" : at(address, null).text();
    }

    /** A struct on the heap. It has no address, and several threads may read its members. */
    static Block over(byte[] bytes, Struct struct) {
        return new Block(ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()), 0, 0, struct);
    }

    /** This struct, copied to the heap. */
    Block copy() {
        return over(bytes(struct.size()), struct);
    }

    /** The block so many bytes on. */
    Block plus(int bytes) {
        return new Block(buffer, start + bytes, address + bytes, struct);
    }

    /** This struct and those after it. */
    List<Block> elements(int count) {
        return elements(count, struct.size());
    }

    List<Block> elements(int count, int stride) {
        return new AbstractList<Block>() {
            @Override
            public Block get(int index) {
                return plus(index * stride);
            }

            @Override
            public int size() {
                return count;
            }
        };
    }

    /** The array that three members describe. */
    List<Block> array(String pointer, String elementSize, String count, Struct element) {
        Block first = getInt(count) == 0 ? this : at(get(pointer), element);
        return first.elements(getInt(count), getInt(elementSize));
    }

    Block member(String name) {
        return plus(struct.members.get(name).offset);
    }

    /** An unsigned member, or a signed one of 64 bits. */
    long get(String name) {
        Struct.Member member = struct.members.get(name);
        return read(member.offset, member.size);
    }

    /** An unsigned member, cut to what an {@code int} holds. */
    int getInt(String name) {
        return (int) Math.min(get(name), Integer.MAX_VALUE);
    }

    /** An entry of a member that has 32 bits for each of two seats. */
    int getOfSeat(String name, int seat) {
        int offset = struct.members.get(name).offset + Integer.BYTES * Check.range(seat, 0, 1, "seat");
        return (int) Math.min(read(offset, Integer.BYTES), Integer.MAX_VALUE);
    }

    double getDouble(String name) {
        return Double.longBitsToDouble(get(name));
    }

    boolean hasFlag(int flag) {
        return (get("flags") & flag) != 0;
    }

    Block set(String name, long value) {
        Struct.Member member = struct.members.get(name);
        return write(member.offset, member.size, value);
    }

    /** Fills a member of zeros with as many whole characters as leave room for a NUL. */
    Block setText(String name, String text) {
        ByteBuffer bytes = ByteBuffer.allocate(struct.members.get(name).size - 1);
        StandardCharsets.UTF_8
                .newEncoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .encode(CharBuffer.wrap(text), bytes, true);
        member(name).put(bytes.array());
        return this;
    }

    Block setFlag(int flag, boolean isSet) {
        return isSet ? set("flags", get("flags") | flag) : this;
    }

    /** The integer of {@code size} bytes at an offset. */
    long read(int offset, int size) {
        int at = start + offset;
        switch (size) {
            case Byte.BYTES:
                return Byte.toUnsignedLong(buffer.get(at));
            case Short.BYTES:
                return Short.toUnsignedLong(buffer.getShort(at));
            case Integer.BYTES:
                return Integer.toUnsignedLong(buffer.getInt(at));
            default:
                return buffer.getLong(at);
        }
    }

    Block write(int offset, int size, long value) {
        int at = start + offset;
        switch (size) {
            case Byte.BYTES:
                buffer.put(at, (byte) value);
                break;
            case Short.BYTES:
                buffer.putShort(at, (short) value);
                break;
            case Integer.BYTES:
                buffer.putInt(at, (int) value);
                break;
            default:
                buffer.putLong(at, value);
        }
        return this;
    }

    /** The 32 bits that an out parameter got. */
    int asInt() {
        return buffer.getInt(start);
    }

    /** The pointer that an out parameter got. */
    long asPointer() {
        return buffer.getLong(start);
    }

    /** An array of 32-bit numbers. */
    List<Integer> integers(int count) {
        return Lists.map(elements(count, Integer.BYTES), Block::asInt);
    }

    byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        buffer.position(start);
        buffer.get(bytes);
        return bytes;
    }

    Block put(byte[] bytes) {
        buffer.position(start);
        buffer.put(bytes);
        return this;
    }

    /** The UTF-8 from here to the next NUL. */
    String text() {
        int length = 0;
        while (buffer.get(start + length) != 0) {
            length++;
        }
        return new String(bytes(length), StandardCharsets.UTF_8);
    }
}
