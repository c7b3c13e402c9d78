package hosts;

import static hosts.Expect.*;
import static java.util.Arrays.asList;

import java.lang.reflect.Method;
import java.util.*;
import tumi.*;
import tumi.GuidelineRules.*;

/** The guideline game, for hosts and for deciders in Java. */
final class Guideline {
    private static final String SLOT = "10x40:##......../#...######/##.#######";
    private static final String EVERY_KEY =
            "ppt,kicks=srs+,half-turn=in-place,spins=all,last-kick=never,spawn-row=21,"
                    + "spawn-rise=2,clutch=yes,lock-out=yes,randomizer=uniform,hold=no,previews=3,"
                    + "attack=1+2+3+4,mini-attack=2+3+4+5,spin-attack=3+4+5+6,combo=1+2,"
                    + "back-to-back=2+3,surge=6,perfect-clear=7,perfect-clear-adds=yes,"
                    + "perfect-clear-hard=yes,dig-bonus=8,cancel=no,opener=9,garbage-delay=300,"
                    + "garbage-cap=11,garbage-on-clear=no,messiness=12,move-delay=13,"
                    + "soft-drop-delay=14,hard-drop-delay=15,clear-delay=16+17+18+400,"
                    + "perfect-clear-delay=19,spawn-delay=20,pace=21";

    private Guideline() {}

    /** Takes the largest attack that it is shown. */
    private static final class Greedy implements TetrominoDecider {
        @Override
        public List<String> honouredRules() {
            return asList("guideline");
        }

        @Override
        public int getMaxPass() {
            return 0;
        }

        @Override
        public void initEvaluator(TetrominoPosition position) {}

        @Override
        public boolean prepareEvaluate(int pass, TetrominoPosition at, TetrominoCandidate it) {
            return it.clearedRows() > 0;
        }

        @Override
        public long evaluateTumi(TetrominoPosition at, TetrominoCandidate it) {
            return it.attackRows();
        }
    }

    public static void settersAndSpecsAgree() {
        GuidelineRules set = GuidelineRules.parse("ppt").withKicks(Kicks.SRS_PLUS);
        set = set.withHalfTurn(HalfTurn.IN_PLACE).withSpins(Spins.ALL).withLastKick(LastKick.NEVER);
        set = set.withSpawnRow(21).withSpawnRise(2).withClutch(true).withLockOut(true);
        set = set.withRandomizer(Randomizer.UNIFORM).withHold(false).withPreviews(3);
        set = set.withAttack(1, 2, 3, 4).withMiniAttack(2, 3, 4, 5).withSpinAttack(3, 4, 5, 6);
        set = set.withComboMultiplier(true).withCombo(1, 2).withBackToBack(2, 3).withSurge(6);
        set = set.withPerfectClear(7).withPerfectClearAdds(true).withPerfectClearHard(true);
        set = set.withDigBonus(8).withCancel(false).withOpener(9).withGarbageDelay(300);
        set = set.withGarbageCap(11).withGarbageOnClear(false).withMessiness(12).withMoveDelay(13);
        set = set.withSoftDropDelay(14).withHardDropDelay(15).withClearDelay(16, 17, 18, 400);
        set = set.withPerfectClearDelay(19).withSpawnDelay(20).withPace(21);
        same(GuidelineRules.parse(EVERY_KEY), set);
        GuidelineRules multiplying = GuidelineRules.parse("ppt").withComboMultiplier(true);
        same("ppt,combo=multiplier", multiplying.toString());
        same(GuidelineRules.NONE, GuidelineRules.parse("ppt").garbageCap());

        refused("previews must be", () -> GuidelineRules.parse("ppt").withPreviews(260));
        refused("attack must be 4", () -> GuidelineRules.parse("ppt").withAttack(1, 2, 3));
        refused("the presets are ppt", () -> GuidelineRules.parse("tsu"));
        GuidelineRules plain = GuidelineRules.parse("ppt").withLockOut(LockOut.ANY);
        plain = plain.withSoftDrop(false).withSpawnColumn(SpawnColumn.E).withScore(1, 3, 5, 8);
        same(GuidelineRules.parse("ppt,lock-out=any,soft-drop=no,spawn-column=e,score=1+3+5+8"), plain);
    }

    /** Copying every getter's answer into its setter turns one set of rules into the other. */
    public static void everyGetterTellsItsKey() throws ReflectiveOperationException {
        GuidelineRules source = GuidelineRules.parse(EVERY_KEY);
        GuidelineRules copy = GuidelineRules.parse("ppt");
        for (Method setter : GuidelineRules.class.getMethods()) {
            for (Method getter : GuidelineRules.class.getMethods()) {
                String pattern = "(?i)(has|is)?" + setter.getName().replace("with", "") + "s?";
                if (setter.getName().startsWith("with")
                        && getter.getName().matches(pattern)
                        && Arrays.equals(setter.getParameterTypes(), new Object[] {getter.getReturnType()})) {
                    copy = (GuidelineRules) setter.invoke(copy, getter.invoke(source));
                }
            }
        }
        same(source, copy);
    }

