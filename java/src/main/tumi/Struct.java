package tumi;

import java.util.LinkedHashMap;
import java.util.Map;

/** The layout of a C struct that starts with {@code struct_size}. The header pads explicitly. */
final class Struct {
    static final int POINTER_SIZE = 8;

    /** Where a member is. */
    static final class Member {
        final int offset;
        final int size;

        Member(int offset, int size) {
            this.offset = offset;
            this.size = size;
        }
    }

    final String name;
    final Map<String, Member> members = new LinkedHashMap<>();
    private int size;

    Struct(String name) {
        this.name = name;
        int32("struct_size");
    }

    int size() {
        return size;
    }

    Struct int32(String... names) {
        return bytes(Integer.BYTES, names);
    }

    /** Also for doubles. */
    Struct int64(String... names) {
        return bytes(Long.BYTES, names);
    }

    Struct pointer(String... names) {
        return bytes(POINTER_SIZE, names);
    }

    /** Appends members of {@code each} bytes. */
    Struct bytes(int each, String... names) {
        for (String member : names) {
            members.put(member, new Member(size, each));
            size += each;
        }
        return this;
    }
}
