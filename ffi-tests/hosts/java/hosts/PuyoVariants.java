package hosts;

import static hosts.Expect.*;
import static hosts.Fixtures.*;
import static java.util.Arrays.asList;

import java.util.*;
import tumi.*;

/** Puyo by the host's rules, for hosts and for deciders in Java. */
final class PuyoVariants {
    private static final PuyoRules TSU = PuyoRules.TSU;
    private static final String EIGHT_PAIRS = "RG,BY,RR,GG,BB,YY,RG,BY";

    private PuyoVariants() {}

    /** Knows the size of a group, and writes down what it is shown. */
    private static final class Aware implements TumiDeciderWithPruning2 {
        PuyoPosition context;
        boolean isRensa;
        int pairs;

        @Override
        public List<String> honouredRules() {
            return asList("pop");
        }

        @Override
        public void setContext(PuyoPosition position) {
            context = position;
        }

        @Override
        public int getMaxPass() {
            return 0;
        }

        @Override
        public void initEvaluator(
                TumiField own, TumiField[] enemies, boolean rensa, int[] jamas, boolean falls,
                int jama) {
            isRensa = rensa;
        }

        @Override
        public boolean prepareEvaluate(
                int pass, int index, TumiField before, TumiField after, Tumi at, byte[][] next) {
            pairs = next.length;
            return true;
        }

        @Override
        public long evaluateTumi(
                int index, TumiField before, TumiField after, Tumi at, byte[][] next) {
            return after.simulate(context.rules(), 0).points();
        }
    }

    public static void settersAndSpecsAgree() {
        PuyoRules set = TSU.withPop(3).withRows(10).withHiddenRow(PuyoRules.HiddenRow.LIVE);
        set = set.withSpawnColumn(3).withDeathColumns(3, 4).withClimb(false).withQuickTurn(false);
        set = set.withChainPower(1, 7).withColorBonus(0, 2).withGroupBonus(0, 1, 9);
        set = set.withContinuousOffsetting(true).withDropCapPuyos(PuyoRules.NO_DROP_CAP);
        set = set.withAllClearPuyos(0);
        PuyoRules read =
                PuyoRules.parse(
                        "tsu,pop=3,rows=10,hidden-row=live,spawn=4,death=4+5,climb=no,"
                                + "quick-turn=no,chain-power=1+7,color-bonus=0+2,group-bonus=0+1+9,"
                                + "offsetting=continuous,drop-cap=none,all-clear=0");
        same(read, set);
        same(read.hashCode(), set.hashCode());
        same(facts(read), facts(set));
        same("[3, 10, LIVE, 3, [3, 4], false, false, [1, 7], [0, 2], [0, 1, 9], true, "
                     + "2147483647, 0]",
             facts(read));
        String file = new PuyoPosition(TumiField.EMPTY, QUEUE).withRules(read).format();
        same(read, PuyoPosition.parse(file).rules());
        same(80, TumiField.parse("RRRR..").simulate(read, 0).points());

        same(facts(PuyoRules.parse("tsu")), facts(TSU));
        that(!TSU.equals(TSU.withColors(1, 2, 3)));
        same("tsu,spawn=5", PuyoRules.parse("tsu").withSpawnColumn(4).toString());
        same("tsu,spawn=1,death=1+2", TSU.withDeathColumns(0, 1).withSpawnColumn(0).toString());

        PuyoRules host = TSU.withHiddenRow(PuyoRules.HiddenRow.FATAL).withMoveFrames(150);
        host = host.withSpawnSide(PuyoRules.SpawnSide.RIGHT).with("turn-keys", "left");
        String spec = "tsu,hidden-row=fatal,spawn-side=right,turn-keys=left,move-frames=150";
        same(PuyoRules.parse(spec), host);
        same(new int[] {2, 3}, host.deathColumns());
        same(PuyoRules.Clock.FRAMES, host.clock());
        same(PuyoRules.NONE, host.stepFrames());
        same("turns", TSU.withClock(PuyoRules.Clock.TURNS).get("clock"));
    }

