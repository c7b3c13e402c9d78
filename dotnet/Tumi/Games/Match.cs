namespace Tumi;

/// <summary>Matches between any two AIs.</summary>
public static unsafe class Match
{
    /// <summary>Plays the games that <c>tumi versus</c> would, one after the other on this thread. An AI that throws forfeits that game.</summary>
    public static MatchResult Play<TPosition, TMove>(
        Ai<TPosition, TMove> first, Ai<TPosition, TMove> second, int games, GameOptions? options = null)
        where TPosition : Position<TMove>
        where TMove : unmanaged, IMove
    {
        options ??= new();
        using var scratch = Scratch.Borrow();
        var setup = options.Write(scratch, Native.NotNull(first, nameof(first)).GameCode, first.Name, Native.NotNull(second, nameof(second)).Name);
        IntPtr started;
        Native.MatchStart(setup, Native.ToCount(games, nameof(games)), options.OneSided ? Native.MATCH_ONE_SIDED : 0u, options.SaveIn, &started);
        using var match = new Handle(started, Native.tumi_match_free);
        var records = new List<string>();
        for (uint number = 0; number < games; number++)
        {
            Native.MatchGame(match, number, &started);
            using var game = new Game<TPosition, TMove>(started, first.OfSeat);
            while (game.State is { ToMove: int seat } state)
            {
                Move(game, seat, seat == state.FirstPlayerSeat ? first : second);
            }
            Native.MatchAdd(match, game.Handle);
            records.Add(game.Record());
        }
        var totals = scratch.Sized<TumiMatchResult>();
        Native.MatchResult(match, totals);
        return new(*totals, records);
    }

    private static void Move<TPosition, TMove>(Game<TPosition, TMove> game, int seat, Ai<TPosition, TMove> ai)
        where TPosition : Position<TMove>
        where TMove : unmanaged, IMove
    {
        try
        {
            game.Step(ai.Decide(game.Position(seat)).Best);
        }
        catch (Exception thrown)
        {
            Native.GameForfeit(game.Handle, (uint)seat, Native.Cause(thrown));
            // One that has panicked would lose every later game.
            ai.Reload();
        }
    }
}

/// <summary>The totals of a match. Side 0 is the first AI, whichever seat it had.</summary>
public unsafe partial struct MatchResult
{
    private TumiMatchResult raw;

    internal MatchResult(in TumiMatchResult raw, List<string> records) => (this.raw, Records) = (raw, records);

    /// <summary>The record of each game, which <c>tumi replay</c> and the site open.</summary>
    public IReadOnlyList<string> Records { get; }

    /// <summary>The games that a side won.</summary>
    public int Wins(int side) => (int)raw.wins[Native.Index(side, 2, nameof(side))];

    /// <summary>The games that a side lost by failing.</summary>
    public int Forfeits(int side) => (int)raw.forfeits[Native.Index(side, 2, nameof(side))];

    /// <summary>Such as <c>24-16, 0 drawn: 60.0% (95% interval 40.8% to 76.5%)</c>, and any forfeits.</summary>
    public override string ToString() =>
        FormattableString.Invariant($"{Wins(0)}-{Wins(1)}, {Draws} drawn: {Score:0.0%} (95% interval {ScoreLow:0.0%} to {ScoreHigh:0.0%})")
        + (Forfeits(0) + Forfeits(1) > 0 ? $", forfeits {Forfeits(0)}-{Forfeits(1)}" : "");
}
