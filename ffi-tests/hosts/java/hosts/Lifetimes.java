package hosts;

import static hosts.Expect.*;
import static hosts.Fixtures.*;

import java.nio.file.*;
import java.util.concurrent.ExecutionException;
import tumi.*;

/** Closed AIs, panicking ones, and reloading. */
final class Lifetimes {
    private static final TumiException.Kind PANICKED = TumiException.Kind.PANICKED;

    private Lifetimes() {}

    public static void aClosedAiThrows() {
        PuyoAi ai = Deciders.open("rensa-yomi");
        Decision<PuyoMove> decision = ai.decide(PUYO);
        ai.close();
        ai.close();
        TumiField after = MOVE.afterField();
        Tumi fallen = MOVE.fallenTumi();
        closed(ai::getMaxPass);
        closed(ai::reload);
        closed(() -> ai.setContext(PUYO));
        closed(() -> ai.initEvaluator(FIELD, NOBODY, false));
        closed(() -> ai.initEvaluator(FIELD, NOBODY, false, new int[0], false, 0));
        closed(() -> ai.prepareEvaluate(0, 0, FIELD, after, fallen, QUEUE));
        closed(() -> ai.prepareEvaluate(0, 0, FIELD, after, fallen, QUEUE, NOBODY, false));
        closed(() -> ai.evaluateTumi(0, FIELD, after, fallen, QUEUE));
        closed(() -> ai.evaluateTumi(0, FIELD, after, fallen, QUEUE, NOBODY, false));
        closed(() -> ai.explainTumi(0, FIELD, after, fallen, QUEUE));
        closed(() -> ai.decide(PUYO));
        closed(() -> ai.decideAsync(PUYO));
        closed(() -> ai.explain(MOVE));
        closed(() -> ai.snapshot(PUYO));
        same("rensa-yomi", ai.info().name());
        that(decision.keys().isPresent());

        TetrominoAi blocks = Deciders.openTetromino("tetrix");
        TetrominoCandidate best = Driver.decide(blocks, TETROMINO).best().get().candidate();
        blocks.close();
        blocks.close();
        closed(blocks::getMaxPass);
        closed(() -> blocks.initEvaluator(TETROMINO));
        closed(() -> blocks.prepareEvaluate(0, TETROMINO, best));
        closed(() -> blocks.evaluateTumi(TETROMINO, best));
        closed(() -> blocks.explainTumi(TETROMINO, best));
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    public static void aRawTypeCannotMixTheGames() {
        try (Ai ai = Deciders.open("rensa-yomi")) {
            refused("does not play", () -> ai.decide(TETROMINO));
            refused("does not play", () -> ai.snapshot(TETROMINO));
        }
    }

    public static void aPanicIsAnException() {
        for (String slot : new String[] {"init", "prepare", "evaluate"}) {
            String message = "trouble in " + slot;
            for (String name : new String[] {"first", "second"}) {
                try (PuyoAi ai = Deciders.open(troubled(name + ",panic=" + slot))) {
                    fails(PANICKED, message, () -> Driver.decide(ai, PUYO));
                    fails(PANICKED, message, () -> ai.decide(PUYO));
                    fails(PANICKED, message, ai::getMaxPass);
                }
            }
            try (TetrominoAi ai = Deciders.openTetromino(troubled("blocks,panic=" + slot))) {
                Throwable cause =
                        thrown(ExecutionException.class, ai.decideAsync(TETROMINO)::get).getCause();
                same(PANICKED, ((TumiException) cause).kind());
                fails(PANICKED, message, () -> Driver.decide(ai, TETROMINO));
            }
        }
        for (String slot : new String[] {"create", "max_pass"}) {
            String spec = troubled("first,panic=" + slot);
            fails(TumiException.Kind.CANNOT_OPEN, "trouble in " + slot, () -> Deciders.open(spec));
        }
        Deciders.open(troubled("first,panic=destroy")).close();
    }

    public static void reloadingRevivesAnAi() {
        try (PuyoAi ai = Deciders.open(troubled("second,panic=explain"))) {
            fails(PANICKED, "trouble in explain", () -> ai.snapshot(PUYO));
            fails(PANICKED, "trouble in explain", () -> Driver.decide(ai, PUYO));
            ai.reload();
            same(20, Driver.decide(ai, PUYO).best().get().index());
        }
    }

    public static void reloadingTakesTheNewLibraryOrKeepsTheOld() throws Exception {
        Path library = Files.createTempFile("ai", ".so");
        Files.delete(library);
        Files.copy(Paths.get(System.getProperty("clump")), library);
        try (PuyoAi ai = Deciders.open('"' + library.toString() + '"')) {
            Files.delete(library);
            fails(TumiException.Kind.CANNOT_OPEN, library.toString(), ai::reload);
            that(ai.decide(PUYO).best().isPresent() && ai.info().name().equals("clump"));
            Files.copy(Paths.get(System.getProperty("troubled")), library);
            ai.reload();
            same("first", ai.info().name());
        } finally {
            Files.delete(library);
        }
    }
}
