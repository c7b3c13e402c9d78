// Generated: edit the Rust source, then run TUMI_WRITE_HEADER=1 cargo test -p tumi-ffi
#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Tumi;

/// <summary>What a cell of a Puyo field holds.</summary>
public enum Cell : byte
{
    /// <summary>An empty cell.</summary>
    Empty = 0,
    /// <summary>A red puyo.</summary>
    Red = 1,
    /// <summary>A green puyo.</summary>
    Green = 2,
    /// <summary>A blue puyo.</summary>
    Blue = 3,
    /// <summary>A yellow puyo.</summary>
    Yellow = 4,
    /// <summary>A purple puyo.</summary>
    Purple = 5,
    /// <summary>A nuisance puyo.</summary>
    Nuisance = 6,
}

/// <summary>Where the child of a pair is, seen from the axis.</summary>
public enum Side
{
    /// <summary>The child is above the axis. Sides count clockwise quarter turns.</summary>
    Up = 0,
    /// <summary>The child is right of the axis.</summary>
    Right = 1,
    /// <summary>The child is under the axis.</summary>
    Down = 2,
    /// <summary>The child is left of the axis.</summary>
    Left = 3,
}

/// <summary>A tetromino.</summary>
public enum Piece : byte
{
    /// <summary>Four in a line.</summary>
    I = 0,
    /// <summary>The J piece.</summary>
    J = 1,
    /// <summary>The L piece.</summary>
    L = 2,
    /// <summary>The square.</summary>
    O = 3,
    /// <summary>The S piece.</summary>
    S = 4,
    /// <summary>The T piece.</summary>
    T = 5,
    /// <summary>The Z piece.</summary>
    Z = 6,
}

/// <summary>One press of a key.</summary>
public enum Key : byte
{
    /// <summary>None.</summary>
    None = 0,
    /// <summary>Shift one column left.</summary>
    Left = 1,
    /// <summary>Shift one column right.</summary>
    Right = 2,
    /// <summary>Turn clockwise.</summary>
    TurnRight = 3,
    /// <summary>Turn anticlockwise. Tetrix has no such key.</summary>
    TurnLeft = 4,
    /// <summary>Press a turn button twice between two walls, so that the puyos trade cells. Puyo only.</summary>
    QuickTurn = 5,
    /// <summary>Sink one row.</summary>
    Down = 6,
    /// <summary>Go all the way down, and lock.</summary>
    Drop = 7,
    /// <summary>Use the hold box. Tetromino only.</summary>
    Hold = 8,
    /// <summary>Make a half turn. Only some guideline rules have this key.</summary>
    Turn180 = 9,
}

/// <summary>What kind of choice there was.</summary>
public enum Outcome
{
    /// <summary>None.</summary>
    None = 0,
    /// <summary>Some legal move does not lose at once.</summary>
    Move = 1,
    /// <summary>Every legal move loses at once. One is still chosen.</summary>
    OnlyFatal = 2,
    /// <summary>There is no legal move.</summary>
    NoMove = 3,
}

/// <summary>Why a game has stopped.</summary>
public enum Ending
{
    /// <summary>The game goes on.</summary>
    None = 0,
    /// <summary>A player's next piece could not appear.</summary>
    TopOut = 1,
    /// <summary>That happened to both players in one frame.</summary>
    DoubleTopOut = 2,
    /// <summary>A player alone fired a chain that reached the target.</summary>
    Target = 3,
    /// <summary>The turns ran out.</summary>
    Limit = 4,
    /// <summary>A player failed or gave up.</summary>
    Forfeit = 5,
}

/// <summary>What has gone wrong.</summary>
public enum Failure
{
    /// <summary>None.</summary>
    None = 0,
    /// <summary>A pointer is NULL, a value is out of range, or the position cannot occur.</summary>
    InvalidArgument = 1,
    /// <summary>The call needs another one first, such as <c>init_evaluator</c>.</summary>
    OutOfOrder = 2,
    /// <summary>Another call is running on the same instance.</summary>
    Busy = 3,
    /// <summary>The AI panicked or threw, now or earlier. The instance is of no more use.</summary>
    Panicked = 4,
    /// <summary>The AI reported an error of its own, or broke the protocol.</summary>
    Failed = 5,
    /// <summary>The spec, the library or an option is at fault, so there is no new instance.</summary>
    CannotOpen = 6,
    /// <summary>The result does not fit the caller's buffer.</summary>
    BufferTooSmall = 7,
    /// <summary>There is no such thing to give: no explanation, no route, no option of that name.</summary>
    NotAvailable = 8,
}

