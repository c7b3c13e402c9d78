package hosts;

import static hosts.Expect.*;
import static hosts.Fixtures.*;

import java.nio.file.Paths;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.*;
import tumi.*;

/** Opening AIs, and the one-call decision. */
final class Deciding {
    private Deciding() {}

    public static void aisDescribeThemselves() {
        that(Deciders.version().matches("\\d+\\.\\d+\\.\\d+.*"));
        same("beam", Deciders.list().get(0).name());
        List<AiInfo> ais = Deciders.list(Paths.get(System.getProperty("troubled")));
        that(ais.get(0).playsPuyo() && ais.get(1).playsPuyo() && !ais.get(2).playsPuyo());
        that(ais.get(2).playsTetromino() && !ais.get(0).playsTetromino());
        try (PuyoAi ai = Deciders.open(troubled("second"))) {
            same("second", ai.info().name());
            List<AiOption> options = ai.info().options().get();
            mentions(options, "panic=none, wait=0, unused=0.25, note=a, b");
            same("destroy", options.get(0).choices().get(8));
            same("Where to panic", options.get(0).help());
            same(Optional.of(1L), options.get(1).max());
            same(Optional.of(-0.5), options.get(2).min());
            that(options.get(2).isWeight() && !options.get(1).isWeight());
            same(AiOption.Kind.TEXT, options.get(3).kind());
        }
    }

    public static void aDecisionRanksEveryMove() {
        try (PuyoAi ai = Deciders.open(troubled("first"))) {
            Decision<PuyoMove> decision = ai.decide(PUYO);
            same(Decision.Outcome.MOVE, decision.outcome());
            same(20, decision.best().get().index());
            same(OptionalLong.of(19), decision.verdicts().get(1).score());
            same("6L pruned in pass 0", decision.verdicts().get(21).toString());
            same(Arrays.asList(1), decision.ignoredPasses());
            same(Key.RIGHT, Collections.min(decision.keys().get()));
            that(!decision.isStopped() && !decision.plannedChain().isPresent());
            same("[one=1.0, half=0.5]", ai.explain(MOVE).get().terms().toString());
        }
    }

    public static void aPlanNamesItsChain() {
        try (PuyoAi ai = Deciders.open(BEAM)) {
            fails(TumiException.Kind.OUT_OF_ORDER, "decide first", () -> ai.explain(MOVE));
            PuyoPosition position = PUYO.withAllowedMask(1);
            PlannedChain chain = ai.decide(position).plannedChain().get();
            that(chain.steps() >= 1 && chain.points() >= 40 * chain.steps());
            same(chain.toString(), ai.explain(MOVE).get().plannedChain().get().toString());
            same("1U", ai.explain(MOVE).get().moves().get(0));
        }
    }

    public static void anAiMayHaveNothingToSay() {
        try (PuyoAi ai = Deciders.open('"' + System.getProperty("clump") + '"')) {
            same(Optional.empty(), ai.explain(ai.decide(PUYO).best().get()));
            same(Optional.empty(),
                 ai.explainTumi(0, FIELD, MOVE.afterField(), MOVE.fallenTumi(), QUEUE));
            that(!ai.info().options().isPresent());
        }
    }

    public static void havingNoGoodMoveIsAnOutcome() throws Exception {
        try (PuyoAi ai = Deciders.open("rensa-yomi")) {
            Decision<PuyoMove> none = ai.decide(PUYO.withAllowedMask(0));
            same(Decision.Outcome.NO_MOVE, none.outcome());
            that(!none.best().isPresent() && !none.keys().isPresent());
            PuyoPosition lost = PuyoPosition.load(Paths.get("positions/puyo/only-fatal.position"));
            same(Decision.Outcome.ONLY_FATAL, ai.decide(lost).outcome());
        }
    }

    public static void limitsStopADecision() {
        CancelToken cancelled = new CancelToken();
        cancelled.cancel();
        Limits[] stopping = {
            Limits.within(Duration.ZERO),
            Limits.within(Duration.ofSeconds(Long.MIN_VALUE)),
            Limits.within(Duration.ofMillis(5)).orUntil(new CancelToken()),
            Limits.until(cancelled),
            Limits.within(Duration.ofHours(1)).orUntil(cancelled)
        };
        try (PuyoAi puyo = Deciders.open(troubled("second,wait=1"));
                TetrominoAi blocks = Deciders.openTetromino(troubled("blocks,wait=1"))) {
            for (Limits limits : stopping) {
                for (Decision<?> it :
                     Arrays.asList(puyo.decide(PUYO, limits), blocks.decide(TETROMINO, limits))) {
                    that(it.isStopped() && it.best().isPresent());
                }
            }
        }
        try (PuyoAi ai = Deciders.open(BEAM)) {
            that(!ai.decide(PUYO, Limits.within(ChronoUnit.FOREVER.getDuration())).isStopped());
        }
    }

    public static void aHostSuppliesItsOwnCandidates() {
        TetrominoCandidate upright = TetrominoCandidate.parse("a2a3a4a5");
        TetrominoCandidate enclosed = TetrominoCandidate.parse("a1b1c1d1");
        TetrominoBoard board = TetrominoBoard.parse("#########./....######");
        List<TetrominoCandidate> offered =
                Arrays.asList(TetrominoCandidate.parse("a3a4a5a6"), enclosed);
        TetrominoPosition position = new TetrominoPosition(board, Piece.parseQueue("I"));
        try (TetrominoAi ai = Deciders.openTetromino("stacker")) {
            Decision<TetrominoMove> decision = ai.decide(position.withCandidates(offered));
            same(1, decision.best().get().index());
            same(enclosed, decision.best().get().candidate());
            same(1, decision.best().get().clearedRows());
            same(Optional.empty(), decision.keys());
            refused("a2a3a4a5", () -> ai.decide(position.withCandidates(Arrays.asList(upright))));
        }
    }

    public static void theLargestPositionCrosses() {
        TetrominoPosition most = TETROMINO
                                         .withEnemies(Collections.nCopies(
                                                 128, new TetrominoEnemy(TETROMINO.board(), 1)))
                                         .withCandidates(Collections.nCopies(
                                                 4096, TetrominoCandidate.parse("g1h1i1j1")));
        try (TetrominoAi ai = Deciders.openTetromino(troubled("blocks"))) {
            same(4096, ai.decide(most).verdicts().size());
            same(4096, Driver.decide(ai, most).verdicts().size());
        }
        same(most.format(), TetrominoPosition.parse(most.format()).format());
    }
}
