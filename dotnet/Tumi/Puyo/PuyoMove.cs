namespace Tumi;

/// <summary>One legal way to put a pair down.</summary>
public readonly partial struct PuyoMove : IMove
{
    private readonly TumiPuyoMove raw;

    internal PuyoMove(in TumiPuyoMove raw) => this.raw = raw;

    /// <inheritdoc/>
    public int Index => raw.index;

    /// <inheritdoc/>
    public bool IsFatal => (raw.flags & Native.MOVE_FATAL) != 0;

    /// <inheritdoc/>
    public long? Score => raw.verdict == Native.VERDICT_SCORED ? raw.score : null;

    /// <inheritdoc/>
    public int? PrunedInPass => raw.verdict == Native.VERDICT_PRUNED ? (int)raw.pruned_in_pass : null;

    /// <summary>Where the pair is steered to.</summary>
    public Placement Placement => new(raw.column, (Side)raw.side, raw.index);

    /// <summary>Where the puyos come to rest.</summary>
    public Landing Landing => new(raw.landing);

    /// <summary>The field with the pair landed and nothing popped yet.</summary>
    public PuyoField AfterField => new(raw.after_field);

    /// <summary>Its placement.</summary>
    public override string ToString() => Placement.ToString();
}

/// <summary>The column of a pair's axis, and the side of its child.</summary>
public readonly struct Placement
{
    private static Placement[]? all;

    internal Placement(int column, Side side, int index) => (Column, Side, Index) = (column, side, index);

    /// <summary>The column of the axis, 0 to 5.</summary>
    public int Column { get; }

    /// <summary>Where the child is.</summary>
    public Side Side { get; }

    /// <summary>Its number, 0 to 21: the <c>tumiIndex</c> of the decider interfaces.</summary>
    public int Index { get; }

    /// <summary>Reads one such as <c>3U</c>.</summary>
    public static unsafe Placement Parse(string text)
    {
        int index;
        Native.PuyoParsePlacement(text, &index);
        return Of(index);
    }

    /// <summary>Its name in <c>tumi think</c>, such as <c>3U</c>. There the column counts from 1.</summary>
    public override string ToString() => Native.PuyoFormatPlacement(Index);

    // Every placement is legal on an empty field.
    internal static Placement Of(int index) =>
        (all ??= [.. PuyoPosition.Parse("queue: RG\n......").Moves().Select(move => move.Placement)])[index];
}

/// <summary>Where both puyos of a pair came to rest. A row of 13 is over the top.</summary>
public readonly struct Landing
{
    private readonly TumiLanding raw;

    internal Landing(TumiLanding raw) => this.raw = raw;

    /// <summary>The place of the axis.</summary>
    public Place Axis => new(raw.axis_column, raw.axis_row);

    /// <summary>The place of the child.</summary>
    public Place Child => new(raw.child_column, raw.child_row);

    /// <summary>Their colours.</summary>
    public Pair Pair => new((Cell)raw.axis_color, (Cell)raw.child_color);
}
