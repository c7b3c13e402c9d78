using System.Diagnostics;

namespace Tumi.Tests;

/// <summary>What a decision costs in C#, beside the bare C call on structs that are filled once.</summary>
internal static unsafe class Overhead
{
    private const int Rounds = 200, Calls = 200;

    public static void Print(string spec)
    {
        var position = PuyoPosition.Load("positions/puyo/enemy-mid-chain.position");
        using var ai = PuyoAi.Open(spec);
        using var source = new CancellationTokenSource();
        using var scratch = Scratch.Borrow();
        IntPtr opened;
        Native.AiOpen(spec, Native.GAME_PUYO, &opened);
        using var handle = new Handle(opened, Native.tumi_ai_close);
        var given = position.Write(scratch);
        var made = scratch.Sized<TumiDecision>();
        var moves = scratch.Room<TumiPuyoMove>(Native.PUYO_PLACEMENTS);
        Action[] ways =
        [
            () => _ = Native.tumi_puyo_decide(handle, given, null, made, moves, (uint)sizeof(TumiPuyoMove), Native.PUYO_PLACEMENTS, null, 0),
            () => ai.Decide(position),
            () => ai.Decide(position, source.Token),
        ];
        // The quickest of many short rounds is the one that nothing else disturbed.
        var rounds = Enumerable.Range(0, Rounds).Select(_ => Array.ConvertAll(ways, Microseconds)).ToList();
        double Least(int way) => rounds.Min(round => round[way]);
        Console.WriteLine($"bare call {Least(0):0.0} us, Decide {Least(1):0.0} us, with a token {Least(2):0.0} us");
    }

    private static double Microseconds(Action call)
    {
        var watch = Stopwatch.StartNew();
        for (int made = 0; made < Calls; made++)
        {
            call();
        }
        return watch.Elapsed.TotalMilliseconds * 1000 / Calls;
    }
}
