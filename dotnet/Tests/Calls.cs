using System.Diagnostics;
using System.Globalization;

namespace Tumi.Tests;

/// <summary>The C# column of the table of interfaces.</summary>
internal static class Calls
{
    private const int Count = 1000, WarmUpRounds = 20, Rounds = 7;

    public static void Print(TetrominoPosition guideline, PuyoPosition puyo)
    {
        using var spinner = TetrominoAi.Open("spinner,level=1");
        using var beam = PuyoAi.Open("beam,level=1");
        using var player = new PuyoPlayer("beam,level=1", "think=inline,steer=host");
        Time(() => Math.Sign(guideline.Moves().Length));
        Time(() => spinner.Decide(guideline).Best.Index >= 0 ? 1 : 0);
        Time(() => beam.Decide(puyo).Best.Index >= 0 ? 1 : 0);
        Time(() => PlayAlone(beam));
        Time(() => player.Frame(puyo, [new(2, 11), new(2, 12)]) == default ? 1 : 0);
    }

    private static int PlayAlone(PuyoAi ai)
    {
        using var game = Referee.Puyo(new GameOptions { Seats = 1, MaxTurns = 100 });
        while (!game.IsOver)
        {
            game.Step(ai.Decide(game.Position()).Best);
        }
        return game.State.Moves(0);
    }

    /// <summary>Prints the median microseconds of wall time of each of the things that a call says it has done.</summary>
    private static void Time(Func<int> call)
    {
        // .NET tells CPU time only to 10 ms.
        double Round(int _)
        {
            var (watch, done) = (Stopwatch.StartNew(), 0);
            while (done < Count)
            {
                done += call();
            }
            return watch.Elapsed.TotalMilliseconds * 1000 / done;
        }
        var rounds = Enumerable.Range(0, WarmUpRounds + Rounds).Select(Round).ToList();
        Console.WriteLine(rounds.Skip(WarmUpRounds).OrderBy(it => it).ElementAt(Rounds / 2).ToString(CultureInfo.InvariantCulture));
    }
}
