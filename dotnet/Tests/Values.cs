using static Tumi.Tests.Expect;

namespace Tumi.Tests;

internal static class Values
{
    public static void AGamesOwnGridsBecomePositions()
    {
        int[,] grid = new int[12, 6];
        (grid[11, 0], grid[11, 1], grid[10, 0]) = (1, 6, 2);
        var position = new PuyoPosition
        {
            Field = PuyoField.From((x, y) => (Cell)grid[11 - y, x], rows: 12),
            Queue = { new(Cell.Red, Cell.Blue) },
            Rules = PuyoRules.Tsu.WithClock(Clock.Turns).WithColors(Cell.Red, Cell.Green, Cell.Blue),
            CommittedPuyos = 6,
            Enemies = { new() { Field = PuyoField.Parse("BBY..."), ChainFramesLeft = 40 } },
        };
        position.Field[5, 0] = Cell.Yellow;
        Mentions(position, "G.....\n  RO...Y", "queue: RB", "committed: 6", "clock=turns", "colors: RGB", "BBY...", "40");

        var board = TetrominoBoard.From(4, 8, (x, y) => y == 0 && x != 2);
        Same("4x8:##.#", board.ToString());
        var after = board.Simulate(new([new(2, 0), new(2, 1), new(2, 2), new(2, 3)]), out int cleared);
        Same((1, "4x8:..#./..#./..#."), (cleared, after.ToString()));
    }

    public static void RulesAgreeWithTheirSpecs()
    {
        var rules = PuyoRules.Tsu.WithDeath(0, 1).WithSpawn(0).WithDropCap(null).WithHiddenRow(HiddenRow.Fatal).WithClimb(false);
        Same("tsu,hidden-row=fatal,spawn=1,death=1+2,climb=no,drop-cap=none", rules.ToString());
        Same((0, "0 1", (int?)null, HiddenRow.Fatal, false), (rules.Spawn, Joined(rules.Death), rules.DropCap, rules.HiddenRow, rules.Climb));
        var chain = PuyoField.Parse("RRR...").Simulate(rules.WithKey("pop", "3"));
        Same((1, 30, "......"), (chain.Steps, chain.Points, chain.Field.ToString()));

        var guideline = GuidelineRules.Parse("ppt").WithKicks(Kicks.SrsPlus).WithAttack(1, 2, 3, 4).WithGarbageCap(9);
        Same("ppt,kicks=srs+,attack=1+2+3+4,garbage-cap=9", guideline.ToString());
        Same("multiplier", GuidelineRules.Parse("tetrio")["combo"]);
    }

    public static void AGuidelineMoveIsPlayedByTheRules()
    {
        var position = new TetrominoPosition
        {
            Board = TetrominoBoard.Parse("10x40:##......../#...######/##.#######"),
            Queue = { Piece.T, Piece.I },
            Rules = GuidelineRules.Parse("ppt"),
            Incoming = { (3, 20) },
            BagMask = 1 << (int)Piece.O,
        };
        var decision = TetrominoAi.Of(new Attacker()).Decide(position);
        Same(("b2c1c2d2+spin", Spin.Full, Key.Drop), (decision.Best.ToString(), decision.Best.Placement.Spin, decision.Keys![^1]));
        var played = position.Simulate(decision.Best.Placement);
        played.Next.Deal(Piece.O);
        Same((3, 1, "I O", TetrominoPosition.FullBag), (played.CancelledRows, played.SentRows, Joined(played.Next.Queue), played.Next.BagMask));

        position.Candidates = [TetrominoPlacement.Parse("h3i3i4j3")];
        Same("h3i3i4j3", Joined(position.Clone().Moves()));
    }

    public static void BadInputNamesItsCause()
    {
        Throws<ArgumentException>("pop must be a whole number from 2 to 6", () => PuyoRules.Tsu.WithPop(9));
        Throws<ArgumentException>("line 1", () => PuyoPosition.Parse("queue: RX"));
        Throws<ArgumentException>("README.md: ", () => PuyoPosition.Load("README.md"));
        Throws<ArgumentException>("NUL", () => PuyoAi.Open("beam\0"));
        Throws<ArgumentException>("spec is NULL", () => PuyoAi.Open(null!));
        Throws<TumiException>("width", () => PuyoAi.Open("beam,width=0"));
        Throws<ArgumentException>("queue", () => new PuyoPosition().Moves());
        Throws<ArgumentOutOfRangeException>("0 to 12", () => new PuyoPosition().Field[0, 13] = Cell.Red);
        Throws<ArgumentOutOfRangeException>("0 to 39", () => new TetrominoPosition().Board[0, 1 << 20] = true);
        Throws<ArgumentOutOfRangeException>("negative", () => new PuyoPosition().PendingPuyos = -1);
        var crowded = new PuyoPosition();
        crowded.Queue.AddRange(Pair.ParseQueue("RG,RG,RG,RG,RG,RG,RG,RG,RG"));
        Throws<ArgumentException>("Queue has 9", () => crowded.Moves());
        var many = new TetrominoPosition { Queue = { Piece.T }, Candidates = [.. new TetrominoPlacement[100_000]] };
        Throws<ArgumentException>("100000", () => many.Moves());
    }
}
