// Generated: edit the Rust source, then run TUMI_WRITE_HEADER=1 cargo test -p tumi-ffi
#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Tumi;

/// <summary>A value of the rules key <c>clock</c>.</summary>
public enum Clock
{
    /// <summary><c>unknown</c></summary>
    Unknown,
    /// <summary><c>frames</c></summary>
    Frames,
    /// <summary><c>turns</c></summary>
    Turns,
}

/// <summary>A value of the rules key <c>half-turn</c>.</summary>
public enum HalfTurn
{
    /// <summary><c>none</c></summary>
    None,
    /// <summary><c>in-place</c></summary>
    InPlace,
    /// <summary><c>kicks</c></summary>
    Kicks,
}

/// <summary>A value of the rules key <c>hidden-row</c>.</summary>
public enum HiddenRow
{
    /// <summary><c>ghost</c></summary>
    Ghost,
    /// <summary><c>live</c></summary>
    Live,
    /// <summary><c>none</c></summary>
    None,
    /// <summary><c>fatal</c></summary>
    Fatal,
}

/// <summary>A value of the rules key <c>kicks</c>.</summary>
public enum Kicks
{
    /// <summary><c>srs</c></summary>
    Srs,
    /// <summary><c>srs+</c></summary>
    SrsPlus,
    /// <summary><c>none</c></summary>
    None,
}

/// <summary>A value of the rules key <c>last-kick</c>.</summary>
public enum LastKick
{
    /// <summary><c>always</c></summary>
    Always,
    /// <summary><c>from-flat</c></summary>
    FromFlat,
    /// <summary><c>never</c></summary>
    Never,
}

/// <summary>A value of the rules key <c>lock-out</c>.</summary>
public enum LockOut
{
    /// <summary><c>no</c></summary>
    No,
    /// <summary><c>yes</c></summary>
    Yes,
    /// <summary><c>any</c></summary>
    Any,
}

/// <summary>A value of the rules key <c>offsetting</c>.</summary>
public enum Offsetting
{
    /// <summary><c>yes</c></summary>
    Yes,
    /// <summary><c>no</c></summary>
    No,
    /// <summary><c>continuous</c></summary>
    Continuous,
}

/// <summary>A value of the rules key <c>randomizer</c>.</summary>
public enum Randomizer
{
    /// <summary><c>bag</c></summary>
    Bag,
    /// <summary><c>uniform</c></summary>
    Uniform,
}

/// <summary>A value of the rules key <c>row-13</c>.</summary>
public enum Row13
{
    /// <summary><c>survives</c></summary>
    Survives,
    /// <summary><c>clears</c></summary>
    Clears,
}

/// <summary>A value of the rules key <c>spawn-column</c>.</summary>
public enum SpawnColumn
{
    /// <summary><c>a</c></summary>
    A,
    /// <summary><c>b</c></summary>
    B,
    /// <summary><c>c</c></summary>
    C,
    /// <summary><c>d</c></summary>
    D,
    /// <summary><c>e</c></summary>
    E,
    /// <summary><c>f</c></summary>
    F,
    /// <summary><c>g</c></summary>
    G,
    /// <summary><c>h</c></summary>
    H,
}

/// <summary>A value of the rules key <c>spawn-side</c>.</summary>
public enum SpawnSide
{
    /// <summary><c>up</c></summary>
    Up,
    /// <summary><c>right</c></summary>
    Right,
    /// <summary><c>down</c></summary>
    Down,
    /// <summary><c>left</c></summary>
    Left,
}

/// <summary>A value of the rules key <c>spins</c>.</summary>
public enum Spins
{
    /// <summary><c>none</c></summary>
    None,
    /// <summary><c>t</c></summary>
    T,
    /// <summary><c>all-mini</c></summary>
    AllMini,
    /// <summary><c>all</c></summary>
    All,
}

