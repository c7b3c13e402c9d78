namespace Tumi.Tests;

/// <summary>Stacks every pair upright in one column, and throws if that is column 5. It notes what it is told.</summary>
internal sealed class Stacker(int column) : ITumiDeciderWithPruning2
{
    public string Told { get; private set; } = "";

    public int GetMaxPass() => 1;

    public void InitEvaluator(
        PuyoField beforeField, ReadOnlySpan<PuyoField> enemyFields, bool isAnyEnemyDoingRensa,
        ReadOnlySpan<int> enemyJamas, bool nextFallMyJama, int myJama)
    {
        Console.Write(column == 0 ? "choice: 6U\n" : "");
        Told = column == 5
            ? throw new ArithmeticException("too far")
            : $"{enemyFields.Length} {isAnyEnemyDoingRensa} {Expect.Joined(enemyJamas.ToArray())} {nextFallMyJama} {myJama}";
    }

    // Pass 1 would prune everything.
    public bool PrepareEvaluate(int pass, int tumiIndex, PuyoField beforeField, PuyoField afterField, Landing fallenTumi, ReadOnlySpan<Pair> nextTumos) =>
        pass == 0 && fallenTumi.Axis.Column == fallenTumi.Child.Column;

    public long EvaluateTumi(int tumiIndex, PuyoField beforeField, PuyoField afterField, Landing fallenTumi, ReadOnlySpan<Pair> nextTumos) =>
        -Math.Abs(fallenTumi.Axis.Column - column);

    public Explanation ExplainTumi(int tumiIndex, PuyoField beforeField, PuyoField afterField, Landing fallenTumi, ReadOnlySpan<Pair> nextTumos) =>
        new() { Plan = "stack", Terms = { (new string('積', 30), nextTumos.Length) }, PlannedChain = new(2, 360, 1) };
}

/// <summary>Prefers the last move while an enemy's chain runs, and else the first.</summary>
internal sealed class Watcher : ITumiDeciderWithPruning
{
    public long EvaluateTumi(
        int tumiIndex, PuyoField beforeField, PuyoField afterField, Landing fallenTumi, ReadOnlySpan<Pair> nextTumos,
        ReadOnlySpan<PuyoField> enemyFields, bool isAnyEnemyDoingRensa) => isAnyEnemyDoingRensa ? tumiIndex : 0;
}

internal sealed class Attacker : ITetrominoDecider
{
    public string HonouredRules => "guideline";

    public long EvaluateTumi(TetrominoPosition position, TetrominoMove candidate) => candidate.AttackRows;
}
