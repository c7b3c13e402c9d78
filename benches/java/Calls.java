import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.IntSupplier;
import tumi.*;

/**
 * The Java column of the table of interfaces. Its arguments are a guideline and a Puyo position.
 * With none, it serves an AI that does nothing.
 */
public final class Calls implements TumiDeciderWithPruning2 {
    private static final int CALLS = 1000;
    private static final int WARM_UP_ROUNDS = 20;
    private static final int ROUNDS = 7;

    public static void main(String[] texts) {
        if (texts.length == 0) {
            Deciders.serve(new Calls());
            return;
        }
        TetrominoPosition guideline = TetrominoPosition.parse(texts[0]);
        PuyoPosition puyo = PuyoPosition.parse(texts[1]);
        try (TetrominoAi spinner = Deciders.openTetromino("spinner,level=1");
                PuyoAi beam = Deciders.open("beam,level=1");
                Player<PuyoPosition> player = Player.puyo("beam,level=1", "think=inline,steer=host")) {
            time(once(guideline::moves));
            time(once(() -> spinner.decide(guideline).best()));
            time(once(() -> beam.decide(puyo).best()));
            time(() -> playAlone(beam));
            time(once(() -> player.frame(puyo, 11, 2, 12, 2)));
        }
    }

    @Override
    public int getMaxPass() {
        return 0;
    }

    @Override
    public void initEvaluator(
            TumiField field, TumiField[] enemies, boolean isRensa, int[] jamas, boolean falls, int jama) {}

    @Override
    public boolean prepareEvaluate(
            int pass, int index, TumiField before, TumiField after, Tumi at, byte[][] next) {
        return true;
    }

    @Override
    public long evaluateTumi(int index, TumiField before, TumiField after, Tumi at, byte[][] next) {
        return 0;
    }

    private static int playAlone(PuyoAi ai) {
        try (Game<PuyoPosition, PuyoMove> game = Game.puyo(GameOptions.DEFAULT.alone().withMaxTurns(100))) {
            int moves = 0;
            for (; !game.isOver(); moves++) {
                game.step(ai.decide(game.position()).best().get());
            }
            return moves;
        }
    }

    private static IntSupplier once(Runnable call) {
        return () -> {
            call.run();
            return 1;
        };
    }

    /** Prints the median CPU microseconds of each of the things that a call says it has done. */
    private static void time(IntSupplier call) {
        double[] rounds = new double[WARM_UP_ROUNDS + ROUNDS];
        for (int round = 0; round < rounds.length; round++) {
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            int done = 0;
            while (done < CALLS) {
                done += call.getAsInt();
            }
            long end = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            rounds[round] = (end - start) / 1000.0 / done;
        }
        Arrays.sort(rounds, WARM_UP_ROUNDS, rounds.length);
        System.out.println(rounds[WARM_UP_ROUNDS + ROUNDS / 2]);
    }
}
