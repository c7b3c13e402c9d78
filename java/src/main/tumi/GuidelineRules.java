package tumi;

/**
 * The rules of a guideline game: wall kicks, hold, spins, combos and garbage, on a board of 10x40.
 *
 * <p>Start from {@link #parse}. Each key of a rules spec has a getter and a setter, which checks
 * its value. Times are in frames of 1/60 second.
 */
public final class GuidelineRules {
    /** The {@code none} of a spec. */
    public static final int NONE = 0;

    private final RuleValues values;

    private GuidelineRules(RuleValues values) {
        this.values = values;
    }

    /**
     * Reads a rules spec such as {@code "tetrio,previews=3"}. It starts with {@code ppt}, {@code
     * jstris}, {@code tetrio} or the path of a rules file.
     */
    public static GuidelineRules parse(String spec) {
        return new GuidelineRules(RuleValues.parse(RuleValues.Kind.GUIDELINE, spec));
    }

    /** The value of any key, as a spec writes it. */
    public String get(String key) {
        return values.text(key);
    }

    /** Sets any key from its text in a spec. */
    public GuidelineRules with(String key, String value) {
        return new GuidelineRules(values.withText(value, key));
    }

    /** Whether {@link #lockOut} is anything but {@code NO}. */
    public boolean hasLockOut() {
        return lockOut() != LockOut.NO;
    }

    /** Sets {@link #lockOut} to {@code YES} or {@code NO}. */
    public GuidelineRules withLockOut(boolean loses) {
        return withLockOut(loses ? LockOut.YES : LockOut.NO);
    }

    /** Whether a combo multiplies the attack. {@link #combo} is then empty. */
    public boolean hasComboMultiplier() {
        return get("combo").equals("multiplier");
    }

    /** Sets {@link #hasComboMultiplier}. Once that ends, a combo adds nothing. */
    public GuidelineRules withComboMultiplier(boolean multiplies) {
        String combo = multiplies ? "multiplier" : "0";
        return multiplies == hasComboMultiplier() ? this : with("combo", combo);
    }

    /** The spec that {@link #parse} reads. */
    @Override
    public String toString() {
        return values.format();
    }

