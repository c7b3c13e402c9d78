namespace Tumi;

/// <summary>What the deciders of both games have.</summary>
public interface IDecider
{
    /// <summary>The keys of a rules spec that it takes into account, such as <c>pop,spawn</c>; <c>*</c> for all.</summary>
    string HonouredRules => "";

    /// <summary>The last pass, 0 to 63. Passes run from 0 to this number inclusive.</summary>
    int GetMaxPass() => 0;
}

/// <summary>A decider's calls, bound to one position.</summary>
internal sealed class Calls<TMove>(IDecider decider, Action start, Func<int, TMove, bool> prepare, Func<TMove, long> evaluate, Func<TMove, Explanation?> explain)
{
    public Func<int, TMove, bool> Prepare => prepare;

    public Func<TMove, long> Evaluate => evaluate;

    public Func<TMove, Explanation?> Explain => explain;

    /// <summary>Starts the move, and gives the last pass.</summary>
    public int Start()
    {
        start();
        return decider.GetMaxPass();
    }
}

/// <summary>Makes the calls that libtumi asks for, so that native code never calls a decider in C# back.</summary>
internal static unsafe class Driver
{
    public static Decision<TMove> Decide<TMove>(Calls<TMove> calls, Position<TMove> position) where TMove : unmanaged, IMove
    {
        TMove[] ranked = Judge(calls, position, out _);
        return new(ranked, ranked.Length > 0 ? position.Keys(ranked[0]) : null, null, isStopped: false);
    }

    public static string Snapshot<TMove>(Calls<TMove> calls, Position<TMove> position) where TMove : unmanaged, IMove
    {
        TMove[] moves = [.. Judge(calls, position, out ulong ignoredPasses).OrderBy(move => move.Index)];
        using var scratch = Scratch.Borrow();
        var made = scratch.Sized(new TumiDecision { move_count = (uint)moves.Length, ignored_passes = ignoredPasses });
        var reasons = scratch.Array([.. moves], out _, out _, (TMove move, Scratch room) =>
            move.Score is null ? default : calls.Explain(move)?.Write(room) ?? default);
        fixed (TMove* first = moves)
        {
            return position.FormatSnapshot(scratch, made, first, reasons);
        }
    }

    /// <summary>The legal moves with their verdicts, from best to worst.</summary>
    private static TMove[] Judge<TMove>(Calls<TMove> calls, Position<TMove> position, out ulong ignoredPasses) where TMove : unmanaged, IMove
    {
        TMove[] moves = position.Moves();
        int last = moves.Length > 0 ? calls.Start() : 0, pass;
        using var scratch = Scratch.Borrow();
        long* answers = scratch.Room<long>(moves.Length * (Native.MAX_PASS + 2));
        uint* places = scratch.Room<uint>(moves.Length);
        ulong ignored;
        for (uint answered = 0, count; Native.NextCalls((uint)moves.Length, last, answers, answered, &pass, &ignored, places, &count) && pass >= 0;)
        {
            foreach (uint at in new Span<uint>(places, (int)count))
            {
                // The last call about a move gives its verdict.
                if (pass <= last)
                {
                    answers[answered++] = calls.Prepare(pass, moves[at]) ? 1 : 0;
                    Mark(ref moves[at], Native.VERDICT_PRUNED, pass, 0);
                }
                else
                {
                    Mark(ref moves[at], Native.VERDICT_SCORED, 0, answers[answered++] = calls.Evaluate(moves[at]));
                }
            }
        }
        ignoredPasses = ignored;
        return [.. new Span<uint>(places, moves.Length).ToArray().Select(at => moves[at])];
    }

    private static void Mark<TMove>(ref TMove move, uint verdict, int pass, long score) where TMove : unmanaged
    {
        fixed (TMove* place = &move)
        {
            // The moves of both games start with these members.
            var raw = (TumiTetrominoMove*)place;
            (raw->verdict, raw->pruned_in_pass, raw->score) = (verdict, (uint)pass, score);
        }
    }
}
