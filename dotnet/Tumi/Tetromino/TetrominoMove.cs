namespace Tumi;

/// <summary>One legal way to lock a tetromino.</summary>
public readonly unsafe partial struct TetrominoMove : IMove
{
    private readonly TumiTetrominoMove raw;

    internal TetrominoMove(in TumiTetrominoMove raw) => this.raw = raw;

    /// <inheritdoc/>
    public int Index => raw.index;

    /// <inheritdoc/>
    public bool IsFatal => (raw.flags & Native.MOVE_FATAL) != 0;

    /// <inheritdoc/>
    public long? Score => raw.verdict == Native.VERDICT_SCORED ? raw.score : null;

    /// <inheritdoc/>
    public int? PrunedInPass => raw.verdict == Native.VERDICT_PRUNED ? (int)raw.pruned_in_pass : null;

    /// <summary>Where the piece locks.</summary>
    public TetrominoPlacement Placement
    {
        get
        {
            var move = raw;
            var candidate = new TumiTetrominoCandidate { flags = move.flags };
            *(ulong*)candidate.cells = *(ulong*)move.cells;
            return new(candidate);
        }
    }

    /// <summary>Its placement.</summary>
    public override string ToString() => Placement.ToString();
}

/// <summary>How a piece was turned into its place.</summary>
public enum Spin
{
    /// <summary>It was no spin.</summary>
    None = 0,

    /// <summary>The lesser kind.</summary>
    Mini = Native.MOVE_MINI_SPIN,

    /// <summary>A full spin.</summary>
    Full = Native.MOVE_SPIN,
}

/// <summary>The four cells in which a tetromino locks.</summary>
public readonly unsafe struct TetrominoPlacement
{
    private const int Count = 4;

    internal readonly TumiTetrominoCandidate Raw;

    /// <summary>One that the host's own rotation system reaches. The cells may be in any order.</summary>
    public TetrominoPlacement(ReadOnlySpan<Place> cells, bool holds = false, Spin spin = Spin.None)
    {
        if (cells.Length != Count)
        {
            throw new ArgumentException($"A tetromino has {Count} cells, not {cells.Length}.", nameof(cells));
        }
        var raw = new TumiTetrominoCandidate { flags = Native.WithFlag((uint)spin, Native.MOVE_HOLD, holds) };
        Span<Place> places = stackalloc Place[Count];
        cells.CopyTo(places); // Mono 6.8 cannot index a ReadOnlySpan of .NET Standard.
        for (int at = 0; at < Count; at++)
        {
            raw.cells[2 * at] = (byte)Native.Index(places[at].Column, byte.MaxValue, nameof(cells));
            raw.cells[(2 * at) + 1] = (byte)Native.Index(places[at].Row, byte.MaxValue, nameof(cells));
        }
        Raw = raw;
    }

    internal TetrominoPlacement(TumiTetrominoCandidate raw) => Raw = raw;

    /// <summary>Whether hold is pressed first.</summary>
    public bool Holds => (Raw.flags & Native.MOVE_HOLD) != 0;

    /// <summary>Its spin.</summary>
    public Spin Spin => (Spin)(Raw.flags & (Native.MOVE_MINI_SPIN | Native.MOVE_SPIN));

    /// <summary>One of its cells, 0 to 3.</summary>
    public Place this[int cell]
    {
        get
        {
            var raw = Raw;
            return new(raw.cells[2 * Native.Index(cell, Count, nameof(cell))], raw.cells[(2 * cell) + 1]);
        }
    }

    /// <summary>Reads one such as <c>d1e1e2f1+hold</c>.</summary>
    public static TetrominoPlacement Parse(string text)
    {
        using var scratch = Scratch.Borrow();
        var parsed = scratch.Sized<TumiTetrominoCandidate>();
        Native.TetrominoParseCandidate(text, parsed);
        return new(*parsed);
    }

    /// <summary>Its name in <c>tumi think</c>: the cells as on a chessboard, and any flags.</summary>
    public override string ToString()
    {
        using var scratch = Scratch.Borrow();
        return Native.TetrominoFormatCandidate(scratch.Sized(Raw));
    }
}

/// <summary>What one move did under guideline rules.</summary>
public readonly partial struct GuidelineLock
{
    private readonly TumiGuidelineLock raw;

    internal GuidelineLock(TumiGuidelineLock raw, TetrominoPosition next) => (this.raw, Next) = (raw, next);

    /// <summary>The position that it leaves. Its queue is shorter: <see cref="TetrominoPosition.Deal"/> what comes into sight.</summary>
    public TetrominoPosition Next { get; }

    /// <summary>Whether the game is lost, by garbage too.</summary>
    public bool IsFatal => (raw.flags & Native.MOVE_FATAL) != 0;

    /// <summary>Whether it emptied the board.</summary>
    public bool IsPerfectClear => (raw.flags & Native.LOCK_PERFECT_CLEAR) != 0;

    /// <summary>Whether it earned the back-to-back bonus.</summary>
    public bool IsBackToBack => (raw.flags & Native.LOCK_BACK_TO_BACK) != 0;
}
