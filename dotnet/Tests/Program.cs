using System.Globalization;
using System.Reflection;

namespace Tumi.Tests;

/// <summary>With no argument it runs every check. Start it in the repository's root.</summary>
internal static class Program
{
    private static int Main(string[] arguments)
    {
        switch (arguments)
        {
            case ["serve"]:
                Server.Serve(
                    options => PuyoAi.Of(new Stacker(int.Parse(options["column"], CultureInfo.InvariantCulture))),
                    "column=2 0..5 Where it stacks");
                return 0;
            case ["match", var game, var rules, var first, var second, var folder]:
                var options = new GameOptions { Seed = 7, MaxTurns = 20, Rules = rules == "" ? null : rules, SaveIn = folder };
                Console.WriteLine(game == "puyo"
                    ? Match.Play(PuyoAi.Open(first), PuyoAi.Open(second), 4, options)
                    : Match.Play(TetrominoAi.Open(first), TetrominoAi.Open(second), 4, options));
                return 0;
            case ["snapshots", var folder]:
                Deciding.StoreSnapshots(folder);
                return 0;
            case ["abandon"]:
                Lifetimes.AbandonAThinkingPlayer();
                return 0;
            case ["calls", var guideline, var puyo]:
                Calls.Print(TetrominoPosition.Parse(guideline), PuyoPosition.Parse(puyo));
                return 0;
        }
        Type[] groups = [typeof(Values), typeof(Deciding), typeof(Playing), typeof(Refereeing), typeof(Lifetimes)];
        var checks = groups.SelectMany(group => group.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToList();
        int failed = checks.Count(check => !Passes(check));
        Console.WriteLine($"{checks.Count - failed} passed, {failed} failed");
        return failed == 0 ? 0 : 1;
    }

    private static bool Passes(MethodInfo check)
    {
        try
        {
            check.Invoke(null, null);
            return true;
        }
        catch (TargetInvocationException failure)
        {
            Console.Error.WriteLine($"FAILED {check.Name}: {failure.InnerException}");
            return false;
        }
    }
}
