namespace Tumi;

/// <summary>A whole opponent for a tetromino game.</summary>
/// <param name="spec">Its AI, such as <c>spinner,level=3</c>.</param>
/// <param name="options">Such as <c>pace=casual,think=inline</c>.</param>
public sealed unsafe class TetrominoPlayer(string spec, string? options = null) : Player(spec, Native.GAME_TETROMINO, options)
{
    /// <summary>The move that the piece is being brought to, if there is one yet.</summary>
    public TetrominoPlacement? Goal
    {
        get
        {
            var goal = new TumiTetrominoCandidate { struct_size = (uint)sizeof(TumiTetrominoCandidate) };
            return Native.TetrominoPlayerGoal(Handle, &goal) ? new(goal) : null;
        }
    }

    /// <summary>Takes what is on the screen, and gives the key to press in this frame. It makes no garbage.</summary>
    /// <param name="position">It is without the falling piece, and its queue starts with that.</param>
    /// <param name="falling">The four cells, in any order. It is empty while no piece can be steered.</param>
    public Key Frame(TetrominoPosition position, ReadOnlySpan<Place> falling)
    {
        using var scratch = Scratch.Borrow();
        return Frame(Native.NotNull(position, nameof(position)).Write(scratch), falling);
    }

    private protected override void CallFrame(void* position, int* cells, uint count, uint* key) =>
        Native.TetrominoPlayerFrame(Handle, (TumiTetrominoPosition*)position, cells, count, key);
}
