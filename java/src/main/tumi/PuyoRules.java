package tumi;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The rules of a Puyo match, where games differ. Start from {@link #TSU} or {@link #parse}.
 *
 * <p>Each setter checks its own value. Rules that contradict each other are refused when they are
 * used, by their keys in a spec. Columns count from 0 here, and from 1 in a spec. The last entry of
 * a table of bonuses holds for all that follows.
 */
public final class PuyoRules {
    /** What becomes of a puyo that comes to rest just above the visible rows. */
    public enum HiddenRow {
        /** It stays, and joins no group until it falls. */
        GHOST,
        /** It stays, and pops like any other. */
        LIVE,
        /** It is lost. */
        NONE,
        /** It loses the game. */
        FATAL
    }

    /** Puyo Puyo Tsu: 70 points a nuisance puyo, 30 a turn at most, and offsetting. */
    public static final PuyoRules TSU = new PuyoRules(new Packed(Layouts.PUYO_RULES));

    /** The {@link #dropCapPuyos} that lets all nuisance fall at once. */
    public static final int NO_DROP_CAP = Integer.MAX_VALUE;

    private static final int MOST_BONUS = 999;

    private final Packed values;

    private PuyoRules(Packed values) {
        this.values = values;
    }

    /**
     * Reads a rules spec such as {@code "tsu,pop=5,death=3+4"}. It starts with {@code tsu}, {@code
     * classic}, {@code fever-pairs} or the path of a rules file.
     */
    public static PuyoRules parse(String spec) {
        return new PuyoRules(Packed.parse(Export.PUYO_PARSE_RULES, Layouts.PUYO_RULES, spec));
    }

    /** The {@link TumiField} colours that the queue deals. None means those in sight, or four. */
    public int[] colors() {
        return bits(values.get("color_mask"));
    }

    /** Sets {@link #colors}. */
    public PuyoRules withColors(int... colors) {
        int mask = mask(Check.notNull(colors, "colors"), TumiField.RED, TumiField.PURPLE, "colour");
        return new PuyoRules(values.with("color_mask", mask));
    }

    /** The smallest group that pops, 2 to 6. */
    public int pop() {
        return values.getOr("pop", 4);
    }

    /** Sets {@link #pop}. */
    public PuyoRules withPop(int puyos) {
        return new PuyoRules(values.with("pop", Check.range(puyos, 2, 6, "pop")));
    }

    /** The visible rows, 6 to 12. */
    public int rows() {
        return values.getOr("rows", 12);
    }

    /** Sets {@link #rows}. */
    public PuyoRules withRows(int rows) {
        return new PuyoRules(values.with("rows", Check.range(rows, 6, 12, "rows")));
    }

    /** What the row above those is like. */
    public HiddenRow hiddenRow() {
        return HiddenRow.values()[values.get("hidden_row")];
    }

    /** Sets {@link #hiddenRow}. */
    public PuyoRules withHiddenRow(HiddenRow kind) {
        return new PuyoRules(values.with("hidden_row", Check.notNull(kind, "kind").ordinal()));
    }

    /** Whether nuisance in the hidden row goes when the puyo under it pops. */
    public boolean row13Clears() {
        return values.has(Abi.RULES_ROW13_CLEARS);
    }

    /** Sets {@link #row13Clears}. */
    public PuyoRules withRow13Clears(boolean clears) {
        return new PuyoRules(values.withFlag(Abi.RULES_ROW13_CLEARS, clears));
    }

    /** The column where a pair appears. */
    public int spawnColumn() {
        return Integer.numberOfTrailingZeros(values.getOr("spawn_mask", 1 << 2));
    }

    /** Sets {@link #spawnColumn}. If that was the only death column, the new one is. */
    public PuyoRules withSpawnColumn(int column) {
        int mask = 1 << Check.range(column, 0, TumiField.COLUMNS - 1, "column");
        boolean deathFollows = values.get("death_mask") == 1 << spawnColumn();
        Packed kept = deathFollows ? values.with("death_mask", 0) : values;
        return new PuyoRules(kept.with("spawn_mask", mask));
    }

    /** The columns whose top visible cell loses. They must include {@link #spawnColumn}. */
    public int[] deathColumns() {
        return bits(values.getOr("death_mask", 1 << spawnColumn()));
    }

    /** Sets {@link #deathColumns}. */
    public PuyoRules withDeathColumns(int... columns) {
        Check.count(Check.notNull(columns, "columns").length, 1, TumiField.COLUMNS, "columns");
        int mask = mask(columns, 0, TumiField.COLUMNS - 1, "column");
        return new PuyoRules(values.with("death_mask", mask));
    }

    /** Whether a pair can get over a column that fills the visible rows. */
    public boolean canClimb() {
        return !values.has(Abi.RULES_NO_CLIMB);
    }

    /** Sets {@link #canClimb}. */
    public PuyoRules withClimb(boolean climbs) {
        return new PuyoRules(values.withFlag(Abi.RULES_NO_CLIMB, !climbs));
    }

    /** Whether a pair between two walls can turn upside down. */
    public boolean canQuickTurn() {
        return !values.has(Abi.RULES_NO_QUICK_TURN);
    }

    /** Sets {@link #canQuickTurn}. */
    public PuyoRules withQuickTurn(boolean turns) {
        return new PuyoRules(values.withFlag(Abi.RULES_NO_QUICK_TURN, !turns));
    }

    /** The bonus of each chain step, from the first. */
    public int[] chainPower() {
        return table("chain_power");
    }

    /** Sets {@link #chainPower}. */
    public PuyoRules withChainPower(int... bonuses) {
        return withTable("chain_power", bonuses);
    }

    /** The bonus for each count of colours popped at once, from one. */
    public int[] colorBonus() {
        return table("color_bonus");
    }

    /** Sets {@link #colorBonus}. */
    public PuyoRules withColorBonus(int... bonuses) {
        return withTable("color_bonus", bonuses);
    }

    /** The bonus for each size of group, from {@link #pop}. */
    public int[] groupBonus() {
        return table("group_bonus");
    }

    /** Sets {@link #groupBonus}. */
    public PuyoRules withGroupBonus(int... bonuses) {
        return withTable("group_bonus", bonuses);
    }

    /** The points that make one nuisance puyo now, with any margin time. */
    public int pointsPerNuisance() {
        return values.getOr("points_per_nuisance", 70);
    }

    /** Sets {@link #pointsPerNuisance}. */
    public PuyoRules withPointsPerNuisance(int points) {
        Check.range(points, 1, Integer.MAX_VALUE, "pointsPerNuisance");
        return new PuyoRules(values.with("points_per_nuisance", points));
    }

    /** The most nuisance puyos that fall in one turn, or {@link #NO_DROP_CAP}. */
    public int dropCapPuyos() {
        return values.getOr("drop_cap_puyos", 30);
    }

    /** Sets {@link #dropCapPuyos}. */
    public PuyoRules withDropCapPuyos(int puyos) {
        Check.range(puyos, 1, Integer.MAX_VALUE, "dropCapPuyos");
        return new PuyoRules(values.with("drop_cap_puyos", puyos == NO_DROP_CAP ? -1 : puyos));
    }

    /** Whether a chain cancels the nuisance that waits for its own player. */
    public boolean hasOffsetting() {
        return !values.has(Abi.RULES_NO_OFFSETTING);
    }

    /** Sets {@link #hasOffsetting}. */
    public PuyoRules withOffsetting(boolean offsetting) {
        return new PuyoRules(values.withFlag(Abi.RULES_NO_OFFSETTING, !offsetting));
    }

    /** Whether no nuisance falls in a turn that pops something. It needs offsetting. */
    public boolean hasContinuousOffsetting() {
        return values.has(Abi.RULES_CONTINUOUS_OFFSETTING);
    }

    /** Sets {@link #hasContinuousOffsetting}. */
    public PuyoRules withContinuousOffsetting(boolean continuous) {
        return new PuyoRules(values.withFlag(Abi.RULES_CONTINUOUS_OFFSETTING, continuous));
    }

    /** The nuisance puyos that an all clear adds to the next chain. */
    public int allClearPuyos() {
        return values.has(Abi.RULES_NO_ALL_CLEAR) ? 0 : values.getOr("all_clear_puyos", 30);
    }

    /** Sets {@link #allClearPuyos}. */
    public PuyoRules withAllClearPuyos(int puyos) {
        Packed changed = values.with("all_clear_puyos", Check.notNegative(puyos, "allClearPuyos"));
        return new PuyoRules(changed.withFlag(Abi.RULES_NO_ALL_CLEAR, puyos == 0));
    }

    /** The spec that {@link #parse} reads, which has no colours; or else what is amiss. */
    @Override
    public String toString() {
        return values.format(Export.PUYO_FORMAT_RULES);
    }

    /** Whether both have the same spec and the same colours. */
    @Override
    public boolean equals(Object other) {
        return other instanceof PuyoRules && identity().equals(((PuyoRules) other).identity());
    }

    @Override
    public int hashCode() {
        return identity().hashCode();
    }

    long write(Scratch scratch) {
        return values.write(scratch);
    }

    static PuyoRules read(long address) {
        return new PuyoRules(new Packed(Layouts.PUYO_RULES, address));
    }

    private List<Object> identity() {
        return Arrays.asList(toString(), values.get("color_mask"));
    }

    /** The entries without the repeats at the end. */
    private int[] table(String member) {
        int count = values.get(member + "_count");
        if (count == 0) {
            return parse("tsu").table(member);
        }
        int[] entries = values.table(member, Short.BYTES, count);
        while (count > 1 && entries[count - 1] == entries[count - 2]) {
            count--;
        }
        return Arrays.copyOf(entries, count);
    }

    private PuyoRules withTable(String member, int[] bonuses) {
        Packed changed = values.withTable(member, Short.BYTES, bonuses, 1, MOST_BONUS);
        return new PuyoRules(changed.with(member + "_count", bonuses.length));
    }

    private static int[] bits(int mask) {
        return IntStream.range(0, Integer.SIZE).filter(bit -> (mask >> bit & 1) != 0).toArray();
    }

    private static int mask(int[] bits, int least, int most, String thing) {
        int mask = 0;
        for (int bit : bits) {
            mask |= 1 << Check.range(bit, least, most, "a " + thing);
        }
        return mask;
    }
}