public partial class PuyoPosition
{
    /// <summary>Nuisance puyos that fall after this move.</summary>
    public int CommittedPuyos { get => Native.ToInt(raw.committed_puyos); set => raw.committed_puyos = Native.ToCount(value, nameof(CommittedPuyos)); }
    /// <summary>Nuisance puyos from an enemy's chain that is still running. They cannot fall yet.</summary>
    public int PendingPuyos { get => Native.ToInt(raw.pending_puyos); set => raw.pending_puyos = Native.ToCount(value, nameof(PendingPuyos)); }
    /// <summary>The player's points that have not yet made a nuisance puyo.</summary>
    public int LeftoverPoints { get => Native.ToInt(raw.leftover_points); set => raw.leftover_points = Native.ToCount(value, nameof(LeftoverPoints)); }
    /// <summary>The milliseconds in which the pair sinks one row. If it is set, and there is no <c>landing_mask</c>, only what the keys reach in time is legal. 0 means that there is no hurry.</summary>
    public int RowMs { get => Native.ToInt(raw.row_ms); set => raw.row_ms = Native.ToCount(value, nameof(RowMs)); }
    /// <summary>The milliseconds from one key press to the next. It needs <c>row_ms</c>.</summary>
    public int KeyMs { get => Native.ToInt(raw.key_ms); set => raw.key_ms = Native.ToCount(value, nameof(KeyMs)); }
}

public partial class PuyoEnemy
{
    /// <summary>Nuisance puyos that fall after its next move.</summary>
    public int CommittedPuyos { get => Native.ToInt(raw.committed_puyos); set => raw.committed_puyos = Native.ToCount(value, nameof(CommittedPuyos)); }
    /// <summary>Nuisance puyos sent to it by a chain that is still running. They cannot fall yet.</summary>
    public int PendingPuyos { get => Native.ToInt(raw.pending_puyos); set => raw.pending_puyos = Native.ToCount(value, nameof(PendingPuyos)); }
    /// <summary>Its points that have not yet made a nuisance puyo.</summary>
    public int LeftoverPoints { get => Native.ToInt(raw.leftover_points); set => raw.leftover_points = Native.ToCount(value, nameof(LeftoverPoints)); }
}

public partial class TetrominoPosition
{
    /// <summary>The rows from the floor to the top of a piece that has just spawned: 22 for a 10x40 board whose pieces enter in the 21st and 22nd rows. 0 means the board's height.</summary>
    public int PlayableRows { get => Native.ToInt(raw.playable_rows); set => raw.playable_rows = Native.ToCount(value, nameof(PlayableRows)); }
    /// <summary>The garbage that rises after this move.</summary>
    public int PendingGarbageRows { get => Native.ToInt(raw.pending_garbage_rows); set => raw.pending_garbage_rows = Native.ToCount(value, nameof(PendingGarbageRows)); }
    /// <summary>How many locks in a row, up to the last, have cleared something.</summary>
    public int Combo { get => Native.ToInt(raw.combo); set => raw.combo = Native.ToCount(value, nameof(Combo)); }
    /// <summary>The pieces locked so far.</summary>
    public int PlacedPieces { get => Native.ToInt(raw.placed_pieces); set => raw.placed_pieces = Native.ToCount(value, nameof(PlacedPieces)); }
    /// <summary>The rows cleared so far.</summary>
    public int ClearedRows { get => Native.ToInt(raw.cleared_rows); set => raw.cleared_rows = Native.ToCount(value, nameof(ClearedRows)); }
    /// <summary>The attacks made so far.</summary>
    public int Attacks { get => Native.ToInt(raw.attacks); set => raw.attacks = Native.ToCount(value, nameof(Attacks)); }
    /// <summary>How many clears in a row, up to the last, have earned the back-to-back bonus.</summary>
    public int BackToBackCount { get => Native.ToInt(raw.back_to_back_count); set => raw.back_to_back_count = Native.ToCount(value, nameof(BackToBackCount)); }
    /// <summary>How many of the full rows on the floor are never cleared. Under guideline rules, all are.</summary>
    public int SolidRows { get => Native.ToInt(raw.solid_rows); set => raw.solid_rows = Native.ToCount(value, nameof(SolidRows)); }
    /// <summary>How many of the lowest rows, solid ones aside, came as garbage.</summary>
    public int GarbageRows { get => Native.ToInt(raw.garbage_rows); set => raw.garbage_rows = Native.ToCount(value, nameof(GarbageRows)); }
    /// <summary>The rows sent to enemies so far, after cancelling.</summary>
    public int SentRows { get => Native.ToInt(raw.sent_rows); set => raw.sent_rows = Native.ToCount(value, nameof(SentRows)); }
    /// <summary>The most boards that a search should look at; 0 for no limit. Unlike a deadline, it gives the same move on every machine.</summary>
    public int NodeBudget { get => Native.ToInt(raw.node_budget); set => raw.node_budget = Native.ToCount(value, nameof(NodeBudget)); }
    /// <summary>The frames since the game began, for rules under which gravity or attacks grow.</summary>
    public int Frame { get => Native.ToInt(raw.frame); set => raw.frame = Native.ToCount(value, nameof(Frame)); }
}

