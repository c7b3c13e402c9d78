using System.Runtime.InteropServices;
using System.Text;

namespace Tumi;

/// <summary>One legal move, and what an AI made of it.</summary>
public interface IMove
{
    /// <summary>Its number in its position. In Puyo that is 0 to 21, for 1U 1R 1D 2U ... 6L.</summary>
    int Index { get; }

    /// <summary>Whether it loses the game at once.</summary>
    bool IsFatal { get; }

    /// <summary>The AI's score, if it gave one. Higher is better.</summary>
    long? Score { get; }

    /// <summary>The pass that pruned it, if one did.</summary>
    int? PrunedInPass { get; }
}

/// <summary>
/// Everything that a player can see when it is to move. It is checked as a whole when it is used, and a game may keep
/// one and change it from frame to frame. Columns count from 0 at the left, and rows from 0 at the bottom.
/// </summary>
/// <typeparam name="TMove">The game's move, which is laid out as its C struct.</typeparam>
public abstract unsafe class Position<TMove> where TMove : unmanaged, IMove
{
    private protected Position() { }

    /// <summary>A function that fills a position of C, whose pointers lead into the storage.</summary>
    private protected delegate bool Filler<T>(T* position, void* storage, uint size) where T : unmanaged;

    /// <summary>The most moves that a position of this game has.</summary>
    internal abstract int MostMoves { get; }

    /// <summary>The legal moves, in order of index.</summary>
    public TMove[] Moves()
    {
        using var scratch = Scratch.Borrow();
        TMove* moves = scratch.Room<TMove>(MostMoves);
        uint count;
        ListMoves(scratch, moves, &count);
        return new Span<TMove>(moves, Math.Min((int)count, MostMoves)).ToArray();
    }

    /// <summary>The presses from the spawn position to one of the <see cref="Moves"/>, ending in a drop; null if no keys reach it.</summary>
    public Key[]? Keys(TMove move)
    {
        const int Most = 4096;
        using var scratch = Scratch.Borrow();
        byte* keys = scratch.Room<byte>(Most);
        uint count;
        return FindKeys(scratch, move.Index, keys, Most, &count) ? new Span<Key>(keys, (int)count).ToArray() : null;
    }

    // Each forwards to the game's function of that name.
    internal abstract Position<TMove> Copy();

    internal abstract void Decide(Scratch scratch, SafeHandle ai, TumiLimits* limits, TumiDecision* made, TMove* moves);

    internal abstract string Snapshot(Scratch scratch, SafeHandle ai);

    internal abstract string FormatSnapshot(Scratch scratch, TumiDecision* made, TMove* moves, TumiExplanation* reasons);

    internal abstract string IgnoredRules(Scratch scratch, string honoured);

    private protected abstract void ListMoves(Scratch scratch, TMove* moves, uint* count);

    private protected abstract bool FindKeys(Scratch scratch, int index, byte* keys, uint capacity, uint* count);

    private protected static T* Fill<T>(Scratch scratch, Filler<T> fill) where T : unmanaged
    {
        T* position = scratch.Sized<T>();
        fill(position, scratch.Room<byte>(Native.POSITION_STORAGE_SIZE), Native.POSITION_STORAGE_SIZE);
        return position;
    }

    private protected static byte[] Bytes(string text) => Encoding.UTF8.GetBytes(text);

    /// <summary>A file of any size must give an error, and not exhaust the heap, so it stops past what libtumi takes.</summary>
    private protected static TPosition Load<TPosition>(string path, Func<byte[], TPosition> parse)
    {
        using var reader = new BinaryReader(File.OpenRead(path));
        try
        {
            return parse(reader.ReadBytes((int)Math.Min(reader.BaseStream.Length, 1 << 24)));
        }
        catch (ArgumentException invalid)
        {
            throw new ArgumentException($"{path}: {invalid.Message}", invalid);
        }
    }
}
