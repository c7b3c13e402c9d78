namespace Tumi;

/// <summary>What both Puyo interfaces have. <c>afterField</c> has the pair landed and nothing popped, and <c>nextTumos</c> starts with that pair.</summary>
public interface ITumiDecider : IDecider
{
    /// <summary>Gets the whole position, with its rules, just before <c>InitEvaluator</c>.</summary>
    void SetContext(PuyoPosition position) { }

    /// <summary>Why a candidate of the current move scores as it does.</summary>
    Explanation? ExplainTumi(int tumiIndex, PuyoField beforeField, PuyoField afterField, Landing fallenTumi, ReadOnlySpan<Pair> nextTumos) => null;
}

/// <summary>The interface <c>TumiDeciderWithPruning</c>: every call sees the enemies, but none the nuisance.</summary>
public interface ITumiDeciderWithPruning : ITumiDecider
{
    /// <summary>Starts a move. A rensa is a chain.</summary>
    void InitEvaluator(PuyoField beforeField, ReadOnlySpan<PuyoField> enemyFields, bool isAnyEnemyDoingRensa) { }

    /// <summary>Whether the candidate survives the pass.</summary>
    bool PrepareEvaluate(
        int pass, int tumiIndex, PuyoField beforeField, PuyoField afterField, Landing fallenTumi, ReadOnlySpan<Pair> nextTumos,
        ReadOnlySpan<PuyoField> enemyFields, bool isAnyEnemyDoingRensa) => true;

    /// <summary>The candidate's score. Higher is better.</summary>
    long EvaluateTumi(
        int tumiIndex, PuyoField beforeField, PuyoField afterField, Landing fallenTumi, ReadOnlySpan<Pair> nextTumos,
        ReadOnlySpan<PuyoField> enemyFields, bool isAnyEnemyDoingRensa);
}

/// <summary>The interface <c>TumiDeciderWithPruning2</c>: enemies and nuisance come once a move.</summary>
public interface ITumiDeciderWithPruning2 : ITumiDecider
{
    /// <summary>Starts a move. A rensa is a chain, and jama is nuisance due, in score points.</summary>
    void InitEvaluator(
        PuyoField beforeField, ReadOnlySpan<PuyoField> enemyFields, bool isAnyEnemyDoingRensa,
        ReadOnlySpan<int> enemyJamas, bool nextFallMyJama, int myJama)
    { }

    /// <summary>Whether the candidate survives the pass.</summary>
    bool PrepareEvaluate(int pass, int tumiIndex, PuyoField beforeField, PuyoField afterField, Landing fallenTumi, ReadOnlySpan<Pair> nextTumos) => true;

    /// <summary>The candidate's score. Higher is better.</summary>
    long EvaluateTumi(int tumiIndex, PuyoField beforeField, PuyoField afterField, Landing fallenTumi, ReadOnlySpan<Pair> nextTumos);
}
