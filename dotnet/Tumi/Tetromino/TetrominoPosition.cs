using System.Runtime.InteropServices;

namespace Tumi;

/// <summary>A position of tetrix, or with <see cref="Rules"/> of a guideline game. Only the board and the first piece are required.</summary>
public sealed unsafe partial class TetrominoPosition : Position<TetrominoMove>
{
    /// <summary>The <see cref="BagMask"/> of a new bag.</summary>
    public const int FullBag = 0x7F;

    private TumiTetrominoPosition raw;
    private TetrominoBoard board = new(10, 40);

    /// <summary>The player's board, without the falling piece.</summary>
    public ref TetrominoBoard Board => ref board;

    /// <summary>The piece to place, then the previews.</summary>
    public List<Piece> Queue { get; } = [];

    /// <summary>The guideline rules, or null for those of tetrix. With them the board is 10x40.</summary>
    public GuidelineRules? Rules { get; set; }

    /// <summary>The piece in the hold box.</summary>
    public Piece? HeldPiece { get; set; }

    /// <summary>Whether the game has a hold box. Rules and a held piece imply it.</summary>
    public bool HasHold
    {
        get => (raw.flags & Native.TETROMINO_HAS_HOLD) != 0;
        set => raw.flags = Native.WithFlag(raw.flags, Native.TETROMINO_HAS_HOLD, value);
    }

    /// <summary>Whether the box is shut until the next move.</summary>
    public bool HoldUsed
    {
        get => (raw.flags & Native.TETROMINO_HOLD_USED) != 0;
        set => raw.flags = Native.WithFlag(raw.flags, Native.TETROMINO_HOLD_USED, value);
    }

    /// <summary>Whether the last clear started or continued a back-to-back run.</summary>
    public bool BackToBack
    {
        get => (raw.flags & Native.TETROMINO_BACK_TO_BACK) != 0;
        set => raw.flags = Native.WithFlag(raw.flags, Native.TETROMINO_BACK_TO_BACK, value);
    }

    /// <summary>Bit n is set if the bag holds the <see cref="Piece"/> n after the whole queue; 0 if that is not known.</summary>
    public int BagMask { get => (int)raw.bag_mask; set => raw.bag_mask = (uint)value; }

    /// <summary>The attacks on their way, oldest first, with the frames until each can rise.</summary>
    public List<(int Rows, int Frames)> Incoming { get; } = [];

    /// <summary>The other players.</summary>
    public List<(TetrominoBoard Board, int PendingGarbageRows)> Enemies { get; } = [];

    /// <summary>The legal moves of a host with its own rotation system. If that is null, Tumi finds them.</summary>
    public List<TetrominoPlacement>? Candidates { get; set; }

    internal override int MostMoves => Native.TETROMINO_MAX_CANDIDATES;

    private static uint MoveSize => (uint)sizeof(TumiTetrominoMove);

    /// <summary>Reads the text of a position file.</summary>
    public static TetrominoPosition Parse(string text) => ParseBytes(Bytes(text));

    /// <summary>Reads a position file, however an editor saved it.</summary>
    public static TetrominoPosition Load(string path) => Load(path, ParseBytes);

    /// <summary>Appends a piece to the queue. If the bag is known, it takes it out, and starts a new bag after the last.</summary>
    public void Deal(Piece piece)
    {
        Queue.Add(piece);
        int bit = 1 << (int)piece;
        BagMask = BagMask == bit ? FullBag : BagMask & ~bit;
    }

    /// <summary>Plays a move by the position's rules. Any garbage rises with its holes in <c>holeColumn</c>.</summary>
    public GuidelineLock Simulate(TetrominoPlacement placement, int holeColumn = 0)
    {
        using var scratch = Scratch.Borrow();
        var done = scratch.Sized<TumiGuidelineLock>();
        uint hole = Native.ToCount(holeColumn, nameof(holeColumn));
        var next = Fill<TumiTetrominoPosition>(scratch, (to, storage, size) =>
            Native.GuidelineSimulate(Write(scratch), scratch.Sized(placement.Raw), hole, done, to, storage, size));
        return new(*done, Read(next));
    }

    /// <summary>A copy that shares nothing that can change.</summary>
    public TetrominoPosition Clone()
    {
        using var scratch = Scratch.Borrow();
        return Read(Write(scratch));
    }

    /// <summary>The text of a position file, which <c>tumi think</c> reads.</summary>
    public override string ToString()
    {
        using var scratch = Scratch.Borrow();
        return Native.TetrominoFormatPosition(Write(scratch));
    }

    internal static TetrominoPosition OfSeat(SafeHandle game, uint seat)
    {
        using var scratch = Scratch.Borrow();
        return Read(Fill<TumiTetrominoPosition>(scratch, (to, storage, size) => Native.TetrominoGamePosition(game, seat, to, storage, size)));
    }

