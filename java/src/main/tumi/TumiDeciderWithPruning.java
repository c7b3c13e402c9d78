package tumi;

/**
 * A Puyo decider whose every call sees the enemies, but none the nuisance.
 *
 * <p>{@link TumiDeciderWithPruning2} describes the calls and their arguments.
 */
public interface TumiDeciderWithPruning extends TumiDecider {
    /** The last pass, 0 to 63. Passes run from 0 to this number inclusive. */
    int getMaxPass();

    /** Starts a move. */
    void initEvaluator(
            TumiField beforeField, TumiField[] enemyFields, boolean isAnyEnemyDoingRensa);

    /** Whether the candidate survives the pass. */
    boolean prepareEvaluate(
            int pass,
            int tumiIndex,
            TumiField beforeField,
            TumiField afterField,
            Tumi fallenTumi,
            byte[][] nextTumos,
            TumiField[] enemyFields,
            boolean isAnyEnemyDoingRensa);

    /** The candidate's score. Higher is better. */
    long evaluateTumi(
            int tumiIndex,
            TumiField beforeField,
            TumiField afterField,
            Tumi fallenTumi,
            byte[][] nextTumos,
            TumiField[] enemyFields,
            boolean isAnyEnemyDoingRensa);
}
