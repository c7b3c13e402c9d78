namespace Tumi;

/// <summary>One square of a field or a board.</summary>
/// <param name="column">From 0 at the left.</param>
/// <param name="row">From 0 at the bottom.</param>
public readonly struct Place(int column, int row)
{
    // C reads the row first, so these stay in this order.

    /// <summary>Its row, from 0 at the bottom.</summary>
    public int Row { get; } = row;

    /// <summary>Its column, from 0 at the left.</summary>
    public int Column { get; } = column;

    /// <summary>Such as <c>(2, 11)</c>, with the column first.</summary>
    public override string ToString() => $"({Column}, {Row})";
}
