package tumi;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The rules of a Puyo match, where games differ. Start from {@link #TSU} or {@link #parse}.
 *
 * <p>Each key of a rules spec has a getter and a setter, which checks its own value. Rules that
 * contradict each other are refused when they are used. Columns count from 0 here, and from 1 in a
 * spec and in errors.
 */
public final class PuyoRules {
    /** Puyo Puyo Tsu: 70 points a nuisance puyo, 30 a turn at most, and offsetting. */
    public static final PuyoRules TSU = new PuyoRules(new RuleValues(RuleValues.Kind.PUYO));

    /** The {@link #dropCapPuyos} that lets all nuisance fall at once. */
    public static final int NO_DROP_CAP = Integer.MAX_VALUE;

    /** The {@code none} of a spec, for a time. */
    public static final int NONE = 0;

    private final RuleValues values;

    private PuyoRules(RuleValues values) {
        this.values = values;
    }

    /**
     * Reads a rules spec such as {@code "tsu,pop=5,death=3+4"}. It starts with {@code tsu}, {@code
     * classic}, {@code fever-pairs} or the path of a rules file.
     */
    public static PuyoRules parse(String spec) {
        return new PuyoRules(RuleValues.parse(RuleValues.Kind.PUYO, spec));
    }

    /** The value of any key, as a spec writes it. */
    public String get(String key) {
        return values.text(key);
    }

    /** Sets any key from its text in a spec. */
    public PuyoRules with(String key, String value) {
        return new PuyoRules(values.withText(value, key));
    }

    /** The {@link TumiField} colours that the queue deals. None means those in sight, or four. */
    public int[] colors() {
        int mask = values.member("color_mask");
        return IntStream.range(0, Integer.SIZE).filter(bit -> (mask >> bit & 1) != 0).toArray();
    }

    /** Sets {@link #colors}. */
    public PuyoRules withColors(int... colors) {
        int mask = 0;
        for (int color : Check.notNull(colors, "colors")) {
            mask |= 1 << Check.range(color, TumiField.RED, TumiField.PURPLE, "a colour");
        }
        return new PuyoRules(values.withMember("color_mask", mask));
    }

    /** Whether {@link #row13} is {@code CLEARS}. */
    public boolean row13Clears() {
        return row13() == Row13.CLEARS;
    }

    /** Sets {@link #row13Clears}. */
    public PuyoRules withRow13Clears(boolean clears) {
        return withRow13(clears ? Row13.CLEARS : Row13.SURVIVES);
    }

    /** Whether {@link #offsetting} is anything but {@code NO}. */
    public boolean hasOffsetting() {
        return offsetting() != Offsetting.NO;
    }

    /** Sets {@link #hasOffsetting}. */
    public PuyoRules withOffsetting(boolean offsets) {
        return offsets == hasOffsetting() ? this : with("offsetting", offsets ? "yes" : "no");
    }

    /** Whether {@link #offsetting} is {@code CONTINUOUS}. */
    public boolean hasContinuousOffsetting() {
        return offsetting() == Offsetting.CONTINUOUS;
    }

    /** Sets {@link #hasContinuousOffsetting}. */
    public PuyoRules withContinuousOffsetting(boolean continuous) {
        Offsetting changed = continuous ? Offsetting.CONTINUOUS : Offsetting.YES;
        return continuous == hasContinuousOffsetting() ? this : withOffsetting(changed);
    }

    /** The spec that {@link #parse} reads, which has no colours; or else what is amiss. */
    @Override
    public String toString() {
        return values.format();
    }

    /** Whether both have the same spec and the same colours. */
    @Override
    public boolean equals(Object other) {
        return other instanceof PuyoRules
                && toString().equals(other.toString())
                && Arrays.equals(colors(), ((PuyoRules) other).colors());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    long write(Scratch scratch) {
        return values.write(scratch);
    }

    static PuyoRules read(long address) {
        return new PuyoRules(new RuleValues(RuleValues.Kind.PUYO, address));
    }

    // Generated from the rules keys: run TUMI_WRITE_HEADER=1 cargo test -p tumi-ffi

    /** The smallest group that pops. */
    public int pop() { return values.number("pop", 0); }
    /** Sets {@link #pop}. */
    public PuyoRules withPop(int value) { return new PuyoRules(values.withNumber(value, "pop", 0)); }

    /** The visible rows. */
    public int rows() { return values.number("rows", 0); }
    /** Sets {@link #rows}. */
    public PuyoRules withRows(int value) { return new PuyoRules(values.withNumber(value, "rows", 0)); }

    /** A value of {@link #hiddenRow}. */
    public enum HiddenRow {
        /** {@code ghost} */ GHOST,
        /** {@code live} */ LIVE,
        /** {@code none} */ NONE,
        /** {@code fatal} */ FATAL,
    }

    /** Whether a puyo above those joins no group, pops, is lost, or loses the game. */
    public HiddenRow hiddenRow() { return values.word("hidden-row", HiddenRow.class, "ghost", "live", "none", "fatal"); }
    /** Sets {@link #hiddenRow}. */
    public PuyoRules withHiddenRow(HiddenRow value) { return new PuyoRules(values.withWord(value, "hidden-row", HiddenRow.class, "ghost", "live", "none", "fatal")); }

    /** A value of {@link #row13}. */
    public enum Row13 {
        /** {@code survives} */ SURVIVES,
        /** {@code clears} */ CLEARS,
    }

    /** What nuisance in a ghost row does when the puyo under it pops. */
    public Row13 row13() { return values.word("row-13", Row13.class, "survives", "clears"); }
    /** Sets {@link #row13}. */
    public PuyoRules withRow13(Row13 value) { return new PuyoRules(values.withWord(value, "row-13", Row13.class, "survives", "clears")); }

    /** The column where a pair appears. */
    public int spawnColumn() { return values.number("spawn", 1); }
    /** Sets {@link #spawnColumn}. */
    public PuyoRules withSpawnColumn(int value) { return new PuyoRules(values.withNumber(value, "spawn", 1)); }

    /** A value of {@link #spawnSide}. */
    public enum SpawnSide {
        /** {@code up} */ UP,
        /** {@code right} */ RIGHT,
        /** {@code down} */ DOWN,
        /** {@code left} */ LEFT,
    }

    /** Where the child of a new pair is. */
    public SpawnSide spawnSide() { return values.word("spawn-side", SpawnSide.class, "up", "right", "down", "left"); }
    /** Sets {@link #spawnSide}. */
    public PuyoRules withSpawnSide(SpawnSide value) { return new PuyoRules(values.withWord(value, "spawn-side", SpawnSide.class, "up", "right", "down", "left")); }

    /** The columns whose top visible cell loses, those of a new pair among them. */
    public int[] deathColumns() { return values.list("death", 1); }
    /** Sets {@link #deathColumns}. */
    public PuyoRules withDeathColumns(int... value) { return new PuyoRules(values.withList(value, "death", 1)); }

    /** Whether a pair can get onto a column that fills the visible rows. */
    public boolean canClimb() { return values.flag("climb"); }
    /** Sets {@link #canClimb}. */
    public PuyoRules withClimb(boolean value) { return new PuyoRules(values.withFlag(value, "climb")); }

    /** Whether a pair between two walls can turn upside down. */
    public boolean canQuickTurn() { return values.flag("quick-turn"); }
    /** Sets {@link #canQuickTurn}. */
    public PuyoRules withQuickTurn(boolean value) { return new PuyoRules(values.withFlag(value, "quick-turn")); }

    /** A value of {@link #turnKeys}. */
    public enum TurnKeys {
        /** {@code both} */ BOTH,
        /** {@code right} */ RIGHT,
        /** {@code left} */ LEFT,
    }

    /** The ways in which a pair can turn. */
    public TurnKeys turnKeys() { return values.word("turn-keys", TurnKeys.class, "both", "right", "left"); }
    /** Sets {@link #turnKeys}. */
    public PuyoRules withTurnKeys(TurnKeys value) { return new PuyoRules(values.withWord(value, "turn-keys", TurnKeys.class, "both", "right", "left")); }

    /** The bonus of each chain step, from the first; the last entry repeats. */
    public int[] chainPower() { return values.list("chain-power", 0); }
    /** Sets {@link #chainPower}. */
    public PuyoRules withChainPower(int... value) { return new PuyoRules(values.withList(value, "chain-power", 0)); }

    /** The bonus for the colours popped at once, from one; the last entry repeats. */
    public int[] colorBonus() { return values.list("color-bonus", 0); }
    /** Sets {@link #colorBonus}. */
    public PuyoRules withColorBonus(int... value) { return new PuyoRules(values.withList(value, "color-bonus", 0)); }

    /** The bonus for each group, from the size of pop; the last entry repeats. */
    public int[] groupBonus() { return values.list("group-bonus", 0); }
    /** Sets {@link #groupBonus}. */
    public PuyoRules withGroupBonus(int... value) { return new PuyoRules(values.withList(value, "group-bonus", 0)); }

    /** The points that make one nuisance puyo. */
    public int pointsPerNuisance() { return values.number("points-per-nuisance", 0); }
    /** Sets {@link #pointsPerNuisance}. */
    public PuyoRules withPointsPerNuisance(int value) { return new PuyoRules(values.withNumber(value, "points-per-nuisance", 0)); }

    /** A value of {@link #offsetting}. */
    public enum Offsetting {
        /** {@code yes} */ YES,
        /** {@code no} */ NO,
        /** {@code continuous} */ CONTINUOUS,
    }

    /** Whether a chain cancels nuisance; if continuous, none falls in a turn that pops. */
    public Offsetting offsetting() { return values.word("offsetting", Offsetting.class, "yes", "no", "continuous"); }
    /** Sets {@link #offsetting}. */
    public PuyoRules withOffsetting(Offsetting value) { return new PuyoRules(values.withWord(value, "offsetting", Offsetting.class, "yes", "no", "continuous")); }

    /** The most nuisance that falls in one turn. It may be {@link #NO_DROP_CAP}. */
    public int dropCapPuyos() { return values.optional("drop-cap", NO_DROP_CAP); }
    /** Sets {@link #dropCapPuyos}. */
    public PuyoRules withDropCapPuyos(int value) { return new PuyoRules(values.withOptional(value, "drop-cap", NO_DROP_CAP)); }

    /** The nuisance that an all clear adds to the next chain. */
    public int allClearPuyos() { return values.number("all-clear", 0); }
    /** Sets {@link #allClearPuyos}. */
    public PuyoRules withAllClearPuyos(int value) { return new PuyoRules(values.withNumber(value, "all-clear", 0)); }

    /** A value of {@link #clock}. */
    public enum Clock {
        /** {@code unknown} */ UNKNOWN,
        /** {@code frames} */ FRAMES,
        /** {@code turns} */ TURNS,
    }

    /** Whether both players move at once, in frames, or alternate in turns. */
    public Clock clock() { return values.word("clock", Clock.class, "unknown", "frames", "turns"); }
    /** Sets {@link #clock}. */
    public PuyoRules withClock(Clock value) { return new PuyoRules(values.withWord(value, "clock", Clock.class, "unknown", "frames", "turns")); }

    /** The frames of every move, in place of Tsu's times; it implies clock=frames. It may be {@link #NONE}. */
    public int moveFrames() { return values.optional("move-frames", NONE); }
    /** Sets {@link #moveFrames}. */
    public PuyoRules withMoveFrames(int value) { return new PuyoRules(values.withOptional(value, "move-frames", NONE)); }

    /** The frames of each chain step, in place of Tsu's times; it implies clock=frames. It may be {@link #NONE}. */
    public int stepFrames() { return values.optional("step-frames", NONE); }
    /** Sets {@link #stepFrames}. */
    public PuyoRules withStepFrames(int value) { return new PuyoRules(values.withOptional(value, "step-frames", NONE)); }

    // End of the generated part
}
