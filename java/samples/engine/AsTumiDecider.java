package engine;

import static engine.Convert.toEngine;

import tumi.Tumi;
import tumi.TumiField;

/** One of the engine's deciders under {@link tumi.Driver}. */
public final class AsTumiDecider implements tumi.TumiDeciderWithPruning2 {
    private final TumiDeciderWithPruning2 inner;

    /** Wraps a decider. */
    public AsTumiDecider(TumiDeciderWithPruning2 inner) {
        this.inner = inner;
    }

    @Override
    public int getMaxPass() {
        return inner.getMaxPass();
    }

    @Override
    public void initEvaluator(
            TumiField own, TumiField[] enemies, boolean rensa, int[] jamas, boolean falls,
            int jama) {
        inner.initEvaluator(toEngine(own), toEngine(enemies), rensa, jamas, falls, jama);
    }

    @Override
    public boolean prepareEvaluate(
            int pass, int index, TumiField before, TumiField after, Tumi fallen, byte[][] next) {
        return inner.prepareEvaluate(
                pass, index, toEngine(before), toEngine(after), toEngine(fallen), toEngine(next));
    }

    @Override
    public long evaluateTumi(
            int index, TumiField before, TumiField after, Tumi fallen, byte[][] next) {
        return inner.evaluateTumi(
                index, toEngine(before), toEngine(after), toEngine(fallen), toEngine(next));
    }
}
