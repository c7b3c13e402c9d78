namespace Tumi;

/// <summary>The settled cells of a tetromino game. It is a value: assigning copies it.</summary>
public unsafe struct TetrominoBoard
{
    private const int MostColumns = 16, MostRows = 64;

    internal TumiTetrominoBoard Raw;

    /// <summary>An empty board of 4 to 16 columns and 4 to 64 rows, hidden ones included. A guideline game has 10x40.</summary>
    public TetrominoBoard(int width, int height)
    {
        Raw.width = (ushort)Native.Index(width, MostColumns + 1, nameof(width));
        Raw.height = (ushort)Native.Index(height, MostRows + 1, nameof(height));
    }

    internal TetrominoBoard(in TumiTetrominoBoard raw) => Raw = raw;

    /// <summary>Its columns.</summary>
    public readonly int Width => Raw.width;

    /// <summary>Its rows.</summary>
    public readonly int Height => Raw.height;

    /// <summary>Whether a cell is filled, in a column from 0 at the left and a row from 0 at the bottom.</summary>
    public bool this[int column, int row]
    {
        get => (Raw.rows[Native.Index(row, Height, nameof(row))] & Bit(column)) != 0;
        set => Raw.rows[row] = (ushort)Native.WithFlag(Raw.rows[Native.Index(row, Height, nameof(row))], Bit(column), value);
    }

    /// <summary>Reads the game's own grid. <c>isFilled</c> takes a column, and a row from the bottom.</summary>
    public static TetrominoBoard From(int width, int height, Func<int, int, bool> isFilled)
    {
        var board = new TetrominoBoard(width, height);
        for (int at = 0; at < width * height; at++)
        {
            board[at % width, at / width] = isFilled(at % width, at / width);
        }
        return board;
    }

    /// <summary>Reads a size if it is not 10x23, then rows from the top down, as in <c>4x8:#.../##.#</c>; or a fumen.</summary>
    public static TetrominoBoard Parse(string text)
    {
        using var scratch = Scratch.Borrow();
        var parsed = scratch.Sized<TumiTetrominoBoard>();
        Native.TetrominoParseBoard(text, parsed);
        return new(*parsed);
    }

    /// <summary>The board after a piece has locked and the full rows are gone.</summary>
    public readonly TetrominoBoard Simulate(TetrominoPlacement placement, out int clearedRows)
    {
        using var scratch = Scratch.Borrow();
        var board = scratch.Sized(Raw);
        uint cleared;
        Native.TetrominoSimulate(board, scratch.Sized(placement.Raw), board, &cleared);
        clearedRows = (int)cleared;
        return new(*board);
    }

    /// <summary>The text that <see cref="Parse"/> reads.</summary>
    public override readonly string ToString()
    {
        using var scratch = Scratch.Borrow();
        return Native.TetrominoFormatBoard(scratch.Sized(Raw));
    }

    private readonly uint Bit(int column) => 1u << Native.Index(column, Width, nameof(column));
}
