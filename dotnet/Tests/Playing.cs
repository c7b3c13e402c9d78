using static Tumi.Tests.Expect;

namespace Tumi.Tests;

internal static class Playing
{
    private static readonly Place[] Spawn = [new(2, 11), new(2, 12)];

    public static void TheUnitySamplePlaysAGame()
    {
        var game = new PairGame();
        var component = new Samples.PuyoOpponent { Game = game, Ai = "greedy", Options = "think=inline" };
        UnityEngine.MonoBehaviour.Send(component, "OnEnable");
        for (int frame = 0; frame < 5000 && game.Placed < 40; frame++)
        {
            UnityEngine.MonoBehaviour.Send(component, "FixedUpdate");
        }
        That(game.Placed == 40 && game.Points > 0);
        Same((0, 0), (component.Report.Astray, component.Report.Unexpected));
        UnityEngine.MonoBehaviour.Send(component, "OnDisable");
    }

    public static void AFrameMakesNoGarbage()
    {
        using var puyo = new PuyoPlayer("greedy", "think=inline");
        using var tetromino = new TetrominoPlayer("stacker", "think=inline");
        var pairs = PuyoPosition.Load("positions/puyo/enemy-mid-chain.position");
        var pieces = TetrominoPosition.Load("positions/guideline/cancel.position");
        (pieces.Queue[0], pieces.Board) = (Piece.O, new(10, 40));
        pieces.Enemies.Add((pieces.Board, 1));
        Place[] square = [new(4, 19), new(5, 19), new(4, 20), new(5, 20)];
        long before = 0;
        for (int frame = 0; frame < 1000; frame++)
        {
            before = frame == 10 ? GC.GetAllocatedBytesForCurrentThread() : before;
            pairs.Field = PuyoField.From(static (x, y) => x == 0 && y == 0 ? Cell.Red : Cell.Empty);
            puyo.Frame(pairs, Spawn);
            tetromino.Frame(pieces, square);
        }
        Same(before, GC.GetAllocatedBytesForCurrentThread());
        That(puyo.Goal is not null && tetromino.Goal is not null);
    }

    public static void ALentTurnIsCalledAndItsExceptionReachesTheGame()
    {
        using var player = new PuyoPlayer("greedy", "think=inline");
        var position = PuyoPosition.Parse("queue: RG\nallowed: 3R\nfield: ......");
        player.LendTurns((_, _, key, cells) => throw new ArithmeticException($"{key} at {cells[0].Column}"));
        Throws<ArithmeticException>("Turn", () => player.Frame(position, Spawn));

        // In this game the left key turns to the right.
        using var mirrored = new PuyoPlayer("greedy", "think=inline");
        mirrored.LendTurns((_, turns, key, cells) =>
        {
            cells[1] = new(cells[0].Column + 1, cells[0].Row);
            return turns == 0 && key == Key.TurnLeft;
        });
        Same((Key.TurnLeft, "3R"), (mirrored.Frame(position, Spawn), mirrored.Goal.ToString()));
        Throws<ArgumentException>("cell", () => mirrored.Frame(position, Spawn.AsSpan(1)));
    }

    /// <summary>A small game whose pair waits for its keys, and has no kicks.</summary>
    private sealed class PairGame : Samples.IPuyoGame
    {
        private PuyoField field;
        private (int X, int Y) axis = (2, 11), child = (2, 12);

        public int Placed { get; private set; }

        public int Points { get; private set; }

        public Cell CellAt(int column, int row) => field[column, row];

        public Pair PairAt(int place) => new((Cell)(1 + ((Placed + place) * 7 / 3 % 4)), (Cell)(1 + ((Placed + place) * 5 / 2 % 4)));

        public int WaitingNuisance => 0;

        public bool TryGetFalling(out Place axis, out Place child)
        {
            (axis, child) = (new(this.axis.X, this.axis.Y), new(this.child.X, this.child.Y));
            return true;
        }

        public void Press(Key key)
        {
            var (right, up) = (child.X - axis.X, child.Y - axis.Y);
            int shift = key == Key.Left ? -1 : key == Key.Right ? 1 : 0;
            (right, up) = key == Key.TurnRight ? (up, -right) : key == Key.TurnLeft ? (-up, right) : (right, up);
            var moved = (X: axis.X + shift, Y: axis.Y - (key == Key.Down ? 1 : 0));
            if (IsFree(moved.X, moved.Y) && IsFree(moved.X + right, moved.Y + up))
            {
                (axis, child) = (moved, (moved.X + right, moved.Y + up));
            }
            if (key == Key.Drop)
            {
                (field[axis.X, axis.Y], field[child.X, child.Y]) = (PairAt(0).Axis, PairAt(0).Child);
                var chain = field.Simulate(PuyoRules.Tsu);
                (field, Points, axis, child) = (chain.Field, Points + chain.Points, (2, 11), (2, 12));
                Placed++;
            }
        }

        private bool IsFree(int x, int y) => x is >= 0 and < 6 && y is >= 0 and < 13 && field[x, y] == Cell.Empty;
    }
}
