using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Tumi;

/// <summary>A game's own turn. It moves <c>cells</c> as <c>key</c> would, or returns false if that does nothing.</summary>
/// <param name="piece">The tetromino. It means nothing for a pair.</param>
/// <param name="turns">The clockwise quarter turns that the piece has made since it appeared, 0 to 3.</param>
/// <param name="key">The turn key.</param>
/// <param name="cells">The piece's cells. A pair has its two first, the axis first.</param>
public delegate bool Turn(Piece piece, int turns, Key key, Span<Place> cells);

/// <summary>A whole opponent. Show it each frame, and press the key that it gives. Use it from one thread at a time.</summary>
public abstract unsafe class Player : IDisposable
{
    private static readonly TurnCallback Callback = OnTurn;

    /// <summary>The player whose frame is running on this thread.</summary>
    [ThreadStatic]
    private static Player? running;

    private Turn? turn;
    private ExceptionDispatchInfo? thrownInTurn;

    private protected Player(string spec, uint game, string? options)
    {
        IntPtr opened;
        Native.PlayerOpen(spec, game, options, &opened);
        Handle = new(opened, Native.tumi_player_close);
    }

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate byte TurnCallback(IntPtr context, TumiTurn* piece);

    /// <summary>What has gone wrong so far, and the clock that it has measured.</summary>
    public PlayerReport Report
    {
        get
        {
            var report = new TumiPlayerReport { struct_size = (uint)sizeof(TumiPlayerReport) };
            Native.PlayerReport(Handle, &report);
            return new(report);
        }
    }

    private protected Handle Handle { get; }

    /// <summary>That report for a developer to read, and as samples for <c>tumi rules --check</c>.</summary>
    public string FormatReport() => Native.PlayerFormatReport(Handle);

    /// <summary>Lends it the game's own turns, so that it can use their kicks; null takes them back. They run inside a frame's call.</summary>
    public void LendTurns(Turn? turn)
    {
        Native.PlayerLendTurns(Handle, turn is null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(Callback), null);
        this.turn = turn;
    }

    /// <summary>Stops its search and frees it.</summary>
    public void Dispose()
    {
        Handle.Dispose();
        GC.SuppressFinalize(this);
    }

    private protected abstract void CallFrame(void* position, int* cells, uint count, uint* key);

    private protected Key Frame(void* position, ReadOnlySpan<Place> falling)
    {
        var outer = running;
        (running, thrownInTurn) = (this, null);
        try
        {
            // Mono 6.8 can neither pin nor index a ReadOnlySpan of .NET Standard.
            fixed (Place* cells = &MemoryMarshal.GetReference(falling))
            {
                uint key;
                CallFrame(position, (int*)cells, (uint)falling.Length, &key);
                thrownInTurn?.Throw();
                return (Key)key;
            }
        }
        finally
        {
            running = outer;
        }
    }

    // A compiler such as IL2CPP can make a callback only of a static method with this attribute.
    [MonoPInvokeCallback(typeof(TurnCallback))]
    private static byte OnTurn(IntPtr context, TumiTurn* piece)
    {
        var player = running!;
        try
        {
            bool hasTurned = player.turn!((Piece)piece->piece, (int)piece->turns, (Key)piece->key, new Span<Place>(piece->cells, 4));
            return hasTurned ? (byte)1 : (byte)0;
        }
        catch (Exception thrown)
        {
            // No exception may pass through native code.
            player.thrownInTurn ??= ExceptionDispatchInfo.Capture(thrown);
            return 0;
        }
    }

    /// <summary>Those compilers know it by its name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    private sealed class MonoPInvokeCallbackAttribute(Type type) : Attribute
    {
        public Type Type => type;
    }
}

/// <summary>What has gone wrong in a player's games, and what it has measured, in the host's frames.</summary>
public readonly partial struct PlayerReport
{
    private readonly TumiPlayerReport raw;

    internal PlayerReport(TumiPlayerReport raw) => this.raw = raw;
}
