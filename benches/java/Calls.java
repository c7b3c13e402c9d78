import java.lang.management.ManagementFactory;
import java.util.Arrays;
import tumi.Deciders;
import tumi.PuyoAi;
import tumi.PuyoPosition;
import tumi.TetrominoAi;
import tumi.TetrominoPosition;

/** The Java column of the table of interfaces. Its arguments are a guideline and a Puyo position. */
public final class Calls {
    private static final int CALLS = 1000;
    private static final int WARM_UP_ROUNDS = 10;
    private static final int ROUNDS = 7;

    private Calls() {}

    public static void main(String[] texts) {
        TetrominoPosition guideline = TetrominoPosition.parse(texts[0]);
        PuyoPosition puyo = PuyoPosition.parse(texts[1]);
        try (TetrominoAi spinner = Deciders.openTetromino("spinner,level=1");
                PuyoAi beam = Deciders.open("beam,level=1")) {
            time(guideline::moves);
            time(() -> spinner.decide(guideline).best());
            time(() -> beam.decide(puyo).best());
        }
    }

    /** Prints the median CPU microseconds of a call. */
    private static void time(Runnable call) {
        double[] rounds = new double[WARM_UP_ROUNDS + ROUNDS];
        for (int round = 0; round < rounds.length; round++) {
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            for (int done = 0; done < CALLS; done++) {
                call.run();
            }
            long end = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            rounds[round] = (end - start) / 1000.0 / CALLS;
        }
        Arrays.sort(rounds, WARM_UP_ROUNDS, rounds.length);
        System.out.println(rounds[WARM_UP_ROUNDS + ROUNDS / 2]);
    }
}
