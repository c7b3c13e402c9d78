import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import tumi.Deciders;
import tumi.PuyoAi;
import tumi.PuyoMove;
import tumi.PuyoNotation;
import tumi.PuyoPosition;
import tumi.TumiField;

/**
 * Times a whole move through the mirrored calls, for the AI whose spec is the argument.
 *
 * <p>The time includes libtumi's checks and the AI itself, so a back end adds less than it.
 */
public final class Overhead {
    private static final int MOVES = 10_000;
    private static final int WARM_UP_ROUNDS = 5;
    private static final int ROUNDS = 9;

    private final TumiField field = TumiField.parse(".GB.../RRGB../RGYBYY");
    private final TumiField[] enemies = {field};
    private final int[] jamas = {0};
    private final byte[][] queue = PuyoNotation.parseQueue("RY,GB,BB");
    private final List<PuyoMove> moves = new PuyoPosition(field, queue).moves();

    private Overhead() {}

    public static void main(String[] arguments) {
        try (PuyoAi ai = Deciders.open(arguments[0])) {
            Overhead bench = new Overhead();
            double[] rounds = new double[WARM_UP_ROUNDS + ROUNDS];
            Arrays.setAll(rounds, round -> bench.microsPerMove(ai));
            Arrays.sort(rounds, WARM_UP_ROUNDS, rounds.length);
            System.out.printf(
                    "%s on Java %s: %.1f CPU microseconds a move of %d calls (%.1f to %.1f)%n",
                    Deciders.backEnd(),
                    System.getProperty("java.specification.version"),
                    rounds[WARM_UP_ROUNDS + ROUNDS / 2],
                    bench.move(ai),
                    rounds[WARM_UP_ROUNDS],
                    rounds[rounds.length - 1]);
        }
    }

    private double microsPerMove(PuyoAi ai) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        for (int done = 0; done < MOVES; done++) {
            move(ai);
        }
        long end = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        return (end - start) / 1000.0 / MOVES;
    }

    /** Gives the number of calls. No candidate is dropped, as in the worst case. */
    private int move(PuyoAi ai) {
        ai.initEvaluator(field, enemies, false, jamas, false, 0);
        int lastPass = ai.getMaxPass();
        for (int pass = 0; pass <= lastPass; pass++) {
            for (PuyoMove it : moves) {
                ai.prepareEvaluate(
                        pass, it.index(), field, it.afterField(), it.fallenTumi(), queue);
            }
        }
        for (PuyoMove it : moves) {
            ai.evaluateTumi(it.index(), field, it.afterField(), it.fallenTumi(), queue);
        }
        return 2 + (lastPass + 2) * moves.size();
    }
}
