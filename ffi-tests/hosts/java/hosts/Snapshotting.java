package hosts;

import static hosts.Expect.*;
import static hosts.Fixtures.*;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import tumi.*;

/** Snapshots of deciders that Java's driver runs. */
final class Snapshotting {
    private Snapshotting() {}

    /** Prefers the left, and gives one explanation for every move. */
    private static final class Leftist implements TetrominoDecider {
        final Optional<Explanation> reason;

        Leftist(Optional<Explanation> reason) {
            this.reason = reason;
        }

        @Override
        public int getMaxPass() {
            return 0;
        }

        @Override
        public void initEvaluator(TetrominoPosition position) {}

        @Override
        public boolean prepareEvaluate(int pass, TetrominoPosition at, TetrominoCandidate it) {
            return it.column(0) < 5;
        }

        @Override
        public long evaluateTumi(TetrominoPosition at, TetrominoCandidate it) {
            return -it.column(3);
        }

        @Override
        public Optional<Explanation> explainTumi(TetrominoPosition at, TetrominoCandidate it) {
            return reason;
        }
    }

    public static void theTextIsThatOfTheNativeDriver() throws IOException {
        for (String spec : Arrays.asList("rensa-yomi", troubled("second"))) {
            try (PuyoAi ai = Deciders.open(spec)) {
                for (Path file : starters("puyo")) {
                    PuyoPosition position = PuyoPosition.load(file);
                    same(ai.snapshot(position), Driver.snapshot(ai, position));
                }
                PuyoPosition stuck = PUYO.withAllowedMask(0);
                same(ai.snapshot(stuck), Driver.snapshot(ai, stuck));
            }
        }
        try (TetrominoAi ai = Deciders.openTetromino("stacker")) {
            for (Path file : starters("tetrix")) {
                TetrominoPosition position = TetrominoPosition.load(file);
                same(ai.snapshot(position), Driver.snapshot(ai, position));
            }
        }
    }

    public static void aDeciderInJavaExplainsItself() {
        String longName = String.join("", Collections.nCopies(30, "\u7A4D"));
        Explanation why = new Explanation("go left\nchoice: b1").withTerm("left", 0.25);
        why = why.withTerm(longName, -1).withPlannedChain(new PlannedChain(2, 360, 1));
        String text = Driver.snapshot(new Leftist(Optional.of(why)), TETROMINO);
        mentions(text, "a2a3a4a5  0  left=0.25  " + longName.substring(0, 21) + "=-1\n");
        mentions(text, "g1h1i1j1  pruned in pass 0\n", "\nchoice: a2a3a4a5\nplan: go left");
        mentions(text, "chain: steps=2  score=360  moves-ahead=1\n");
        that(!text.contains("\nchoice: b1"));
        that(Driver.snapshot(new Leftist(Optional.empty()), TETROMINO).endsWith(": a2a3a4a5\n"));
        refused("explainTumi is null", () -> Driver.snapshot(new Leftist(null), TETROMINO));
    }

    public static void aStoredSnapshotIsComparedAsPeopleSaveIt() throws IOException {
        Path folder = Files.createTempDirectory("snapshots");
        Path file = Snapshots.beside(folder.resolve("a.b.position"));
        same("a.b.snapshot", file.getFileName().toString());
        String text = Driver.snapshot(new Leftist(Optional.empty()), TETROMINO);
        mentions(failure(file, text), "no snapshot yet", "-Dtumi.accept=true");
        for (String encoding : new String[] {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            Files.write(file, ("\uFEFF" + text.replace("\n", " \r\n") + "\r\n").getBytes(encoding));
            Snapshots.assertUnchanged(file, text);
        }
        String rescored = text.replace("a2a3a4a5  0", "a2a3a4a5  7");
        mentions(failure(file, rescored), "not the choice\n", "\n-  a2a3a4a5  0\n+  a2a3a4a5  7\n");
        mentions(failure(file, text.replace(": a2a3a4a5", ": none")), "a2a3a4a5 -> none");
        refused("no .position file", () -> Snapshots.positionsIn(folder));
        Files.delete(file);
        Files.delete(folder);
    }

    private static String failure(Path file, String snapshot) throws IOException {
        try {
            Snapshots.assertUnchanged(file, snapshot);
        } catch (AssertionError failure) {
            return failure.getMessage();
        }
        throw new AssertionError("the change went unnoticed");
    }
}
