using static Tumi.Tests.Expect;

namespace Tumi.Tests;

internal static class Deciding
{
    private const string Opening = "queue: RG,BY\nRRRGG.";
    private const string Slow = "beam,width=2000,guesses=24";

    public static void AMovePrintsAsTheProgramNamesIt()
    {
        using var ai = PuyoAi.Open("rensa-yomi");
        var position = PuyoPosition.Load("positions/puyo/big-chain-ready.position");
        var decision = ai.Decide(position);
        var best = decision.Best;
        Mentions(ai.Snapshot(position), $"\nchoice: {best.Placement}\n", $"plan: {ai.Explain(best)!.Plan}");
        Same(best.Placement, Placement.Parse(best.ToString()));
        Same(Joined(position.Keys(best)), Joined(decision.Keys));
        Same((Outcome.Move, best.ChainPoints), (decision.Outcome, best.AfterField.Simulate(position.Rules).Points));
        That(decision.PlannedChain?.Steps > 1 && ai.Explain(best)!.Terms.Count > 0);
        using var spinner = TetrominoAi.Open("spinner,level=2");
        var first = spinner.Decide(TetrominoPosition.Load("positions/guideline/t-spin-double.position")).Best;
        That(spinner.Explain(first) is { Worth: not null } plan && plan.Moves[0] == first.ToString());

        position.AllowedMask = 0;
        Same(Outcome.NoMove, ai.Decide(position).Outcome);
        Throws<InvalidOperationException>("no legal move", () => _ = ai.Decide(position).Best);
    }

    public static void ATokenOrABudgetEndsASearchWithItsBestMove()
    {
        using var ai = PuyoAi.Open(Slow);
        var position = PuyoPosition.Parse(Opening);
        using var hurry = new CancellationTokenSource();
        var thinking = ai.DecideAsync(position, hurry.Token);
        position.Queue.Clear();
        hurry.Cancel();
        That(thinking.Result.IsStopped && thinking.Result.Moves.Count == 22);
        That(ai.Decide(PuyoPosition.Parse(Opening), TimeSpan.Zero).IsStopped);
    }

    public static void AClassGetsTheMirroredCalls()
    {
        var position = PuyoPosition.Parse("queue: RG,BY,RR,GG\ncommitted: 2\nfield: ......\nenemy: BBBB..");
        position.Enemies[0].PendingPuyos = 3;
        var stacker = new Stacker(3);
        var ai = PuyoAi.Of(stacker);
        var decision = ai.Decide(position);
        Same("1 True 210 True 140", stacker.Told);
        Mentions(Joined(decision.Moves), "4U 4D 3U 3D 5U 5D 2U 2D 6U 6D 1U 1D 1R 2R");
        Same((0L, 0), (decision.Best.Score, decision.Moves[^1].PrunedInPass));
        Same("stack", ai.Explain(decision.Best)!.Plan);
        Mentions(ai.Snapshot(position), $"4U  0  {new string('積', 21)}=3\n", "pass 1 would have", "choice: 4U\nplan: stack\nchain: steps=2");

        Same("6L", PuyoAi.Of(new Watcher()).Decide(position).Best.ToString());
        position.Rules = position.Rules.WithPop(5);
        position.Enemies[0].IsChaining = null;
        Same("1U", PuyoAi.Of(new Watcher()).Decide(position).Best.ToString());
        Same("pop", Joined(ai.IgnoredRules(position)));
    }

    public static void ASnapshotTestFailsWhenTheChoiceChanges()
    {
        string file = Snapshots.Beside(Path.Combine(Path.GetTempPath(), $"{Guid.NewGuid()}.position"));
        var position = PuyoPosition.Parse(Opening);
        string snapshot = PuyoAi.Of(new Stacker(3)).Snapshot(position);
        Throws<TumiException>("no snapshot yet", () => Snapshots.AssertUnchanged(file, snapshot));
        File.WriteAllText(file, snapshot.Replace("\n", "\r\n"), System.Text.Encoding.Unicode);
        Snapshots.AssertUnchanged(file, snapshot);
        Throws<TumiException>("4U -> 2U", () => Snapshots.AssertUnchanged(file, PuyoAi.Of(new Stacker(1)).Snapshot(position)));
        File.Delete(file);
    }

    /// <summary>Takes each starter position through C# and back, for <c>tumi snapshot</c> to check.</summary>
    internal static void StoreSnapshots(string folder)
    {
        foreach (string game in "puyo tetrix guideline".Split())
        {
            foreach (string file in Snapshots.PositionsIn("positions", game))
            {
                string snapshot = game == "puyo"
                    ? PuyoAi.Open("rensa-yomi").Snapshot(PuyoPosition.Load(file).Clone())
                    : TetrominoAi.Open("stacker").Snapshot(TetrominoPosition.Load(file).Clone());
                Snapshots.AssertUnchanged(Path.Combine(folder, Path.GetRelativePath("positions", Snapshots.Beside(file))), snapshot);
            }
        }
    }
}