public partial class GameOptions
{
    /// <summary>1 for a game alone. 0 means 2.</summary>
    public int Seats { get => Native.ToInt(raw.seats); set => raw.seats = Native.ToCount(value, nameof(Seats)); }
    /// <summary>The pairs or pieces in sight, the falling one included. 0 means the game's usual number.</summary>
    public int Visible { get => Native.ToInt(raw.visible); set => raw.visible = Native.ToCount(value, nameof(Visible)); }
    /// <summary>The moves of one player after which the game ends. 0 means 1000.</summary>
    public int MaxTurns { get => Native.ToInt(raw.max_turns); set => raw.max_turns = Native.ToCount(value, nameof(MaxTurns)); }
    /// <summary>Puyo: how many colours the queue deals. 0 means 4.</summary>
    public int Colors { get => Native.ToInt(raw.colors); set => raw.colors = Native.ToCount(value, nameof(Colors)); }
    /// <summary>Puyo for two: the second at which margin time starts. 0 means 96.</summary>
    public int MarginSeconds { get => Native.ToInt(raw.margin_seconds); set => raw.margin_seconds = Native.ToCount(value, nameof(MarginSeconds)); }
    /// <summary>Puyo alone: the points of a chain that ends the game. 0 means none.</summary>
    public int TargetPoints { get => Native.ToInt(raw.target_points); set => raw.target_points = Native.ToCount(value, nameof(TargetPoints)); }
}

public partial struct PuyoMove
{
    /// <summary>The length of the chain that it fires at once; 0 if nothing pops.</summary>
    public int ChainSteps => Native.ToInt(raw.chain_steps);
    /// <summary>That chain's points.</summary>
    public int ChainPoints => Native.ToInt(raw.chain_points);
}

public partial struct Chain
{
    /// <summary>How many steps popped; 0 if nothing did.</summary>
    public int Steps => Native.ToInt(raw.steps);
    /// <summary>The points of those steps.</summary>
    public int Points => Native.ToInt(raw.points);
}

public partial struct TetrominoMove
{
    /// <summary>The rows that it clears.</summary>
    public int ClearedRows => Native.ToInt(raw.cleared_rows);
    /// <summary>The rows of attack that it makes, before cancelling.</summary>
    public int AttackRows => Native.ToInt(raw.attack_rows);
}

public partial struct GuidelineLock
{
    /// <summary>The rows removed.</summary>
    public int ClearedRows => Native.ToInt(raw.cleared_rows);
    /// <summary>The rows of attack, before cancelling.</summary>
    public int AttackRows => Native.ToInt(raw.attack_rows);
    /// <summary>The waiting rows that the attack removed.</summary>
    public int CancelledRows => Native.ToInt(raw.cancelled_rows);
    /// <summary>The rows that go on to the opponent.</summary>
    public int SentRows => Native.ToInt(raw.sent_rows);
    /// <summary>The garbage that rose afterwards.</summary>
    public int RisenRows => Native.ToInt(raw.risen_rows);
    /// <summary>The time from this piece's appearance to the next one's, with the fewest key presses.</summary>
    public int Frames => Native.ToInt(raw.frames);
}

public partial struct GameState
{
    /// <summary>The frames of 1/60 second since the start. Tetrix has no clock, and stays at 0.</summary>
    public int Frame => Native.ToInt(raw.frame);
}

public partial struct MatchResult
{
    /// <summary>The games that neither player won.</summary>
    public int Draws => Native.ToInt(raw.draws);
    /// <summary>The first player's share of the points, where a draw is half a win and a seed one sample.</summary>
    public double Score => raw.score;
    /// <summary>The lower end of its 95% interval.</summary>
    public double ScoreLow => raw.score_low;
    /// <summary>The upper end.</summary>
    public double ScoreHigh => raw.score_high;
}

public partial struct PlayerReport
{
    /// <summary>The pieces that have locked.</summary>
    public int Pieces => Native.ToInt(raw.pieces);
    /// <summary>Those that locked elsewhere than the AI chose.</summary>
    public int Astray => Native.ToInt(raw.astray);
    /// <summary>Those for which the AI's answer did not come in time.</summary>
    public int Late => Native.ToInt(raw.late);
    /// <summary>Those after which the board was not what the rules predict.</summary>
    public int Unexpected => Native.ToInt(raw.unexpected);
    /// <summary>The presses that had no effect.</summary>
    public int LostKeys => Native.ToInt(raw.lost_keys);
    /// <summary>The time of a move without a chain or a clear; -1 until it is measured.</summary>
    public int MoveFrames => raw.move_frames;
    /// <summary>The time of a chain step or a clear; -1 until it is measured.</summary>
    public int StepFrames => raw.step_frames;
}
