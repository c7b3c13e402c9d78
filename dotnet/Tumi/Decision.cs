namespace Tumi;

/// <summary>An AI's choice, and what it made of every legal move.</summary>
/// <typeparam name="TMove">The game's move.</typeparam>
public sealed class Decision<TMove> where TMove : unmanaged, IMove
{
    internal Decision(TMove[] moves, Key[]? keys, PlannedChain? plannedChain, bool isStopped) =>
        (Moves, Keys, PlannedChain, IsStopped) = (moves, keys, plannedChain, isStopped);

    /// <summary>Every legal move: the chosen one, and then from best to worst.</summary>
    public IReadOnlyList<TMove> Moves { get; }

    /// <summary>The chosen move.</summary>
    /// <exception cref="InvalidOperationException">There is no legal move.</exception>
    public TMove Best => Moves.Count > 0 ? Moves[0] : throw new InvalidOperationException("There is no legal move.");

    /// <summary>What kind of choice there was.</summary>
    public Outcome Outcome => Moves.Count == 0 ? Outcome.NoMove : Moves.All(move => move.IsFatal) ? Outcome.OnlyFatal : Outcome.Move;

    /// <summary>The presses from the spawn position to the chosen move, ending in a drop; null if no keys reach it.</summary>
    public IReadOnlyList<Key>? Keys { get; }

    /// <summary>The chain that the chosen move fires or builds towards, if a native AI tells of one.</summary>
    public PlannedChain? PlannedChain { get; }

    /// <summary>Whether the time ran out, or the token was cancelled, before the search ended.</summary>
    public bool IsStopped { get; }
}
