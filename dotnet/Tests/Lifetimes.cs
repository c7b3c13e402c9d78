using System.Diagnostics;
using static Tumi.Tests.Expect;

namespace Tumi.Tests;

internal static class Lifetimes
{
    private static PuyoPlayer? abandoned;

    public static void MemoryIsFlatOverAHundredThousandDecisions()
    {
        // The least that malloc hands out, lost once a decision, would come to twice this.
        const long MostGrowth = 1_600_000;
        using var ai = PuyoAi.Open("greedy,plies=1");
        using var source = new CancellationTokenSource();
        var position = PuyoPosition.Parse("queue: RG\nallowed: 3U\nfield: ......");
        long Resident(int decisions)
        {
            for (int made = 0; made < decisions; made++)
            {
                ai.Decide(position, source.Token);
                if (made % 1000 == 999)
                {
                    GC.Collect();
                }
            }
            return Process.GetCurrentProcess().WorkingSet64;
        }
        // A leak shows in both stretches, and the runtime's own late compiling in one.
        long before = Resident(20_000), between = Resident(100_000), growth = Math.Min(between - before, Resident(100_000) - between);
        Console.WriteLine($"100,000 decisions grew the process by {growth / 1000} kB");
        That(before > 0 && growth < MostGrowth);
    }

    /// <summary>Unity reloads scripts by unloading a domain, and the native library stays. Only Mono has domains.</summary>
    public static void UnloadingTheScriptsFreesWhatTheyLeftOpen()
    {
        if (Type.GetType("Mono.Runtime") is null)
        {
            return;
        }
        static int ThreadsAfter(int reloads)
        {
            for (int reload = 0; reload < reloads; reload++)
            {
                var scripts = AppDomain.CreateDomain("scripts");
                scripts.ExecuteAssembly(typeof(Lifetimes).Assembly.Location, ["abandon"]);
                AppDomain.Unload(scripts);
            }
            return Directory.GetDirectories("/proc/self/task").Length;
        }
        That(ThreadsAfter(1) + 2 >= ThreadsAfter(8));
    }

    internal static void AbandonAThinkingPlayer()
    {
        abandoned = new PuyoPlayer("beam,width=2000,guesses=24");
        abandoned.LendTurns((_, _, _, _) => false);
        abandoned.Frame(PuyoPosition.Parse("queue: RG,BY\nfield: R....."), [new(2, 11), new(2, 12)]);
    }
}
