namespace Tumi;

/// <summary>What fixes a game or a match. The values are checked when one is started.</summary>
public sealed unsafe partial class GameOptions
{
    private TumiGameSetup raw;

    /// <summary>Fixes the pieces and the garbage: 0 to 65535 in Puyo. A match goes on with the next seeds.</summary>
    public ulong Seed { get; set; } = 1;

    /// <summary>A rules spec or file. With one, the tetromino game is a guideline game, and not tetrix.</summary>
    public string? Rules { get; set; }

    /// <summary>Alone: <c>N/M</c> for N nuisance puyos or rows of guideline garbage after every Mth move.</summary>
    public string? Rain { get; set; }

    /// <summary>Whether a match plays each seed once, and not from both sides. That suits Puyo.</summary>
    public bool OneSided { get; set; }

    /// <summary>A folder in which a match saves the record of each game.</summary>
    public string? SaveIn { get; set; }

    internal TumiGameSetup* Write(Scratch scratch, uint game, string? firstPlayer = null, string? secondPlayer = null)
    {
        var setup = scratch.Sized(raw);
        (setup->game, setup->seed) = (game, Seed);
        setup->rules = scratch.Text(Rules);
        setup->rain = scratch.Text(Rain);
        setup->first_player = scratch.Text(firstPlayer);
        setup->second_player = scratch.Text(secondPlayer);
        return setup;
    }
}
