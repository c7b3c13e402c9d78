using System.Runtime.InteropServices;

namespace Tumi;

/// <summary>A Puyo position. Only the field and the first pair are required.</summary>
public sealed unsafe partial class PuyoPosition : Position<PuyoMove>
{
    private TumiPuyoPosition raw;
    private PuyoField field;

    /// <summary>The player's field, without the falling pair and with nothing floating.</summary>
    public ref PuyoField Field => ref field;

    /// <summary>The pair to place, and up to seven after it.</summary>
    public List<Pair> Queue { get; } = [];

    /// <summary>The rules of the match.</summary>
    public PuyoRules Rules { get; set; } = PuyoRules.Tsu;

    /// <summary>The other players.</summary>
    public List<PuyoEnemy> Enemies { get; } = [];

    /// <summary>Whether the next chain gets the all-clear bonus.</summary>
    public bool AllClear
    {
        get => (raw.flags & Native.PUYO_ALL_CLEAR) != 0;
        set => raw.flags = Native.WithFlag(raw.flags, Native.PUYO_ALL_CLEAR, value);
    }

    /// <summary>Bit n is set if the host allows the placement of index n. It can only remove moves.</summary>
    public int? AllowedMask { get; set; }

    /// <summary>Bit n is set if the host's own movement reaches the placement of index n. It replaces Tumi's moves.</summary>
    public int? LandingMask { get; set; }

    internal override int MostMoves => Native.PUYO_PLACEMENTS;

    private static uint MoveSize => (uint)sizeof(TumiPuyoMove);

    /// <summary>Reads the text of a position file.</summary>
    public static PuyoPosition Parse(string text) => ParseBytes(Bytes(text));

    /// <summary>Reads a position file, however an editor saved it.</summary>
    public static PuyoPosition Load(string path) => Load(path, ParseBytes);

    /// <summary>A copy that shares nothing that can change.</summary>
    public PuyoPosition Clone()
    {
        var copy = new PuyoPosition { raw = raw, field = field, Rules = Rules, AllowedMask = AllowedMask, LandingMask = LandingMask };
        copy.Queue.AddRange(Queue);
        copy.Enemies.AddRange(Enemies.Select(enemy => enemy.Clone()));
        return copy;
    }

    /// <summary>The text of a position file, which <c>tumi think</c> reads.</summary>
    public override string ToString()
    {
        using var scratch = Scratch.Borrow();
        return Native.PuyoFormatPosition(Write(scratch));
    }

    internal static PuyoPosition OfSeat(SafeHandle game, uint seat)
    {
        using var scratch = Scratch.Borrow();
        return Read(Fill<TumiPuyoPosition>(scratch, (to, storage, size) => Native.PuyoGamePosition(game, seat, to, storage, size)));
    }

    internal override Position<PuyoMove> Copy() => Clone();

    internal override void Decide(Scratch scratch, SafeHandle ai, TumiLimits* limits, TumiDecision* made, PuyoMove* moves) =>
        Native.PuyoDecide(ai, Write(scratch), limits, made, (TumiPuyoMove*)moves, MoveSize, (uint)MostMoves);

    internal override string Snapshot(Scratch scratch, SafeHandle ai) => Native.PuyoSnapshot(ai, Write(scratch));

    internal override string FormatSnapshot(Scratch scratch, TumiDecision* made, PuyoMove* moves, TumiExplanation* reasons) =>
        Native.PuyoFormatSnapshot(Write(scratch), made, (TumiPuyoMove*)moves, MoveSize, reasons, (uint)sizeof(TumiExplanation));

    internal override string IgnoredRules(Scratch scratch, string honoured) => Native.PuyoIgnoredRules(Write(scratch), honoured);

    private protected override void ListMoves(Scratch scratch, PuyoMove* moves, uint* count) =>
        Native.PuyoListMoves(Write(scratch), (TumiPuyoMove*)moves, MoveSize, (uint)MostMoves, count);

    private protected override bool FindKeys(Scratch scratch, int index, byte* keys, uint capacity, uint* count) =>
        Native.PuyoKeys(Write(scratch), index, keys, capacity, count);

    private static PuyoPosition ParseBytes(byte[] file)
    {
        using var scratch = Scratch.Borrow();
        return Read(Fill<TumiPuyoPosition>(scratch, (to, storage, size) =>
        {
            fixed (byte* bytes = file)
            {
                return Native.PuyoParsePosition(bytes, (uint)file.Length, to, storage, size);
            }
        }));
    }

    internal TumiPuyoPosition* Write(Scratch scratch)
    {
        var to = scratch.Sized(raw);
        to->field = field.Raw;
        to->queue_count = Pair.Write(Queue, to->queue);
        to->rules = Native.NotNull(Rules, nameof(Rules)).Write(scratch);
        to->flags = Native.WithFlag(to->flags, Native.PUYO_HAS_ALLOWED_MASK, AllowedMask.HasValue);
        to->flags = Native.WithFlag(to->flags, Native.PUYO_HAS_LANDING_MASK, LandingMask.HasValue);
        (to->allowed_mask, to->landing_mask) = ((uint)(AllowedMask ?? 0), (uint)(LandingMask ?? 0));
        to->enemy_count = (uint)Enemies.Count;
        to->enemy_fields = scratch.Room<TumiField>(Enemies.Count);
        to->enemy_states = scratch.Room<TumiPuyoEnemyState>(Enemies.Count);
        to->enemy_state_size = (uint)sizeof(TumiPuyoEnemyState);
        for (int at = 0; at < to->enemy_count; at++)
        {
            Native.NotNull(Enemies[at], nameof(Enemies)).Write(to->enemy_fields + at, to->enemy_states + at);
        }
        return to;
    }

    private static PuyoPosition Read(TumiPuyoPosition* from)
    {
        var position = new PuyoPosition
        {
            raw = *from,
            field = new(from->field),
            Rules = from->rules is null ? PuyoRules.Tsu : new(*from->rules),
            AllowedMask = (from->flags & Native.PUYO_HAS_ALLOWED_MASK) != 0 ? (int)from->allowed_mask : null,
            LandingMask = (from->flags & Native.PUYO_HAS_LANDING_MASK) != 0 ? (int)from->landing_mask : null,
        };
        position.Queue.AddRange(Pair.Read(from->queue, from->queue_count));
        for (int at = 0; at < from->enemy_count; at++)
        {
            position.Enemies.Add(new(from->enemy_fields + at, from->enemy_states + at));
        }
        return position;
    }
}
