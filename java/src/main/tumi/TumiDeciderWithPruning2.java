package tumi;

/**
 * A Puyo decider that hears of the enemies and the nuisance once a move.
 *
 * <p>{@link Driver} describes the order of the calls. An engine may also make them itself.
 */
public interface TumiDeciderWithPruning2 extends TumiDecider {
    /** The last pass, 0 to 63. Passes run from 0 to this number inclusive. */
    int getMaxPass();

    /**
     * Starts a move.
     *
     * @param beforeField the player's field, the same in every call of the move
     * @param enemyFields up to 16 fields, which may be caught mid-chain
     * @param isAnyEnemyDoingRensa whether some enemy's chain is running
     * @param enemyJamas the nuisance due to each enemy, in score points (70 a puyo, as a rule)
     * @param nextFallMyJama whether some of {@code myJama} falls after this move
     * @param myJama the nuisance due to the player, in score points
     */
    void initEvaluator(
            TumiField beforeField,
            TumiField[] enemyFields,
            boolean isAnyEnemyDoingRensa,
            int[] enemyJamas,
            boolean nextFallMyJama,
            int myJama);

    /** Whether the candidate survives the pass. See {@link #evaluateTumi} for the arguments. */
    boolean prepareEvaluate(
            int pass,
            int tumiIndex,
            TumiField beforeField,
            TumiField afterField,
            Tumi fallenTumi,
            byte[][] nextTumos);

    /**
     * The candidate's score. Higher is better.
     *
     * @param tumiIndex the host's number for the candidate, 0 to 21
     * @param beforeField the field that {@link #initEvaluator} was given
     * @param afterField the field with the pair landed; under {@link Driver} nothing has popped yet
     * @param fallenTumi the pair at rest on {@code beforeField}
     * @param nextTumos the pair being placed and up to two more, each as {@code {axis, child}}
     */
    long evaluateTumi(
            int tumiIndex,
            TumiField beforeField,
            TumiField afterField,
            Tumi fallenTumi,
            byte[][] nextTumos);
}