    public static void movesHaveSpinsAttacksAndKeys() {
        TetrominoPosition slot = position("ppt", SLOT, "TI");
        Decision<TetrominoMove> decision = Driver.decide(new Greedy(), slot);
        TetrominoMove best = decision.best().get();
        same("b2c1c2d2+spin", best.toString());
        same(asList(2, 4), asList(best.clearedRows(), best.attackRows()));
        same(asList(), decision.ignoredRules());
        TetrominoPosition noHold = position("ppt,hold=no", SLOT, "TI");
        same(asList("hold"), Driver.decide(new Greedy(), noHold).ignoredRules());
        that(slot.hasHold() && !noHold.hasHold());

        TetrominoPosition empty = position("tetrio", "10x40:..........", "IT");
        TetrominoCandidate upsideDown = TetrominoCandidate.parse("d2e1e2f2+hold");
        Optional<TetrominoMove> move =
                empty.moves().stream().filter(it -> it.candidate().equals(upsideDown)).findAny();
        same(asList(Key.HOLD, Key.TURN_180, Key.DROP), move.flatMap(empty::keys).get());
        for (String spec : asList("stacker", "tetrix")) {
            try (TetrominoAi ai = Deciders.openTetromino(spec)) {
                same(ai.snapshot(slot), Driver.snapshot(ai, slot));
            }
        }
    }

    public static void aMoveIsPlayedByTheRules() {
        TetrominoPosition at =
                position("ppt,pace=100", SLOT, "OTI")
                        .withIncoming(asList(new Incoming(5, 0), new Incoming(2, 500)))
                        .withBag(Piece.parseQueue("SZ"))
                        .withNodeBudget(9);
        GuidelineLock lock = at.simulate(TetrominoCandidate.parse("b2c1c2d2+hold+spin"), 9);
        same(asList(2, 4, 4), asList(lock.clearedRows(), lock.attackRows(), lock.cancelledRows()));
        same(asList(0, 1, 100), asList(lock.sentRows(), lock.risenRows(), lock.frames()));
        that(!lock.isFatal() && !lock.isPerfectClear() && !lock.isBackToBack());
        TetrominoPosition next = lock.next();
        same("10x40:##......../#########.", next.board().toString());
        same("[2 rows in 400 frames]", next.incoming().toString());
        same(asList(1, 9), asList(next.garbageRows(), next.nodeBudget()));
        same(1, next.counters().combo());
        same(Optional.of(Piece.O), next.heldPiece());

        refused("T is not in the bag [S, Z]", () -> next.withDealt(Piece.T));
        same(Optional.of(EnumSet.of(Piece.S)), next.withDealt(Piece.Z).bag());
        TetrominoPosition refilled = next.withDealt(Piece.Z).withDealt(Piece.S);
        same(Piece.parseQueue("IZS"), refilled.queue());
        same(7, refilled.bag().get().size());
        refused("twice", () -> at.withBag(Piece.parseQueue("SS")));
        refused("the bag is impossible", () -> at.withBag(Piece.parseQueue("I")).moves());

        TetrominoCandidate flat = TetrominoCandidate.parse("g2h2i2j2");
        lock = position("jstris", "10x40:######..../##########", "I").simulate(flat, 0);
        that(lock.isPerfectClear() && lock.next().queue().isEmpty());
        same(1, lock.next().solidRows());
        same(10, lock.next().counters().sentRows());
        same(Optional.empty(), lock.next().withDealt(Piece.T).bag());
    }

    public static void everyPartOfAPositionCrosses() {
        TetrominoCounters counters = TetrominoCounters.NONE.withBackToBack(true);
        TetrominoPosition at =
                position("tetrio", SLOT + "/##########", "TI")
                        .withCounters(counters.withBackToBackCount(3).withSentRows(4))
                        .withIncoming(asList(new Incoming(5, 6)))
                        .withBag(Piece.parseQueue("SZ"))
                        .withSolidRows(1)
                        .withGarbageRows(2)
                        .withNodeBudget(7);
        TetrominoPosition read = TetrominoPosition.parse(at.format());
        same(at.format(), read.format());
        same(at.rules(), read.rules());
        same(at.bag(), read.bag());
        same("[5 rows in 6 frames]", read.incoming().toString());
        same(asList(1, 2, 7), asList(read.solidRows(), read.garbageRows(), read.nodeBudget()));
        same(asList(3, 4), asList(read.counters().backToBackCount(), read.counters().sentRows()));
        for (String spec : asList("ppt", "tetrio", "ppt,spawn-row=10,spawn-rise=5")) {
            TetrominoPosition usual = position(spec, SLOT, "T");
            same(usual.format(), usual.withPlayableRows(usual.playableRows()).format());
            same(usual.playableRows(), TetrominoPosition.parse(usual.format()).playableRows());
        }
    }

    public static void aFumenHasThePositionAndThePlan() {
        TetrominoPosition at = position("ppt", SLOT, "TIL").withHold(Piece.S, false);
        List<TetrominoCandidate> plan =
                asList(TetrominoCandidate.parse("b2c1c2d2"), TetrominoCandidate.parse("c1d1e1f1"));
        String link = Fumen.VIEWER + Fumen.format(at, plan);
        Fumen first = Fumen.parse(link, at.rules().get());
        same(at.format(), first.position().format());
        same(Optional.of(plan.get(0)), first.placement());
        same("##........", Fumen.parse(link + "#2").position().board().toString());

        Fumen blank = Fumen.parse("v115@vhAAgH");
        that(!blank.placement().isPresent() && blank.position().queue().isEmpty());
        same("v115@vhAAgH", Fumen.format(blank.position(), Collections.emptyList()));
        same(9, blank.position().withDealt(Piece.O).moves().size());
        refused("fumen", () -> Fumen.parse("v115@vhA"));
    }

    private static TetrominoPosition position(String spec, String rows, String queue) {
        return new TetrominoPosition(TetrominoBoard.parse(rows), Piece.parseQueue(queue))
                .withRules(GuidelineRules.parse(spec));
    }
}