    internal override Position<TetrominoMove> Copy() => Clone();

    internal override void Decide(Scratch scratch, SafeHandle ai, TumiLimits* limits, TumiDecision* made, TetrominoMove* moves) =>
        Native.TetrominoDecide(ai, Write(scratch), limits, made, (TumiTetrominoMove*)moves, MoveSize, (uint)MostMoves);

    internal override string Snapshot(Scratch scratch, SafeHandle ai) => Native.TetrominoSnapshot(ai, Write(scratch));

    internal override string FormatSnapshot(Scratch scratch, TumiDecision* made, TetrominoMove* moves, TumiExplanation* reasons) =>
        Native.TetrominoFormatSnapshot(Write(scratch), made, (TumiTetrominoMove*)moves, MoveSize, reasons, (uint)sizeof(TumiExplanation));

    internal override string IgnoredRules(Scratch scratch, string honoured) => Native.TetrominoIgnoredRules(Write(scratch), honoured);

    private protected override void ListMoves(Scratch scratch, TetrominoMove* moves, uint* count) =>
        Native.TetrominoListMoves(Write(scratch), (TumiTetrominoMove*)moves, MoveSize, (uint)MostMoves, count);

    private protected override bool FindKeys(Scratch scratch, int index, byte* keys, uint capacity, uint* count) =>
        Native.TetrominoKeys(Write(scratch), index, keys, capacity, count);

    private static TetrominoPosition ParseBytes(byte[] file)
    {
        using var scratch = Scratch.Borrow();
        return Read(Fill<TumiTetrominoPosition>(scratch, (to, storage, size) =>
        {
            fixed (byte* bytes = file)
            {
                return Native.TetrominoParsePosition(bytes, (uint)file.Length, to, storage, size);
            }
        }));
    }

    internal TumiTetrominoPosition* Write(Scratch scratch)
    {
        var to = scratch.Sized(raw);
        to->board = scratch.Sized(board.Raw);
        to->rules = Rules is null ? null : Rules.Write(scratch);
        to->held_piece = (uint)(HeldPiece ?? 0);
        to->flags = Native.WithFlag(to->flags, Native.TETROMINO_HAS_HELD_PIECE, HeldPiece.HasValue);
        to->flags = Native.WithFlag(to->flags, Native.TETROMINO_HAS_CANDIDATES, Candidates is not null);
        to->queue_count = Native.Fitting(Queue.Count, Native.TETROMINO_MAX_QUEUE, nameof(Queue));
        for (int at = 0; at < to->queue_count; at++)
        {
            to->queue[at] = (byte)Queue[at];
        }
        to->incoming = scratch.Array(Incoming, out to->incoming_size, out to->incoming_count, static (it, _) =>
            new TumiTetrominoIncoming { rows = Native.ToCount(it.Rows, nameof(Incoming)), frames = Native.ToCount(it.Frames, nameof(Incoming)) });
        to->enemies = scratch.Array(Enemies, out to->enemy_size, out to->enemy_count, static (it, room) =>
            new TumiTetrominoEnemy { board = room.Sized(it.Board.Raw), pending_garbage_rows = Native.ToCount(it.PendingGarbageRows, nameof(Enemies)) });
        to->candidates = scratch.Array(Candidates, out to->candidate_size, out to->candidate_count, static (it, _) => it.Raw);
        return to;
    }

    private static TetrominoPosition Read(TumiTetrominoPosition* from)
    {
        bool hasCandidates = (from->flags & Native.TETROMINO_HAS_CANDIDATES) != 0;
        var position = new TetrominoPosition
        {
            raw = *from,
            board = new(*from->board),
            Rules = from->rules is null ? null : new(*from->rules),
            HeldPiece = (from->flags & Native.TETROMINO_HAS_HELD_PIECE) != 0 ? (Piece)from->held_piece : null,
            Candidates = hasCandidates ? [.. new Span<TetrominoPlacement>(from->candidates, (int)from->candidate_count)] : null,
        };
        position.Queue.AddRange(new Span<Piece>(from->queue, (int)from->queue_count).ToArray());
        foreach (var attack in new Span<TumiTetrominoIncoming>(from->incoming, (int)from->incoming_count))
        {
            position.Incoming.Add((Native.ToInt(attack.rows), Native.ToInt(attack.frames)));
        }
        foreach (var enemy in new Span<TumiTetrominoEnemy>(from->enemies, (int)from->enemy_count))
        {
            position.Enemies.Add((new(*enemy.board), Native.ToInt(enemy.pending_garbage_rows)));
        }
        return position;
    }
}
