namespace Tumi;

/// <summary>A chain that a move fires or builds towards.</summary>
/// <param name="steps">Its length.</param>
/// <param name="points">Its points.</param>
/// <param name="movesAhead">How many pairs come first; 0 if this move fires it.</param>
public readonly struct PlannedChain(int steps, int points, int movesAhead)
{
    /// <summary>Its length.</summary>
    public int Steps { get; } = steps;

    /// <summary>Its points.</summary>
    public int Points { get; } = points;

    /// <summary>How many pairs come first; 0 if this move fires it.</summary>
    public int MovesAhead { get; } = movesAhead;

    internal static PlannedChain? Read(uint flags, uint steps, uint points, uint movesAhead) =>
        (flags & Native.HAS_PLANNED_CHAIN) != 0 ? new(Native.ToInt(steps), Native.ToInt(points), Native.ToInt(movesAhead)) : null;
}

/// <summary>Why a move scores as it does.</summary>
public sealed unsafe class Explanation
{
    private const int PlanSize = 512, NameSize = 64;

    /// <summary>What the AI is trying to do, in one line.</summary>
    public string Plan { get; set; } = "";

    /// <summary>The named parts of the score, in the AI's own unit.</summary>
    public List<(string Name, double Value)> Terms { get; } = [];

    /// <summary>The chain that the move fires or builds towards.</summary>
    public PlannedChain? PlannedChain { get; set; }

    /// <summary>The moves that a native AI's plan rests on, this one first.</summary>
    public IReadOnlyList<string> Moves { get; private set; } = [];

    /// <summary>What a native AI thinks the move worth beside the best one, in a unit such as rows of attack.</summary>
    public double? Worth { get; private set; }

    internal static Explanation? Ask(Handle ai, int index)
    {
        using var scratch = Scratch.Borrow();
        var told = scratch.Sized<TumiExplanation>();
        told->terms = scratch.Room<TumiTerm>(Native.MAX_TERMS);
        (told->term_size, told->term_capacity) = ((uint)sizeof(TumiTerm), Native.MAX_TERMS);
        if (!Native.AiExplain(ai, index, told))
        {
            return null;
        }
        var chain = Tumi.PlannedChain.Read(told->flags, told->chain_steps, told->chain_points, told->chain_moves_ahead);
        var explanation = new Explanation { Plan = Native.Text(told->plan), PlannedChain = chain };
        explanation.Moves = Native.Text(told->moves).Split(' ', StringSplitOptions.RemoveEmptyEntries);
        explanation.Worth = (told->flags & Native.HAS_WORTH) != 0 ? told->worth / 1000.0 : null;
        for (int at = 0; at < Math.Min(told->term_count, told->term_capacity); at++)
        {
            explanation.Terms.Add((Native.Text(told->terms[at].name), told->terms[at].value));
        }
        return explanation;
    }

    internal TumiExplanation Write(Scratch scratch)
    {
        var to = new TumiExplanation { flags = PlannedChain.HasValue ? Native.HAS_PLANNED_CHAIN : 0u };
        var chain = PlannedChain ?? default;
        (to.chain_steps, to.chain_points, to.chain_moves_ahead) = ((uint)chain.Steps, (uint)chain.Points, (uint)chain.MovesAhead);
        Native.WriteText(Plan, to.plan, PlanSize);
        to.terms = scratch.Array(Terms, out to.term_size, out to.term_count, static (term, _) =>
        {
            var written = new TumiTerm { value = term.Value };
            Native.WriteText(term.Name, written.name, NameSize);
            return written;
        });
        to.term_capacity = to.term_count;
        return to;
    }
}
