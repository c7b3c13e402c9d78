namespace Tumi;

/// <summary>The colours of a pair.</summary>
/// <param name="axis">The puyo that the pair turns about.</param>
/// <param name="child">The other one.</param>
public readonly unsafe struct Pair(Cell axis, Cell child)
{
    /// <summary>The puyo that the pair turns about.</summary>
    public Cell Axis { get; } = axis;

    /// <summary>The other one.</summary>
    public Cell Child { get; } = child;

    /// <summary>Reads pairs such as <c>RG,BY</c>.</summary>
    public static Pair[] ParseQueue(string text)
    {
        using var scratch = Scratch.Borrow();
        byte* pairs = scratch.Room<byte>(2 * Native.NotNull(text, nameof(text)).Length);
        uint count;
        Native.PuyoParseQueue(text, pairs, (uint)text.Length, &count);
        return Read(pairs, count);
    }

    /// <summary>Such as <c>RG</c>.</summary>
    public override string ToString()
    {
        var pair = this;
        return Native.PuyoFormatQueue((byte*)&pair, 1);
    }

    internal static Pair[] Read(byte* pairs, uint count) => new Span<Pair>(pairs, (int)count).ToArray();

    internal static uint Write(List<Pair> queue, byte* to)
    {
        uint count = Native.Fitting(queue.Count, Native.PUYO_MAX_PAIRS, "Queue");
        for (int at = 0; at < count; at++)
        {
            ((Pair*)to)[at] = queue[at];
        }
        return count;
    }
}