/// <summary>A value of the rules key <c>turn-keys</c>.</summary>
public enum TurnKeys
{
    /// <summary><c>both</c></summary>
    Both,
    /// <summary><c>right</c></summary>
    Right,
    /// <summary><c>left</c></summary>
    Left,
}

public partial class PuyoRules
{
    /// <summary>The smallest group that pops.</summary>
    public int Pop => Number("pop", 0);
    /// <summary>A copy with another <c>Pop</c>.</summary>
    public PuyoRules WithPop(int value) => WithNumber(value, "pop", 0);
    /// <summary>The visible rows.</summary>
    public int Rows => Number("rows", 0);
    /// <summary>A copy with another <c>Rows</c>.</summary>
    public PuyoRules WithRows(int value) => WithNumber(value, "rows", 0);
    /// <summary>Whether a puyo above those joins no group, pops, is lost, or loses the game.</summary>
    public HiddenRow HiddenRow => (HiddenRow)Word("hidden-row", "ghost", "live", "none", "fatal");
    /// <summary>A copy with another <c>HiddenRow</c>.</summary>
    public PuyoRules WithHiddenRow(HiddenRow value) => WithWord((int)value, "hidden-row", "ghost", "live", "none", "fatal");
    /// <summary>What nuisance in a ghost row does when the puyo under it pops.</summary>
    public Row13 Row13 => (Row13)Word("row-13", "survives", "clears");
    /// <summary>A copy with another <c>Row13</c>.</summary>
    public PuyoRules WithRow13(Row13 value) => WithWord((int)value, "row-13", "survives", "clears");
    /// <summary>The column where a pair appears.</summary>
    public int Spawn => Number("spawn", 1);
    /// <summary>A copy with another <c>Spawn</c>.</summary>
    public PuyoRules WithSpawn(int value) => WithNumber(value, "spawn", 1);
    /// <summary>Where the child of a new pair is.</summary>
    public SpawnSide SpawnSide => (SpawnSide)Word("spawn-side", "up", "right", "down", "left");
    /// <summary>A copy with another <c>SpawnSide</c>.</summary>
    public PuyoRules WithSpawnSide(SpawnSide value) => WithWord((int)value, "spawn-side", "up", "right", "down", "left");
    /// <summary>The columns whose top visible cell loses, those of a new pair among them.</summary>
    public int[] Death => List("death", 1);
    /// <summary>A copy with another <c>Death</c>.</summary>
    public PuyoRules WithDeath(params int[] value) => WithList(value, "death", 1);
    /// <summary>Whether a pair can get onto a column that fills the visible rows.</summary>
    public bool Climb => Flag("climb");
    /// <summary>A copy with another <c>Climb</c>.</summary>
    public PuyoRules WithClimb(bool value) => WithFlag(value, "climb");
    /// <summary>Whether a pair between two walls can turn upside down.</summary>
    public bool QuickTurn => Flag("quick-turn");
    /// <summary>A copy with another <c>QuickTurn</c>.</summary>
    public PuyoRules WithQuickTurn(bool value) => WithFlag(value, "quick-turn");
    /// <summary>The ways in which a pair can turn.</summary>
    public TurnKeys TurnKeys => (TurnKeys)Word("turn-keys", "both", "right", "left");
    /// <summary>A copy with another <c>TurnKeys</c>.</summary>
    public PuyoRules WithTurnKeys(TurnKeys value) => WithWord((int)value, "turn-keys", "both", "right", "left");
    /// <summary>The bonus of each chain step, from the first; the last entry repeats.</summary>
    public int[] ChainPower => List("chain-power", 0);
    /// <summary>A copy with another <c>ChainPower</c>.</summary>
    public PuyoRules WithChainPower(params int[] value) => WithList(value, "chain-power", 0);
    /// <summary>The bonus for the colours popped at once, from one; the last entry repeats.</summary>
    public int[] ColorBonus => List("color-bonus", 0);
    /// <summary>A copy with another <c>ColorBonus</c>.</summary>
    public PuyoRules WithColorBonus(params int[] value) => WithList(value, "color-bonus", 0);
    /// <summary>The bonus for each group, from the size of pop; the last entry repeats.</summary>
    public int[] GroupBonus => List("group-bonus", 0);
    /// <summary>A copy with another <c>GroupBonus</c>.</summary>
    public PuyoRules WithGroupBonus(params int[] value) => WithList(value, "group-bonus", 0);
    /// <summary>The points that make one nuisance puyo.</summary>
    public int PointsPerNuisance => Number("points-per-nuisance", 0);
    /// <summary>A copy with another <c>PointsPerNuisance</c>.</summary>
    public PuyoRules WithPointsPerNuisance(int value) => WithNumber(value, "points-per-nuisance", 0);
    /// <summary>Whether a chain cancels nuisance; if continuous, none falls in a turn that pops.</summary>
    public Offsetting Offsetting => (Offsetting)Word("offsetting", "yes", "no", "continuous");
    /// <summary>A copy with another <c>Offsetting</c>.</summary>
    public PuyoRules WithOffsetting(Offsetting value) => WithWord((int)value, "offsetting", "yes", "no", "continuous");
    /// <summary>The most nuisance that falls in one turn.</summary>
    public int? DropCap => Optional("drop-cap");
    /// <summary>A copy with another <c>DropCap</c>.</summary>
    public PuyoRules WithDropCap(int? value) => WithOptional(value, "drop-cap");
    /// <summary>The nuisance that an all clear adds to the next chain.</summary>
    public int AllClear => Number("all-clear", 0);
    /// <summary>A copy with another <c>AllClear</c>.</summary>
    public PuyoRules WithAllClear(int value) => WithNumber(value, "all-clear", 0);
    /// <summary>Whether both players move at once, in frames, or alternate in turns.</summary>
    public Clock Clock => (Clock)Word("clock", "unknown", "frames", "turns");
    /// <summary>A copy with another <c>Clock</c>.</summary>
    public PuyoRules WithClock(Clock value) => WithWord((int)value, "clock", "unknown", "frames", "turns");
    /// <summary>The frames of every move, in place of Tsu's times; it implies clock=frames.</summary>
    public int? MoveFrames => Optional("move-frames");
    /// <summary>A copy with another <c>MoveFrames</c>.</summary>
    public PuyoRules WithMoveFrames(int? value) => WithOptional(value, "move-frames");
    /// <summary>The frames of each chain step, in place of Tsu's times; it implies clock=frames.</summary>
    public int? StepFrames => Optional("step-frames");
    /// <summary>A copy with another <c>StepFrames</c>.</summary>
    public PuyoRules WithStepFrames(int? value) => WithOptional(value, "step-frames");
}

