using System.Runtime.InteropServices;

namespace Tumi;

/// <summary>Starts games under Tumi's referees.</summary>
public static unsafe class Referee
{
    /// <summary>A game of Puyo, with its first move due.</summary>
    public static Game<PuyoPosition, PuyoMove> Puyo(GameOptions? options = null) =>
        new(Start(Native.GAME_PUYO, options), PuyoPosition.OfSeat);

    /// <summary>A game of tetrix, or a guideline game if the options have rules.</summary>
    public static Game<TetrominoPosition, TetrominoMove> Tetromino(GameOptions? options = null) =>
        new(Start(Native.GAME_TETROMINO, options), TetrominoPosition.OfSeat);

    private static IntPtr Start(uint game, GameOptions? options)
    {
        using var scratch = Scratch.Borrow();
        IntPtr started;
        Native.GameStart((options ?? new()).Write(scratch, game), &started);
        return started;
    }
}

/// <summary>A game in progress. It asks no AI: its holder makes the moves. Any thread may call it.</summary>
/// <typeparam name="TPosition">The game's position.</typeparam>
/// <typeparam name="TMove">The game's move.</typeparam>
public sealed unsafe class Game<TPosition, TMove> : IDisposable where TMove : IMove
{
    private readonly Func<SafeHandle, uint, TPosition> ofSeat;

    internal Game(IntPtr pointer, Func<SafeHandle, uint, TPosition> ofSeat) =>
        (Handle, this.ofSeat) = (new(pointer, Native.tumi_game_free), ofSeat);

    /// <summary>Who is to move, what each player has done, and how the game has ended.</summary>
    public GameState State
    {
        get
        {
            var state = new TumiGameState { struct_size = (uint)sizeof(TumiGameState) };
            Native.GameState(Handle, &state);
            return new(state);
        }
    }

    /// <summary>Whether it has ended.</summary>
    public bool IsOver => State.Ending != Ending.None;

    internal Handle Handle { get; }

    /// <summary>What a seat sees: by default the one to move, or the first if none is.</summary>
    public TPosition Position(int? seat = null) => ofSeat(Handle, Native.ToCount(seat ?? State.ToMove ?? 0, nameof(seat)));

    /// <summary>Makes a move of the position of the seat to move, and lets time pass until the next is due.</summary>
    public void Step(TMove move) => Native.GameStep(Handle, move.Index);

    /// <summary>For a game in real time: makes a move of that seat's position, and lets no time pass.</summary>
    public void Play(int seat, TMove move) => Native.GamePlay(Handle, Native.ToCount(seat, nameof(seat)), move.Index);

    /// <summary>Lets time pass until this frame of 1/60 second, whoever is to move.</summary>
    public void RunTo(int frame) => Native.GameRunTo(Handle, Native.ToCount(frame, nameof(frame)));

    /// <summary>Ends the game as a loss of this seat. A game that is over keeps its result.</summary>
    public void Resign(int seat) => Native.GameForfeit(Handle, Native.ToCount(seat, nameof(seat)), null);

    /// <summary>The record of a game that is over, which <c>tumi replay</c> and the site open.</summary>
    public string Record() => Native.GameFormatRecord(Handle);

    /// <summary>A game of its own that starts as this one stands.</summary>
    public Game<TPosition, TMove> Clone()
    {
        IntPtr copy;
        Native.GameCopy(Handle, &copy);
        return new(copy, ofSeat);
    }

    /// <summary>Frees it.</summary>
    public void Dispose() => Handle.Dispose();
}
