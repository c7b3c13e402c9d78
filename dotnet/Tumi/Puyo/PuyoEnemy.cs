namespace Tumi;

/// <summary>Another player of a Puyo match. Only its field is required.</summary>
public sealed unsafe partial class PuyoEnemy
{
    private TumiPuyoEnemyState raw;
    private PuyoField field;

    /// <summary>An enemy with an empty field.</summary>
    public PuyoEnemy() { }

    internal PuyoEnemy(TumiField* field, TumiPuyoEnemyState* state)
    {
        (this.field, raw) = (new(*field), *state);
        Queue.AddRange(Pair.Read(state->queue, state->queue_count));
    }

    /// <summary>Its field, which may be caught in the middle of a chain.</summary>
    public ref PuyoField Field => ref field;

    /// <summary>The pairs that it places next.</summary>
    public List<Pair> Queue { get; } = [];

    /// <summary>Whether its next chain gets the all-clear bonus.</summary>
    public bool AllClear
    {
        get => (raw.flags & Native.PUYO_ALL_CLEAR) != 0;
        set => raw.flags = Native.WithFlag(raw.flags, Native.PUYO_ALL_CLEAR, value);
    }

    /// <summary>Whether its chain is running. If that is null, its field tells.</summary>
    public bool? IsChaining
    {
        get => (raw.flags & Native.PUYO_CHAINING) != 0 ? true : (raw.flags & Native.PUYO_NOT_CHAINING) != 0 ? false : null;
        set => raw.flags =
            Native.WithFlag(Native.WithFlag(raw.flags, Native.PUYO_CHAINING, value == true), Native.PUYO_NOT_CHAINING, value == false);
    }

    /// <summary>The steps of its running chain that have been scored.</summary>
    public int? ChainStepsScored
    {
        get => (raw.flags & Native.PUYO_HAS_STEPS_SCORED) != 0 ? Native.ToInt(raw.chain_steps_scored) : null;
        set => (raw.chain_steps_scored, raw.flags) =
            (Native.ToCount(value ?? 0, nameof(ChainStepsScored)), Native.WithFlag(raw.flags, Native.PUYO_HAS_STEPS_SCORED, value.HasValue));
    }

    /// <summary>The frames of 1/60 second until that chain ends.</summary>
    public int? ChainFramesLeft
    {
        get => (raw.flags & Native.PUYO_HAS_FRAMES_LEFT) != 0 ? Native.ToInt(raw.chain_frames_left) : null;
        set => (raw.chain_frames_left, raw.flags) =
            (Native.ToCount(value ?? 0, nameof(ChainFramesLeft)), Native.WithFlag(raw.flags, Native.PUYO_HAS_FRAMES_LEFT, value.HasValue));
    }

    /// <summary>A copy that shares nothing that can change.</summary>
    public PuyoEnemy Clone()
    {
        var copy = new PuyoEnemy { raw = raw, field = field };
        copy.Queue.AddRange(Queue);
        return copy;
    }

    internal bool IsChainingUnder(PuyoRules rules) =>
        IsChaining ?? ((ChainStepsScored ?? ChainFramesLeft).HasValue || !field.Simulate(rules).Field.HasCellsOf(field));

    internal void Write(TumiField* toField, TumiPuyoEnemyState* state)
    {
        *toField = field.Raw;
        *state = raw;
        state->queue_count = Pair.Write(Queue, state->queue);
    }
}
