namespace Tumi;

/// <summary>How a game stands at one moment. Seats count from 0.</summary>
public unsafe partial struct GameState
{
    private TumiGameState raw;

    internal GameState(in TumiGameState raw) => this.raw = raw;

    /// <summary>Why the game has stopped.</summary>
    public readonly Ending Ending => (Ending)raw.ending;

    /// <summary>The seat that has won; null in a draw, alone, or before the end.</summary>
    public readonly int? Winner => raw.winner < 0 ? null : raw.winner;

    /// <summary>The first seat that has a move due.</summary>
    public readonly int? ToMove => raw.to_move < 0 ? null : raw.to_move;

    internal readonly int FirstPlayerSeat => (int)raw.first_player_seat;

    /// <summary>Whether a seat has a move due.</summary>
    public readonly bool IsToMove(int seat) => ((raw.due_mask >> Native.Index(seat, 2, nameof(seat))) & 1) != 0;

    /// <summary>The pairs or pieces that a seat has placed.</summary>
    public int Moves(int seat) => Native.ToInt(raw.moves[Native.Index(seat, 2, nameof(seat))]);

    /// <summary>Puyo: the steps of its chain that scored most.</summary>
    public int ChainSteps(int seat) => Native.ToInt(raw.chain_steps[Native.Index(seat, 2, nameof(seat))]);

    /// <summary>The points of that chain, or those of a guideline game.</summary>
    public int Points(int seat) => Native.ToInt(raw.points[Native.Index(seat, 2, nameof(seat))]);

    /// <summary>The tetromino game: the rows that it has removed.</summary>
    public int ClearedRows(int seat) => Native.ToInt(raw.cleared_rows[Native.Index(seat, 2, nameof(seat))]);

    /// <summary>The nuisance puyos or garbage rows that it has made.</summary>
    public int Attacks(int seat) => Native.ToInt(raw.attacks[Native.Index(seat, 2, nameof(seat))]);
}
