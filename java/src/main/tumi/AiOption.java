package tumi;

import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One {@code key=value} that an AI's spec may have: enough to build a settings screen from. */
public final class AiOption {
    /** What an option takes. */
    public enum Kind {
        /** Any text. */
        TEXT,
        /** A whole number. Its bounds are {@link Long}s. */
        INTEGER,
        /** A decimal number. Its bounds are {@link Double}s. */
        NUMBER,
        /** One of the {@link AiOption#choices}. */
        CHOICE
    }

    private final String name;
    private final String help;
    private final Kind kind;
    private final boolean isWeight;
    private final Number min;
    private final Number max;
    private final List<String> choices;
    private final String defaultValue;

    private AiOption(Block option) {
        name = Block.textAt(option.get("name"));
        help = Block.textAt(option.get("help"));
        int code = option.getInt("kind");
        kind = code < Kind.values().length ? Kind.values()[code] : Kind.TEXT;
        isWeight = option.hasFlag(Abi.OPTION_IS_WEIGHT);
        min = number(option, "min");
        max = number(option, "max");
        if (kind == Kind.CHOICE) {
            Block first = Block.at(option.get("choices"), null);
            List<Block> words = first.elements(option.getInt("choice_count"), Struct.POINTER_SIZE);
            choices = Lists.map(words, word -> Block.textAt(word.asPointer()));
            defaultValue = choices.get(0);
        } else {
            choices = Collections.emptyList();
            defaultValue =
                    kind == Kind.TEXT
                            ? Block.textAt(option.get("text_default"))
                            : number(option, "default").toString();
        }
    }

    /** The key. */
    public String name() {
        return name;
    }

    /** What it does, in one line, or "". */
    public String help() {
        return help;
    }

    /** What it takes. */
    public Kind kind() {
        return kind;
    }

    /** Whether it is a weight of the evaluation, which {@code tumi tune} varies. */
    public boolean isWeight() {
        return isWeight;
    }

    /** The least number allowed, if it takes a number. */
    public Optional<Number> min() {
        return Optional.ofNullable(min);
    }

    /** The greatest number allowed, if it takes a number. */
    public Optional<Number> max() {
        return Optional.ofNullable(max);
    }

    /** The words of a choice. Other kinds have none. */
    public List<String> choices() {
        return choices;
    }

    /** The value that the AI uses when none is given. */
    public String defaultValue() {
        return defaultValue;
    }

    /** The key, {@code =}, and the default. */
    @Override
    public String toString() {
        return name + "=" + defaultValue;
    }

    static List<AiOption> readAll(long extension) {
        Block table = Block.at(extension, Layouts.OPTIONS_EXTENSION);
        return Lists.map(
                table.array("options", "option_size", "option_count", Layouts.OPTION),
                AiOption::new);
    }

    private Number number(Block option, String which) {
        switch (kind) {
            case INTEGER:
                return option.get("integer_" + which);
            case NUMBER:
                return option.getDouble("number_" + which);
            default:
                return null;
        }
    }
}