public partial class GuidelineRules
{
    /// <summary>The shifts that a blocked quarter turn tries.</summary>
    public Kicks Kicks => (Kicks)Word("kicks", "srs", "srs+", "none");
    /// <summary>A copy with another <c>Kicks</c>.</summary>
    public GuidelineRules WithKicks(Kicks value) => WithWord((int)value, "kicks", "srs", "srs+", "none");
    /// <summary>The keys for quarter turns.</summary>
    public TurnKeys TurnKeys => (TurnKeys)Word("turn-keys", "both", "right", "left");
    /// <summary>A copy with another <c>TurnKeys</c>.</summary>
    public GuidelineRules WithTurnKeys(TurnKeys value) => WithWord((int)value, "turn-keys", "both", "right", "left");
    /// <summary>Whether a piece can be lowered, or only dropped straight.</summary>
    public bool SoftDrop => Flag("soft-drop");
    /// <summary>A copy with another <c>SoftDrop</c>.</summary>
    public GuidelineRules WithSoftDrop(bool value) => WithFlag(value, "soft-drop");
    /// <summary>The 180 key.</summary>
    public HalfTurn HalfTurn => (HalfTurn)Word("half-turn", "none", "in-place", "kicks");
    /// <summary>A copy with another <c>HalfTurn</c>.</summary>
    public GuidelineRules WithHalfTurn(HalfTurn value) => WithWord((int)value, "half-turn", "none", "in-place", "kicks");
    /// <summary>Which turns into a tight place count as spins.</summary>
    public Spins Spins => (Spins)Word("spins", "none", "t", "all-mini", "all");
    /// <summary>A copy with another <c>Spins</c>.</summary>
    public GuidelineRules WithSpins(Spins value) => WithWord((int)value, "spins", "none", "t", "all-mini", "all");
    /// <summary>When the last kick makes a mini T-spin a full one.</summary>
    public LastKick LastKick => (LastKick)Word("last-kick", "always", "from-flat", "never");
    /// <summary>A copy with another <c>LastKick</c>.</summary>
    public GuidelineRules WithLastKick(LastKick value) => WithWord((int)value, "last-kick", "always", "from-flat", "never");
    /// <summary>The row of a new piece's lowest cells.</summary>
    public int SpawnRow => Number("spawn-row", 0);
    /// <summary>A copy with another <c>SpawnRow</c>.</summary>
    public GuidelineRules WithSpawnRow(int value) => WithNumber(value, "spawn-row", 0);
    /// <summary>The leftmost column of a new T.</summary>
    public SpawnColumn SpawnColumn => (SpawnColumn)Word("spawn-column", "a", "b", "c", "d", "e", "f", "g", "h");
    /// <summary>A copy with another <c>SpawnColumn</c>.</summary>
    public GuidelineRules WithSpawnColumn(SpawnColumn value) => WithWord((int)value, "spawn-column", "a", "b", "c", "d", "e", "f", "g", "h");
    /// <summary>How many rows higher a blocked piece may appear.</summary>
    public int SpawnRise => Number("spawn-rise", 0);
    /// <summary>A copy with another <c>SpawnRise</c>.</summary>
    public GuidelineRules WithSpawnRise(int value) => WithNumber(value, "spawn-rise", 0);
    /// <summary>Whether, after a clear, a blocked piece rises until it fits.</summary>
    public bool Clutch => Flag("clutch");
    /// <summary>A copy with another <c>Clutch</c>.</summary>
    public GuidelineRules WithClutch(bool value) => WithFlag(value, "clutch");
    /// <summary>Whether hold can swap a piece that has no room to appear.</summary>
    public bool HoldSaves => Flag("hold-saves");
    /// <summary>A copy with another <c>HoldSaves</c>.</summary>
    public GuidelineRules WithHoldSaves(bool value) => WithFlag(value, "hold-saves");
    /// <summary>Whether a lock wholly above the spawn row loses, or any cell above the visible rows.</summary>
    public LockOut LockOut => (LockOut)Word("lock-out", "no", "yes", "any");
    /// <summary>A copy with another <c>LockOut</c>.</summary>
    public GuidelineRules WithLockOut(LockOut value) => WithWord((int)value, "lock-out", "no", "yes", "any");
    /// <summary>The rows that the game shows.</summary>
    public int VisibleRows => Number("visible-rows", 0);
    /// <summary>A copy with another <c>VisibleRows</c>.</summary>
    public GuidelineRules WithVisibleRows(int value) => WithNumber(value, "visible-rows", 0);
    /// <summary>How fast a piece falls, in thousandths of a row a frame.</summary>
    public int Gravity => Number("gravity", 0);
    /// <summary>A copy with another <c>Gravity</c>.</summary>
    public GuidelineRules WithGravity(int value) => WithNumber(value, "gravity", 0);
    /// <summary>The frame from which gravity grows.</summary>
    public int GravityMargin => Number("gravity-margin", 0);
    /// <summary>A copy with another <c>GravityMargin</c>.</summary>
    public GuidelineRules WithGravityMargin(int value) => WithNumber(value, "gravity-margin", 0);
    /// <summary>What gravity then gains in a minute.</summary>
    public int GravityGrowth => Number("gravity-growth", 0);
    /// <summary>A copy with another <c>GravityGrowth</c>.</summary>
    public GuidelineRules WithGravityGrowth(int value) => WithNumber(value, "gravity-growth", 0);
    /// <summary>How the pieces are drawn.</summary>
    public Randomizer Randomizer => (Randomizer)Word("randomizer", "bag", "uniform");
    /// <summary>A copy with another <c>Randomizer</c>.</summary>
    public GuidelineRules WithRandomizer(Randomizer value) => WithWord((int)value, "randomizer", "bag", "uniform");
    /// <summary>Whether there is a hold box.</summary>
    public bool Hold => Flag("hold");
    /// <summary>A copy with another <c>Hold</c>.</summary>
    public GuidelineRules WithHold(bool value) => WithFlag(value, "hold");
    /// <summary>The pieces in sight after the falling one.</summary>
    public int Previews => Number("previews", 0);
    /// <summary>A copy with another <c>Previews</c>.</summary>
    public GuidelineRules WithPreviews(int value) => WithNumber(value, "previews", 0);
    /// <summary>The rows sent for clearing one to four.</summary>
    public int[] Attack => List("attack", 0);
    /// <summary>A copy with another <c>Attack</c>.</summary>
    public GuidelineRules WithAttack(params int[] value) => WithList(value, "attack", 0);
    /// <summary>The same with a mini spin.</summary>
    public int[] MiniAttack => List("mini-attack", 0);
    /// <summary>A copy with another <c>MiniAttack</c>.</summary>
    public GuidelineRules WithMiniAttack(params int[] value) => WithList(value, "mini-attack", 0);
    /// <summary>The same with a full spin.</summary>
    public int[] SpinAttack => List("spin-attack", 0);
    /// <summary>A copy with another <c>SpinAttack</c>.</summary>
    public GuidelineRules WithSpinAttack(params int[] value) => WithList(value, "spin-attack", 0);
    /// <summary>The rows added to each clear of a combo, or multiplier.</summary>
    public int[] Combo => List("combo", 0);
    /// <summary>A copy with another <c>Combo</c>.</summary>
    public GuidelineRules WithCombo(params int[] value) => WithList(value, "combo", 0);
    /// <summary>The rows added by each back-to-back bonus of a run.</summary>
    public int[] BackToBack => List("back-to-back", 0);
    /// <summary>A copy with another <c>BackToBack</c>.</summary>
    public GuidelineRules WithBackToBack(params int[] value) => WithList(value, "back-to-back", 0);
    /// <summary>The shortest run of those bonuses that sends its length when it ends.</summary>
    public int? Surge => Optional("surge");
    /// <summary>A copy with another <c>Surge</c>.</summary>
    public GuidelineRules WithSurge(int? value) => WithOptional(value, "surge");
    /// <summary>The rows sent for emptying the board.</summary>
    public int PerfectClear => Number("perfect-clear", 0);
    /// <summary>A copy with another <c>PerfectClear</c>.</summary>
    public GuidelineRules WithPerfectClear(int value) => WithNumber(value, "perfect-clear", 0);
    /// <summary>Whether they add to the attack, or else replace it.</summary>
    public bool PerfectClearAdds => Flag("perfect-clear-adds");
    /// <summary>A copy with another <c>PerfectClearAdds</c>.</summary>
    public GuidelineRules WithPerfectClearAdds(bool value) => WithFlag(value, "perfect-clear-adds");
    /// <summary>Whether emptying the board is a hard clear.</summary>
    public bool PerfectClearHard => Flag("perfect-clear-hard");
    /// <summary>A copy with another <c>PerfectClearHard</c>.</summary>
    public GuidelineRules WithPerfectClearHard(bool value) => WithFlag(value, "perfect-clear-hard");
    /// <summary>Whether its rows are an attack of their own, with no dig bonus.</summary>
    public bool PerfectClearApart => Flag("perfect-clear-apart");
    /// <summary>A copy with another <c>PerfectClearApart</c>.</summary>
    public GuidelineRules WithPerfectClearApart(bool value) => WithFlag(value, "perfect-clear-apart");
    /// <summary>The rows added to a hard clear that removes garbage.</summary>
    public int DigBonus => Number("dig-bonus", 0);
    /// <summary>A copy with another <c>DigBonus</c>.</summary>
    public GuidelineRules WithDigBonus(int value) => WithNumber(value, "dig-bonus", 0);
    /// <summary>The frame from which attacks grow.</summary>
    public int AttackMargin => Number("attack-margin", 0);
    /// <summary>A copy with another <c>AttackMargin</c>.</summary>
    public GuidelineRules WithAttackMargin(int value) => WithNumber(value, "attack-margin", 0);
    /// <summary>The percent that they then gain in a minute.</summary>
    public int AttackGrowth => Number("attack-growth", 0);
    /// <summary>A copy with another <c>AttackGrowth</c>.</summary>
    public GuidelineRules WithAttackGrowth(int value) => WithNumber(value, "attack-growth", 0);
    /// <summary>The points for clearing one to four rows.</summary>
    public int[] Score => List("score", 0);
    /// <summary>A copy with another <c>Score</c>.</summary>
    public GuidelineRules WithScore(params int[] value) => WithList(value, "score", 0);
    /// <summary>The same with a mini spin.</summary>
    public int[] MiniScore => List("mini-score", 0);
    /// <summary>A copy with another <c>MiniScore</c>.</summary>
    public GuidelineRules WithMiniScore(params int[] value) => WithList(value, "mini-score", 0);
    /// <summary>The same with a full spin.</summary>
    public int[] SpinScore => List("spin-score", 0);
    /// <summary>A copy with another <c>SpinScore</c>.</summary>
    public GuidelineRules WithSpinScore(params int[] value) => WithList(value, "spin-score", 0);
    /// <summary>The points added for each earlier clear of a combo.</summary>
    public int ComboScore => Number("combo-score", 0);
    /// <summary>A copy with another <c>ComboScore</c>.</summary>
    public GuidelineRules WithComboScore(int value) => WithNumber(value, "combo-score", 0);
    /// <summary>The percent added to the points of a back-to-back clear.</summary>
    public int BackToBackScore => Number("back-to-back-score", 0);
    /// <summary>A copy with another <c>BackToBackScore</c>.</summary>
    public GuidelineRules WithBackToBackScore(int value) => WithNumber(value, "back-to-back-score", 0);
    /// <summary>The points added for emptying the board.</summary>
    public int PerfectClearScore => Number("perfect-clear-score", 0);
    /// <summary>A copy with another <c>PerfectClearScore</c>.</summary>
    public GuidelineRules WithPerfectClearScore(int value) => WithNumber(value, "perfect-clear-score", 0);
    /// <summary>Whether an attack first cancels waiting garbage.</summary>
    public bool Cancel => Flag("cancel");
    /// <summary>A copy with another <c>Cancel</c>.</summary>
    public GuidelineRules WithCancel(bool value) => WithFlag(value, "cancel");
    /// <summary>For how many pieces an attack may cancel double.</summary>
    public int Opener => Number("opener", 0);
    /// <summary>A copy with another <c>Opener</c>.</summary>
    public GuidelineRules WithOpener(int value) => WithNumber(value, "opener", 0);
    /// <summary>Whether that is tested for each attack of a clear.</summary>
    public bool OpenerEachAttack => Flag("opener-each-attack");
    /// <summary>A copy with another <c>OpenerEachAttack</c>.</summary>
    public GuidelineRules WithOpenerEachAttack(bool value) => WithFlag(value, "opener-each-attack");
    /// <summary>The frames before an attack can rise.</summary>
    public int GarbageDelay => Number("garbage-delay", 0);
    /// <summary>A copy with another <c>GarbageDelay</c>.</summary>
    public GuidelineRules WithGarbageDelay(int value) => WithNumber(value, "garbage-delay", 0);
    /// <summary>The most rows that rise after one lock.</summary>
    public int? GarbageCap => Optional("garbage-cap");
    /// <summary>A copy with another <c>GarbageCap</c>.</summary>
    public GuidelineRules WithGarbageCap(int? value) => WithOptional(value, "garbage-cap");
    /// <summary>Whether garbage also rises after a clear.</summary>
    public bool GarbageOnClear => Flag("garbage-on-clear");
    /// <summary>A copy with another <c>GarbageOnClear</c>.</summary>
    public GuidelineRules WithGarbageOnClear(bool value) => WithFlag(value, "garbage-on-clear");
    /// <summary>The chance in percent that the hole moves within an attack.</summary>
    public int Messiness => Number("messiness", 0);
    /// <summary>A copy with another <c>Messiness</c>.</summary>
    public GuidelineRules WithMessiness(int value) => WithNumber(value, "messiness", 0);
    /// <summary>Whether a new hole may be in the same column.</summary>
    public bool HoleRepeats => Flag("hole-repeats");
    /// <summary>A copy with another <c>HoleRepeats</c>.</summary>
    public GuidelineRules WithHoleRepeats(bool value) => WithFlag(value, "hole-repeats");
    /// <summary>The frames of one shift or turn.</summary>
    public int MoveDelay => Number("move-delay", 0);
    /// <summary>A copy with another <c>MoveDelay</c>.</summary>
    public GuidelineRules WithMoveDelay(int value) => WithNumber(value, "move-delay", 0);
    /// <summary>The frames of one row of soft drop.</summary>
    public int SoftDropDelay => Number("soft-drop-delay", 0);
    /// <summary>A copy with another <c>SoftDropDelay</c>.</summary>
    public GuidelineRules WithSoftDropDelay(int value) => WithNumber(value, "soft-drop-delay", 0);
    /// <summary>The frames of the hard drop.</summary>
    public int HardDropDelay => Number("hard-drop-delay", 0);
    /// <summary>A copy with another <c>HardDropDelay</c>.</summary>
    public GuidelineRules WithHardDropDelay(int value) => WithNumber(value, "hard-drop-delay", 0);
    /// <summary>The frames of clearing one to four rows.</summary>
    public int[] ClearDelay => List("clear-delay", 0);
    /// <summary>A copy with another <c>ClearDelay</c>.</summary>
    public GuidelineRules WithClearDelay(params int[] value) => WithList(value, "clear-delay", 0);
    /// <summary>The frames of a clear that empties the board.</summary>
    public int PerfectClearDelay => Number("perfect-clear-delay", 0);
    /// <summary>A copy with another <c>PerfectClearDelay</c>.</summary>
    public GuidelineRules WithPerfectClearDelay(int value) => WithNumber(value, "perfect-clear-delay", 0);
    /// <summary>The frames before each new piece.</summary>
    public int SpawnDelay => Number("spawn-delay", 0);
    /// <summary>A copy with another <c>SpawnDelay</c>.</summary>
    public GuidelineRules WithSpawnDelay(int value) => WithNumber(value, "spawn-delay", 0);
    /// <summary>The frames of every piece, in place of the six delays before this key.</summary>
    public int? Pace => Optional("pace");
    /// <summary>A copy with another <c>Pace</c>.</summary>
    public GuidelineRules WithPace(int? value) => WithOptional(value, "pace");
}
