package engine;

/** An engine's own copy of the interface. It takes the engine's own field and pair. */
public interface TumiDeciderWithPruning2 {
    /** The last pass. */
    int getMaxPass();

    /** Starts a move. */
    void initEvaluator(
            TumiField own, TumiField[] enemies, boolean rensa, int[] jamas, boolean falls,
            int jama);

    /** Whether the candidate survives the pass. */
    boolean prepareEvaluate(
            int pass, int index, TumiField before, TumiField after, Tumi fallen, byte[][] next);

    /** The candidate's score. */
    long evaluateTumi(int index, TumiField before, TumiField after, Tumi fallen, byte[][] next);
}
