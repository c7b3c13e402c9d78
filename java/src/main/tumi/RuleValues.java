package tumi;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An immutable copy of a C struct of rules, whose keys libtumi reads and sets as text.
 *
 * <p>An {@code offset} is what a spec adds to a number: it counts columns from 1.
 */
final class RuleValues {
    /** The struct and the functions of one game's rules. */
    enum Kind {
        PUYO(Layouts.PUYO_RULES),
        GUIDELINE(Layouts.GUIDELINE_RULES);

        final Struct struct;
        final Export parse = Export.valueOf(name() + "_PARSE_RULES");
        final Export format = Export.valueOf(name() + "_FORMAT_RULES");
        final Export get = Export.valueOf(name() + "_GET_RULE");
        final Export set = Export.valueOf(name() + "_SET_RULE");

        Kind(Struct struct) {
            this.struct = struct;
        }
    }

    private final Kind kind;
    private final byte[] bytes;
    /** A decider may ask for a rule at every candidate. */
    private final Map<String, String> known = new ConcurrentHashMap<>();

    /** All zeros. */
    RuleValues(Kind kind) {
        this.kind = kind;
        bytes = new byte[kind.struct.size()];
    }

    /** From what libtumi wrote. */
    RuleValues(Kind kind, long address) {
        this.kind = kind;
        bytes = Block.at(address, kind.struct).bytes(kind.struct.size());
    }

    static RuleValues parse(Kind kind, String spec) {
        try (Scratch scratch = Scratch.borrow()) {
            Block filled = scratch.struct(kind.struct);
            scratch.run(kind.parse, scratch.text(spec, "spec"), filled.address);
            return new RuleValues(kind, filled.address);
        }
    }

    /** The spec that libtumi writes of these rules, or else why it refuses them. */
    String format() {
        try (Scratch scratch = Scratch.borrow()) {
            return scratch.fetchText(kind.format, write(scratch));
        } catch (IllegalArgumentException invalid) {
            return "invalid " + invalid.getMessage();
        }
    }

    /** The address of a copy. */
    long write(Scratch scratch) {
        Struct struct = kind.struct;
        return scratch.room(struct, 1).put(bytes).set("struct_size", struct.size()).address;
    }

    String text(String key) {
        return known.computeIfAbsent(Check.notNull(key, "key"), this::fetch);
    }

    RuleValues withText(String value, String key) {
        try (Scratch scratch = Scratch.borrow()) {
            long copy = write(scratch);
            scratch.run(kind.set, copy, scratch.text(key, "key"), scratch.text(value, "value"));
            return new RuleValues(kind, copy);
        }
    }

    boolean flag(String key) {
        return text(key).equals("yes");
    }

    RuleValues withFlag(boolean value, String key) {
        return withText(value ? "yes" : "no", key);
    }

    int number(String key, int offset) {
        return (int) Math.min(Long.parseLong(text(key)) - offset, Integer.MAX_VALUE);
    }

    RuleValues withNumber(int value, String key, int offset) {
        return withList(new int[] {value}, key, offset);
    }

    int optional(String key, int none) {
        return text(key).equals("none") ? none : number(key, 0);
    }

    RuleValues withOptional(int value, String key, int none) {
        return value == none ? withText("none", key) : withNumber(value, key, 0);
    }

    /** It is empty for a word, such as the combo's {@code multiplier}. */
    int[] list(String key, int offset) {
        Stream<String> entries = Stream.of(text(key).split("\\+")).filter(it -> it.matches("\\d+"));
        return entries.mapToInt(entry -> Integer.parseInt(entry) - offset).toArray();
    }

    RuleValues withList(int[] value, String key, int offset) {
        Stream<String> entries =
                Arrays.stream(Check.notNull(value, key)).mapToObj(it -> "" + ((long) it + offset));
        return withText(entries.collect(Collectors.joining("+")), key);
    }

    <E extends Enum<E>> E word(String key, Class<E> type, String... words) {
        return type.getEnumConstants()[Arrays.asList(words).indexOf(text(key))];
    }

    <E extends Enum<E>> RuleValues withWord(E value, String key, Class<E> type, String... words) {
        return withText(words[type.cast(Check.notNull(value, key)).ordinal()], key);
    }

    /** A member that is no key. */
    int member(String name) {
        return Block.over(bytes, kind.struct).getInt(name);
    }

    RuleValues withMember(String name, int value) {
        RuleValues copy = new RuleValues(kind);
        Block.over(copy.bytes, kind.struct).put(bytes).set(name, value);
        return copy;
    }

    private String fetch(String key) {
        try (Scratch scratch = Scratch.borrow()) {
            return scratch.fetchText(kind.get, write(scratch), scratch.text(key, "key"));
        }
    }
}