    public static void badRulesAreRefusedByName() {
        refused("pop must be a whole number from 2 to 6, not \"260\"", () -> TSU.withPop(260));
        refused("0 to 999, joined by +, not \"0+1000\"", () -> TSU.withChainPower(0, 1000));
        refused("color-bonus must be 1 to 5", () -> TSU.withColorBonus(new int[6]));
        refused("group-bonus must be 1 to 24", TSU::withGroupBonus);
        refused("pops", () -> PuyoRules.parse("tsu,pops=3"));
        PuyoRules contradiction = TSU.withDeathColumns(0);
        mentions(contradiction, "invalid rules", "death");
        refused("death", () -> PUYO.withRules(contradiction).moves());
        refused("9 pairs", () -> new PuyoPosition(FIELD, new byte[9][2]));
    }

    public static void movesFollowTheRulesThePaceAndTheHostsLandings() {
        int beyond = PuyoNotation.parsePlacement("6U");
        PuyoPosition tsu = new PuyoPosition(ofHeights(0, 11, 0, 12, 0, 0), QUEUE);
        PuyoPosition walled = tsu.withRules(TSU.withClimb(false));
        same(10, walled.moves().size());
        that(!new FallingPair(tsu, 2, 11, PuyoMove.Side.UP).keysTo(beyond).isEmpty());
        that(new FallingPair(walled, 2, 11, PuyoMove.Side.UP).keysTo(beyond).isEmpty());

        PuyoPosition own = walled.withLandings((x, side) -> x == 5 && side == PuyoMove.Side.UP);
        same(OptionalInt.of(1 << beyond), PuyoPosition.parse(own.format()).landingMask());
        that(walled.withLandingMask(0).moves().isEmpty());
        try (PuyoAi ai = Deciders.open(BEAM)) {
            for (Decision<PuyoMove> decision : asList(ai.decide(own), Driver.decide(ai, own))) {
                same(beyond, decision.best().get().index());
                same(Optional.empty(), decision.keys());
                that(decision.ignoredRules().isEmpty());
            }
        }

        PuyoPosition hurried = new PuyoPosition(ofHeights(9, 9, 0, 9, 9, 9), QUEUE);
        hurried = PuyoPosition.parse(hurried.withPace(100, 200).format());
        same(asList(100, 200), asList(hurried.rowMillis(), hurried.keyMillis()));
        same(0, new FallingPair(hurried, 2, 11, PuyoMove.Side.UP).reachableMask() >> beyond & 1);
        that(hurried.moves().size() < 22);
    }

    public static void aDeciderInJavaSeesTheRulesAndDeclaresItsOwn() {
        PuyoPosition position =
                new PuyoPosition(FIELD, PuyoNotation.parseQueue(EIGHT_PAIRS))
                        .withRules(TSU.withPop(5))
                        .withEnemies(asList(new PuyoEnemy(TumiField.parse("BBBB.."))));
        Aware aware = new Aware();
        Decision<PuyoMove> decision = Driver.decide(aware, position);
        same(OptionalLong.of(0), decision.verdicts().get(0).score());
        same(asList(8, 3, false), asList(aware.context.queue().length, aware.pairs, aware.isRensa));
        same(asList(), decision.ignoredRules());
        position = position.withRules(TSU.withPop(5).withClimb(false));
        same(asList("climb"), Driver.decide(aware, position).ignoredRules());

        try (PuyoAi old = Deciders.open('"' + System.getProperty("clump") + '"');
                PuyoAi beam = Deciders.open(BEAM)) {
            same(asList("pop", "climb"), old.decide(position).ignoredRules());
            same(asList("*"), beam.info().honouredRules());
            same(beam.decide(position).toString(), Driver.decide(beam, position).toString());
        }
    }

    private static TumiField ofHeights(int... heights) {
        return TumiField.from(
                (x, y) -> y < heights[x] ? TumiField.NUISANCE : 0, RowOrder.upFrom(0),
                CellCodes.TUMI);
    }

    private static String facts(PuyoRules it) {
        Object[] facts = {
            it.pop(), it.rows(), it.hiddenRow(), it.spawnColumn(), it.deathColumns(), it.canClimb(),
            it.canQuickTurn(), it.chainPower(), it.colorBonus(), it.groupBonus(),
            it.hasContinuousOffsetting(), it.dropCapPuyos(), it.allClearPuyos()
        };
        return Arrays.deepToString(facts);
    }
}
