package hosts;

import static hosts.Expect.*;

import java.nio.file.Paths;
import java.util.OptionalInt;
import sample.Saver;
import tumi.*;

/** The referees and matches. As a program, it plays the match that its arguments name. */
final class Refereeing {
    private static final GameOptions SHORT = GameOptions.DEFAULT.withMaxTurns(20);

    private Refereeing() {}

    /** Stacks every pair in the third column, or throws once there is a puyo. */
    private static final class Tower implements TumiDeciderWithPruning2 {
        final boolean isFragile;

        Tower(boolean isFragile) {
            this.isFragile = isFragile;
        }

        @Override
        public int getMaxPass() {
            return 0;
        }

        @Override
        public void initEvaluator(
                TumiField own, TumiField[] enemies, boolean rensa, int[] jamas, boolean falls,
                int jama) {
            if (isFragile && !own.equals(TumiField.EMPTY)) {
                throw new ArithmeticException("too high");
            }
        }

        @Override
        public boolean prepareEvaluate(
                int pass, int index, TumiField before, TumiField after, Tumi at, byte[][] next) {
            return true;
        }

        @Override
        public long evaluateTumi(
                int index, TumiField before, TumiField after, Tumi at, byte[][] next) {
            return index == PuyoNotation.parsePlacement("3U") ? 1 : 0;
        }
    }

    /** The entry point of the test that holds every language to the same games. */
    public static final class Main {
        private Main() {}

        public static void main(String[] it) {
            GameOptions options = SHORT.withSeed(7).savedIn(Paths.get(it[4]));
            options = it[1].isEmpty() ? options : options.withRules(it[1]);
            MatchResult result =
                    it[0].equals("puyo")
                            ? Match.play(Deciders.open(it[2]), Deciders.open(it[3]), 4, options)
                            : Match.play(
                                    Deciders.openTetromino(it[2]), Deciders.openTetromino(it[3]),
                                    4, options);
            System.out.println(result.wins(0) + " " + result.wins(1) + " " + result.draws());
        }
    }

    public static void aCopyIsAGameOfItsOwn() {
        Game<PuyoPosition, PuyoMove> game = Game.puyo(SHORT.alone());
        try (Game<PuyoPosition, PuyoMove> copy = game.copy()) {
            fails(TumiException.Kind.OUT_OF_ORDER, "not over", game::record);
            while (!game.isOver()) {
                game.step(Driver.decide(new Tower(false), game.position()).best().get());
            }
            same(GameState.Ending.TOP_OUT, game.state().ending());
            same(0, copy.state().moves(0));
            mentions(game.record(), "puyo-solo", "3U");
            PuyoMove move = copy.position().moves().get(0);
            fails(TumiException.Kind.OUT_OF_ORDER, "the game is over", () -> game.step(move));
            refused("seat is 1", () -> copy.position(1));
        }
        game.close();
        game.close();
        closed(game::state);
    }

    public static void inRealTimeOnePlayerGoesOnWhileTheOtherThinks() {
        try (Game<TetrominoPosition, TetrominoMove> game = Game.tetromino(SHORT.withRules("ppt"))) {
            game.play(1, game.position(1).moves().get(0));
            game.runTo(200);
            GameState state = game.state();
            that(state.isToMove(0) && state.isToMove(1) && state.frame() == 200);
            that(state.moves(0) == 0 && state.moves(1) == 1);
            game.resign(0);
            same(OptionalInt.of(1), game.state().winner());
            mentions(game.record(), "resignation");
        }
    }

    public static void aClassPlaysANativeAiAndAnExceptionLosesOneGame() {
        try (PuyoAi ai = Deciders.open("greedy")) {
            MatchResult result = Match.play(ai, new Tower(false), 10, SHORT.oneSided());
            same("10-0, 0 drawn: 100.0% (95% interval 72.2% to 100.0%)", result.toString());
            result = Match.play(new Tower(true), new Saver(), 3, SHORT);
            that(result.wins(1) == 3 && result.forfeits(0) == 3 && result.forfeits(1) == 0);
            mentions(result.records().get(1), "ArithmeticException: too high", "sample.Saver");
            refused("two seats", () -> Match.play(ai, ai, 2, SHORT.alone()));
            refused("pass the last", () -> Match.play(ai, ai, 3, SHORT.withSeed(65535)));
            refused("pops", () -> Match.play(ai, ai, 2, SHORT.withRules("tsu,pops=3")));
        }
    }

    public static void aPairThatIsNotInSightMayBeTwoEmptyCells() {
        byte[][] queue = {{1, 2}, {3, 4}, {0, 0}};
        same(2, new PuyoPosition(TumiField.EMPTY, queue).queue().length);
        engine.TumiField field = new engine.TumiField();
        engine.TumiField after = new engine.TumiField();
        after.cells[12] = new byte[] {2, 3, 0, 0, 0, 0};
        engine.Tumi fallen = new engine.Tumi();
        for (int at = 0; at < 2; at++) {
            fallen.x[at] = at;
            fallen.y[at] = 12;
            fallen.color[at] = (byte) (2 + at);
        }
        try (PuyoAi ai = Deciders.open("rensa-yomi")) {
            engine.AsEngineDecider adapter = new engine.AsEngineDecider(ai);
            long[] scores = new long[2];
            byte[][][] queues = {{{2, 3}, {4, 5}, {0, 0}}, {{2, 3}, {4, 5}}};
            for (int at = 0; at < 2; at++) {
                adapter.initEvaluator(field, new engine.TumiField[0], false, new int[0], false, 0);
                scores[at] = adapter.evaluateTumi(1, field, after, fallen, queues[at]);
            }
            same(scores[1], scores[0]);
        }
    }
}
