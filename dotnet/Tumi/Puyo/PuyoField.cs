namespace Tumi;

/// <summary>A Puyo field of 6 columns and 13 rows, of which the top one is hidden. It is a value: assigning copies it.</summary>
public unsafe struct PuyoField
{
    /// <summary>The columns of a field.</summary>
    public const int Columns = Native.PUYO_COLUMNS;

    /// <summary>Its rows, the hidden one included.</summary>
    public const int Rows = Native.PUYO_ROWS;

    internal TumiField Raw;

    internal PuyoField(TumiField raw) => Raw = raw;

    /// <summary>The cell in a column from 0 at the left, and a row from 0 at the bottom.</summary>
    public Cell this[int column, int row]
    {
        get => (Cell)Raw.cells[At(column, row)];
        set => Raw.cells[At(column, row)] = (byte)value;
    }

    /// <summary>Reads the lowest <c>rows</c> of the game's own grid. <c>cellAt</c> takes a column, and a row from the bottom.</summary>
    public static PuyoField From(Func<int, int, Cell> cellAt, int rows = Rows)
    {
        PuyoField field = default;
        for (int at = 0; at < rows * Columns; at++)
        {
            field[at % Columns, at / Columns] = cellAt(at % Columns, at / Columns);
        }
        return field;
    }

    /// <summary>Reads rows from the top down such as <c>R...../RRGGO.</c>, a pasted grid, or a simulator's link.</summary>
    public static PuyoField Parse(string text)
    {
        TumiField parsed;
        Native.PuyoParseField(text, &parsed);
        return new(parsed);
    }

    /// <summary>Lets floating puyos fall, then plays out the chain. <c>stepsScored</c> is for a field caught in one.</summary>
    public readonly Chain Simulate(PuyoRules rules, int stepsScored = 0)
    {
        using var scratch = Scratch.Borrow();
        var chain = scratch.Sized<TumiPuyoChain>();
        var field = Raw;
        uint scored = Native.ToCount(stepsScored, nameof(stepsScored));
        Native.PuyoSimulate(&field, Native.NotNull(rules, nameof(rules)).Write(scratch), scored, chain);
        return new(*chain);
    }

    /// <summary>Its rows from the top down, as <see cref="Parse"/> reads them.</summary>
    public override readonly string ToString()
    {
        var field = Raw;
        return Native.PuyoFormatField(&field);
    }

    internal readonly bool HasCellsOf(PuyoField other)
    {
        var own = Raw;
        return new Span<byte>(&own, sizeof(TumiField)).SequenceEqual(new Span<byte>(&other, sizeof(TumiField)));
    }

    private static int At(int column, int row) =>
        (Native.Index(row, Rows, nameof(row)) * Columns) + Native.Index(column, Columns, nameof(column));
}

/// <summary>A chain, played out.</summary>
public readonly partial struct Chain
{
    private readonly TumiPuyoChain raw;

    internal Chain(in TumiPuyoChain raw) => this.raw = raw;

    /// <summary>What is left.</summary>
    public PuyoField Field => new(raw.field);
}
