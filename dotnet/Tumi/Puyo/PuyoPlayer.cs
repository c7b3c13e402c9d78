namespace Tumi;

/// <summary>A whole opponent for Puyo.</summary>
/// <param name="spec">Its AI, such as <c>beam,level=3</c>.</param>
/// <param name="options">Such as <c>pace=casual,think=inline</c>.</param>
public sealed unsafe class PuyoPlayer(string spec, string? options = null) : Player(spec, Native.GAME_PUYO, options)
{
    /// <summary>The move that the piece is being brought to, if there is one yet.</summary>
    public Placement? Goal
    {
        get
        {
            int index;
            Native.PuyoPlayerGoal(Handle, &index);
            return index < 0 ? null : Placement.Of(index);
        }
    }

    /// <summary>Takes what is on the screen, and gives the key to press in this frame. It makes no garbage.</summary>
    /// <param name="position">It is without the falling piece, and its queue starts with that.</param>
    /// <param name="falling">The two puyos, the axis first. It is empty while no piece can be steered.</param>
    public Key Frame(PuyoPosition position, ReadOnlySpan<Place> falling)
    {
        using var scratch = Scratch.Borrow();
        return Frame(Native.NotNull(position, nameof(position)).Write(scratch), falling);
    }

    private protected override void CallFrame(void* position, int* cells, uint count, uint* key) =>
        Native.PuyoPlayerFrame(Handle, (TumiPuyoPosition*)position, cells, count, key);
}
