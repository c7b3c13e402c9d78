package engine;

import static engine.Convert.toTumi;

/** A Tumi decider, such as a native AI, in the engine's own loop. */
public final class AsEngineDecider implements TumiDeciderWithPruning2 {
    private final tumi.TumiDeciderWithPruning2 inner;

    /** Wraps a decider. */
    public AsEngineDecider(tumi.TumiDeciderWithPruning2 inner) {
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
        inner.initEvaluator(toTumi(own), toTumi(enemies), rensa, jamas, falls, jama);
    }

    @Override
    public boolean prepareEvaluate(
            int pass, int index, TumiField before, TumiField after, Tumi fallen, byte[][] next) {
        return inner.prepareEvaluate(
                pass, index, toTumi(before), toTumi(after), toTumi(fallen), toTumi(next));
    }

    @Override
    public long evaluateTumi(
            int index, TumiField before, TumiField after, Tumi fallen, byte[][] next) {
        return inner.evaluateTumi(
                index, toTumi(before), toTumi(after), toTumi(fallen), toTumi(next));
    }
}