    /** Whether both have the same spec. */
    @Override
    public boolean equals(Object other) {
        return other instanceof GuidelineRules && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    long write(Scratch scratch) {
        return values.write(scratch);
    }

    static GuidelineRules read(long address) {
        return new GuidelineRules(new RuleValues(RuleValues.Kind.GUIDELINE, address));
    }

    // Generated from the rules keys: run TUMI_WRITE_HEADER=1 cargo test -p tumi-ffi

    /** A value of {@link #kicks}. */
    public enum Kicks {
        /** {@code srs} */ SRS,
        /** {@code srs+} */ SRS_PLUS,
        /** {@code none} */ NONE,
    }

    /** The shifts that a blocked quarter turn tries. */
    public Kicks kicks() { return values.word("kicks", Kicks.class, "srs", "srs+", "none"); }
    /** Sets {@link #kicks}. */
    public GuidelineRules withKicks(Kicks value) { return new GuidelineRules(values.withWord(value, "kicks", Kicks.class, "srs", "srs+", "none")); }

    /** A value of {@link #turnKeys}. */
    public enum TurnKeys {
        /** {@code both} */ BOTH,
        /** {@code right} */ RIGHT,
        /** {@code left} */ LEFT,
    }

    /** The keys for quarter turns. */
    public TurnKeys turnKeys() { return values.word("turn-keys", TurnKeys.class, "both", "right", "left"); }
    /** Sets {@link #turnKeys}. */
    public GuidelineRules withTurnKeys(TurnKeys value) { return new GuidelineRules(values.withWord(value, "turn-keys", TurnKeys.class, "both", "right", "left")); }

    /** Whether a piece can be lowered, or only dropped straight. */
    public boolean hasSoftDrop() { return values.flag("soft-drop"); }
    /** Sets {@link #hasSoftDrop}. */
    public GuidelineRules withSoftDrop(boolean value) { return new GuidelineRules(values.withFlag(value, "soft-drop")); }

    /** A value of {@link #halfTurn}. */
    public enum HalfTurn {
        /** {@code none} */ NONE,
        /** {@code in-place} */ IN_PLACE,
        /** {@code kicks} */ KICKS,
    }

    /** The 180 key. */
    public HalfTurn halfTurn() { return values.word("half-turn", HalfTurn.class, "none", "in-place", "kicks"); }
    /** Sets {@link #halfTurn}. */
    public GuidelineRules withHalfTurn(HalfTurn value) { return new GuidelineRules(values.withWord(value, "half-turn", HalfTurn.class, "none", "in-place", "kicks")); }

    /** A value of {@link #spins}. */
    public enum Spins {
        /** {@code none} */ NONE,
        /** {@code t} */ T,
        /** {@code all-mini} */ ALL_MINI,
        /** {@code all} */ ALL,
    }

    /** Which turns into a tight place count as spins. */
    public Spins spins() { return values.word("spins", Spins.class, "none", "t", "all-mini", "all"); }
    /** Sets {@link #spins}. */
    public GuidelineRules withSpins(Spins value) { return new GuidelineRules(values.withWord(value, "spins", Spins.class, "none", "t", "all-mini", "all")); }

    /** A value of {@link #lastKick}. */
    public enum LastKick {
        /** {@code always} */ ALWAYS,
        /** {@code from-flat} */ FROM_FLAT,
        /** {@code never} */ NEVER,
    }

    /** When the last kick makes a mini T-spin a full one. */
    public LastKick lastKick() { return values.word("last-kick", LastKick.class, "always", "from-flat", "never"); }
    /** Sets {@link #lastKick}. */
    public GuidelineRules withLastKick(LastKick value) { return new GuidelineRules(values.withWord(value, "last-kick", LastKick.class, "always", "from-flat", "never")); }

    /** The row of a new piece's lowest cells. */
    public int spawnRow() { return values.number("spawn-row", 0); }
    /** Sets {@link #spawnRow}. */
    public GuidelineRules withSpawnRow(int value) { return new GuidelineRules(values.withNumber(value, "spawn-row", 0)); }

    /** A value of {@link #spawnColumn}. */
    public enum SpawnColumn {
        /** {@code a} */ A,
        /** {@code b} */ B,
        /** {@code c} */ C,
        /** {@code d} */ D,
        /** {@code e} */ E,
        /** {@code f} */ F,
        /** {@code g} */ G,
        /** {@code h} */ H,
    }

    /** The leftmost column of a new T. */
    public SpawnColumn spawnColumn() { return values.word("spawn-column", SpawnColumn.class, "a", "b", "c", "d", "e", "f", "g", "h"); }
    /** Sets {@link #spawnColumn}. */
    public GuidelineRules withSpawnColumn(SpawnColumn value) { return new GuidelineRules(values.withWord(value, "spawn-column", SpawnColumn.class, "a", "b", "c", "d", "e", "f", "g", "h")); }

    /** How many rows higher a blocked piece may appear. */
    public int spawnRise() { return values.number("spawn-rise", 0); }
    /** Sets {@link #spawnRise}. */
    public GuidelineRules withSpawnRise(int value) { return new GuidelineRules(values.withNumber(value, "spawn-rise", 0)); }

    /** Whether, after a clear, a blocked piece rises until it fits. */
    public boolean hasClutch() { return values.flag("clutch"); }
    /** Sets {@link #hasClutch}. */
    public GuidelineRules withClutch(boolean value) { return new GuidelineRules(values.withFlag(value, "clutch")); }

    /** Whether hold can swap a piece that has no room to appear. */
    public boolean hasHoldSaves() { return values.flag("hold-saves"); }
    /** Sets {@link #hasHoldSaves}. */
    public GuidelineRules withHoldSaves(boolean value) { return new GuidelineRules(values.withFlag(value, "hold-saves")); }

    /** A value of {@link #lockOut}. */
    public enum LockOut {
        /** {@code no} */ NO,
        /** {@code yes} */ YES,
        /** {@code any} */ ANY,
    }

    /** Whether a lock wholly above the spawn row loses, or any cell above the visible rows. */
    public LockOut lockOut() { return values.word("lock-out", LockOut.class, "no", "yes", "any"); }
    /** Sets {@link #lockOut}. */
    public GuidelineRules withLockOut(LockOut value) { return new GuidelineRules(values.withWord(value, "lock-out", LockOut.class, "no", "yes", "any")); }

    /** The rows that the game shows. */
    public int visibleRows() { return values.number("visible-rows", 0); }
    /** Sets {@link #visibleRows}. */
    public GuidelineRules withVisibleRows(int value) { return new GuidelineRules(values.withNumber(value, "visible-rows", 0)); }

    /** How fast a piece falls, in thousandths of a row a frame. */
    public int gravity() { return values.number("gravity", 0); }
    /** Sets {@link #gravity}. */
    public GuidelineRules withGravity(int value) { return new GuidelineRules(values.withNumber(value, "gravity", 0)); }

    /** The frame from which gravity grows. */
    public int gravityMargin() { return values.number("gravity-margin", 0); }
    /** Sets {@link #gravityMargin}. */
    public GuidelineRules withGravityMargin(int value) { return new GuidelineRules(values.withNumber(value, "gravity-margin", 0)); }

    /** What gravity then gains in a minute. */
    public int gravityGrowth() { return values.number("gravity-growth", 0); }
    /** Sets {@link #gravityGrowth}. */
    public GuidelineRules withGravityGrowth(int value) { return new GuidelineRules(values.withNumber(value, "gravity-growth", 0)); }

    /** A value of {@link #randomizer}. */
    public enum Randomizer {
        /** {@code bag} */ BAG,
        /** {@code uniform} */ UNIFORM,
    }

    /** How the pieces are drawn. */
    public Randomizer randomizer() { return values.word("randomizer", Randomizer.class, "bag", "uniform"); }
    /** Sets {@link #randomizer}. */
    public GuidelineRules withRandomizer(Randomizer value) { return new GuidelineRules(values.withWord(value, "randomizer", Randomizer.class, "bag", "uniform")); }

    /** Whether there is a hold box. */
    public boolean hasHold() { return values.flag("hold"); }
    /** Sets {@link #hasHold}. */
    public GuidelineRules withHold(boolean value) { return new GuidelineRules(values.withFlag(value, "hold")); }

    /** The pieces in sight after the falling one. */
    public int previews() { return values.number("previews", 0); }
    /** Sets {@link #previews}. */
    public GuidelineRules withPreviews(int value) { return new GuidelineRules(values.withNumber(value, "previews", 0)); }

    /** The rows sent for clearing one to four. */
    public int[] attack() { return values.list("attack", 0); }
    /** Sets {@link #attack}. */
    public GuidelineRules withAttack(int... value) { return new GuidelineRules(values.withList(value, "attack", 0)); }

    /** The same with a mini spin. */
    public int[] miniAttack() { return values.list("mini-attack", 0); }
    /** Sets {@link #miniAttack}. */
    public GuidelineRules withMiniAttack(int... value) { return new GuidelineRules(values.withList(value, "mini-attack", 0)); }

    /** The same with a full spin. */
    public int[] spinAttack() { return values.list("spin-attack", 0); }
    /** Sets {@link #spinAttack}. */
    public GuidelineRules withSpinAttack(int... value) { return new GuidelineRules(values.withList(value, "spin-attack", 0)); }

    /** The rows added to each clear of a combo, or multiplier. */
    public int[] combo() { return values.list("combo", 0); }
    /** Sets {@link #combo}. */
    public GuidelineRules withCombo(int... value) { return new GuidelineRules(values.withList(value, "combo", 0)); }

    /** The rows added by each back-to-back bonus of a run. */
    public int[] backToBack() { return values.list("back-to-back", 0); }
    /** Sets {@link #backToBack}. */
    public GuidelineRules withBackToBack(int... value) { return new GuidelineRules(values.withList(value, "back-to-back", 0)); }

    /** The shortest run of those bonuses that sends its length when it ends. It may be {@link #NONE}. */
    public int surge() { return values.optional("surge", NONE); }
    /** Sets {@link #surge}. */
    public GuidelineRules withSurge(int value) { return new GuidelineRules(values.withOptional(value, "surge", NONE)); }

    /** The rows sent for emptying the board. */
    public int perfectClear() { return values.number("perfect-clear", 0); }
    /** Sets {@link #perfectClear}. */
    public GuidelineRules withPerfectClear(int value) { return new GuidelineRules(values.withNumber(value, "perfect-clear", 0)); }

    /** Whether they add to the attack, or else replace it. */
    public boolean perfectClearAdds() { return values.flag("perfect-clear-adds"); }
    /** Sets {@link #perfectClearAdds}. */
    public GuidelineRules withPerfectClearAdds(boolean value) { return new GuidelineRules(values.withFlag(value, "perfect-clear-adds")); }

    /** Whether emptying the board is a hard clear. */
    public boolean isPerfectClearHard() { return values.flag("perfect-clear-hard"); }
    /** Sets {@link #isPerfectClearHard}. */
    public GuidelineRules withPerfectClearHard(boolean value) { return new GuidelineRules(values.withFlag(value, "perfect-clear-hard")); }

    /** Whether its rows are an attack of their own, with no dig bonus. */
    public boolean hasPerfectClearApart() { return values.flag("perfect-clear-apart"); }
    /** Sets {@link #hasPerfectClearApart}. */
    public GuidelineRules withPerfectClearApart(boolean value) { return new GuidelineRules(values.withFlag(value, "perfect-clear-apart")); }

    /** The rows added to a hard clear that removes garbage. */
    public int digBonus() { return values.number("dig-bonus", 0); }
    /** Sets {@link #digBonus}. */
    public GuidelineRules withDigBonus(int value) { return new GuidelineRules(values.withNumber(value, "dig-bonus", 0)); }

    /** The frame from which attacks grow. */
    public int attackMargin() { return values.number("attack-margin", 0); }
    /** Sets {@link #attackMargin}. */
    public GuidelineRules withAttackMargin(int value) { return new GuidelineRules(values.withNumber(value, "attack-margin", 0)); }

    /** The percent that they then gain in a minute. */
    public int attackGrowth() { return values.number("attack-growth", 0); }
    /** Sets {@link #attackGrowth}. */
    public GuidelineRules withAttackGrowth(int value) { return new GuidelineRules(values.withNumber(value, "attack-growth", 0)); }

    /** The points for clearing one to four rows. */
    public int[] score() { return values.list("score", 0); }
    /** Sets {@link #score}. */
    public GuidelineRules withScore(int... value) { return new GuidelineRules(values.withList(value, "score", 0)); }

    /** The same with a mini spin. */
    public int[] miniScore() { return values.list("mini-score", 0); }
    /** Sets {@link #miniScore}. */
    public GuidelineRules withMiniScore(int... value) { return new GuidelineRules(values.withList(value, "mini-score", 0)); }

    /** The same with a full spin. */
    public int[] spinScore() { return values.list("spin-score", 0); }
    /** Sets {@link #spinScore}. */
    public GuidelineRules withSpinScore(int... value) { return new GuidelineRules(values.withList(value, "spin-score", 0)); }

    /** The points added for each earlier clear of a combo. */
    public int comboScore() { return values.number("combo-score", 0); }
    /** Sets {@link #comboScore}. */
    public GuidelineRules withComboScore(int value) { return new GuidelineRules(values.withNumber(value, "combo-score", 0)); }

    /** The percent added to the points of a back-to-back clear. */
    public int backToBackScore() { return values.number("back-to-back-score", 0); }
    /** Sets {@link #backToBackScore}. */
    public GuidelineRules withBackToBackScore(int value) { return new GuidelineRules(values.withNumber(value, "back-to-back-score", 0)); }

    /** The points added for emptying the board. */
    public int perfectClearScore() { return values.number("perfect-clear-score", 0); }
    /** Sets {@link #perfectClearScore}. */
    public GuidelineRules withPerfectClearScore(int value) { return new GuidelineRules(values.withNumber(value, "perfect-clear-score", 0)); }

    /** Whether an attack first cancels waiting garbage. */
    public boolean cancels() { return values.flag("cancel"); }
    /** Sets {@link #cancels}. */
    public GuidelineRules withCancel(boolean value) { return new GuidelineRules(values.withFlag(value, "cancel")); }

    /** For how many pieces an attack may cancel double. */
    public int opener() { return values.number("opener", 0); }
    /** Sets {@link #opener}. */
    public GuidelineRules withOpener(int value) { return new GuidelineRules(values.withNumber(value, "opener", 0)); }

    /** Whether that is tested for each attack of a clear. */
    public boolean hasOpenerEachAttack() { return values.flag("opener-each-attack"); }
    /** Sets {@link #hasOpenerEachAttack}. */
    public GuidelineRules withOpenerEachAttack(boolean value) { return new GuidelineRules(values.withFlag(value, "opener-each-attack")); }

    /** The frames before an attack can rise. */
    public int garbageDelay() { return values.number("garbage-delay", 0); }
    /** Sets {@link #garbageDelay}. */
    public GuidelineRules withGarbageDelay(int value) { return new GuidelineRules(values.withNumber(value, "garbage-delay", 0)); }

    /** The most rows that rise after one lock. It may be {@link #NONE}. */
    public int garbageCap() { return values.optional("garbage-cap", NONE); }
    /** Sets {@link #garbageCap}. */
    public GuidelineRules withGarbageCap(int value) { return new GuidelineRules(values.withOptional(value, "garbage-cap", NONE)); }

    /** Whether garbage also rises after a clear. */
    public boolean hasGarbageOnClear() { return values.flag("garbage-on-clear"); }
    /** Sets {@link #hasGarbageOnClear}. */
    public GuidelineRules withGarbageOnClear(boolean value) { return new GuidelineRules(values.withFlag(value, "garbage-on-clear")); }

    /** The chance in percent that the hole moves within an attack. */
    public int messiness() { return values.number("messiness", 0); }
    /** Sets {@link #messiness}. */
    public GuidelineRules withMessiness(int value) { return new GuidelineRules(values.withNumber(value, "messiness", 0)); }

    /** Whether a new hole may be in the same column. */
    public boolean hasHoleRepeats() { return values.flag("hole-repeats"); }
    /** Sets {@link #hasHoleRepeats}. */
    public GuidelineRules withHoleRepeats(boolean value) { return new GuidelineRules(values.withFlag(value, "hole-repeats")); }

    /** The frames of one shift or turn. */
    public int moveDelay() { return values.number("move-delay", 0); }
    /** Sets {@link #moveDelay}. */
    public GuidelineRules withMoveDelay(int value) { return new GuidelineRules(values.withNumber(value, "move-delay", 0)); }

    /** The frames of one row of soft drop. */
    public int softDropDelay() { return values.number("soft-drop-delay", 0); }
    /** Sets {@link #softDropDelay}. */
    public GuidelineRules withSoftDropDelay(int value) { return new GuidelineRules(values.withNumber(value, "soft-drop-delay", 0)); }

    /** The frames of the hard drop. */
    public int hardDropDelay() { return values.number("hard-drop-delay", 0); }
    /** Sets {@link #hardDropDelay}. */
    public GuidelineRules withHardDropDelay(int value) { return new GuidelineRules(values.withNumber(value, "hard-drop-delay", 0)); }

    /** The frames of clearing one to four rows. */
    public int[] clearDelay() { return values.list("clear-delay", 0); }
    /** Sets {@link #clearDelay}. */
    public GuidelineRules withClearDelay(int... value) { return new GuidelineRules(values.withList(value, "clear-delay", 0)); }

    /** The frames of a clear that empties the board. */
    public int perfectClearDelay() { return values.number("perfect-clear-delay", 0); }
    /** Sets {@link #perfectClearDelay}. */
    public GuidelineRules withPerfectClearDelay(int value) { return new GuidelineRules(values.withNumber(value, "perfect-clear-delay", 0)); }

    /** The frames before each new piece. */
    public int spawnDelay() { return values.number("spawn-delay", 0); }
    /** Sets {@link #spawnDelay}. */
    public GuidelineRules withSpawnDelay(int value) { return new GuidelineRules(values.withNumber(value, "spawn-delay", 0)); }

    /** The frames of every piece, in place of the six delays before this key. It may be {@link #NONE}. */
    public int pace() { return values.optional("pace", NONE); }
    /** Sets {@link #pace}. */
    public GuidelineRules withPace(int value) { return new GuidelineRules(values.withOptional(value, "pace", NONE)); }

    // End of the generated part
}
