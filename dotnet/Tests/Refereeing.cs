using static Tumi.Tests.Expect;

namespace Tumi.Tests;

internal static class Refereeing
{
    public static void ACloneIsAGameOfItsOwn()
    {
        var game = Referee.Puyo(new() { Seats = 1 });
        using var copy = game.Clone();
        Throws<InvalidOperationException>("not over", () => game.Record());
        while (!game.IsOver)
        {
            game.Step(PuyoAi.Of(new Stacker(2)).Decide(game.Position()).Best);
        }
        Same((Ending.TopOut, 0), (game.State.Ending, copy.State.Moves(0)));
        Mentions(game.Record(), "puyo-solo", "3U");
        Throws<ArgumentException>("seat is 1", () => copy.Position(1));
        game.Dispose();
        Throws<ObjectDisposedException>("", () => game.Clone());
    }

    public static void InRealTimeOnePlayerGoesOnWhileTheOtherThinks()
    {
        using var game = Referee.Tetromino(new() { Rules = "ppt" });
        game.Play(1, game.Position(1).Moves()[0]);
        game.RunTo(200);
        Same((true, 200, 0, 1), (game.State.IsToMove(1), game.State.Frame, game.State.Moves(0), game.State.Moves(1)));
        game.Resign(0);
        Same(1, game.State.Winner);
    }

    public static void AClassPlaysANativeAiAndAnExceptionLosesOneGame()
    {
        using var ai = PuyoAi.Open("greedy");
        var result = Match.Play(ai, PuyoAi.Of(new Stacker(2)), 10, new() { OneSided = true });
        Same("10-0, 0 drawn: 100.0% (95% interval 72.2% to 100.0%)", result.ToString());
        result = Match.Play(PuyoAi.Of(new Stacker(5)), ai, 3);
        Same((3, 3, 0), (result.Wins(1), result.Forfeits(0), result.Forfeits(1)));
        Mentions(result.Records[1], "ArithmeticException: too far", "Tumi.Tests.Stacker");
    }
}
