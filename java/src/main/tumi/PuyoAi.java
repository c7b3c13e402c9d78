package tumi;

import java.util.Optional;

/**
 * A native Puyo AI. It offers both interfaces, whichever one the AI itself implements.
 *
 * <p>The calls of those interfaces check their arguments. Once the native side has refused or
 * failed one of them, the rest of that move throws too, until the next {@code initEvaluator}.
 */
public final class PuyoAi extends Ai<PuyoPosition, PuyoMove>
        implements TumiDeciderWithPruning, TumiDeciderWithPruning2 {
    PuyoAi(String spec) {
        super(spec, Family.PUYO);
    }

    /**
     * Tells the AI what the interfaces have no argument for: the position's rules, its standing and
     * the state of its enemies. It holds for the move that the next {@code initEvaluator} starts.
     */
    @Override
    public void setContext(PuyoPosition position) {
        Check.notNull(position, "position");
        handle.call(
                (ai, scratch) ->
                        handle.accepted(Slot.SET_CONTEXT.call(ai, position.writeContext(scratch))));
    }

    /**
     * Starts a move from the whole position, in place of {@link #setContext} and {@code
     * initEvaluator}. Only so does the AI see more than three pairs, and the host's own landings.
     */
    public void initPosition(PuyoPosition position) {
        Check.notNull(position, "position");
        handle.call(
                (ai, scratch) -> {
                    Slot.INIT_POSITION.call(ai, position.write(scratch), 0, 0);
                    return handle.started();
                });
    }

    @Override
    public int getMaxPass() {
        return handle.call((ai, scratch) -> handle.maxPass(Slot.MAX_PASS.call(ai)));
    }

    @Override
    public void initEvaluator(
            TumiField beforeField, TumiField[] enemyFields, boolean isAnyEnemyDoingRensa) {
        handle.call(
                (ai, scratch) -> {
                    Slot.INIT.call(
                            new Arguments(ai, scratch)
                                    .field(beforeField, "beforeField")
                                    .enemies(enemyFields, isAnyEnemyDoingRensa)
                                    .toArray());
                    return handle.started();
                });
    }

    @Override
    public void initEvaluator(
            TumiField beforeField,
            TumiField[] enemyFields,
            boolean isAnyEnemyDoingRensa,
            int[] enemyJamas,
            boolean nextFallMyJama,
            int myJama) {
        handle.call(
                (ai, scratch) -> {
                    Slot.INIT2.call(
                            new Arguments(ai, scratch)
                                    .field(beforeField, "beforeField")
                                    .enemies(enemyFields, isAnyEnemyDoingRensa)
                                    .nuisance(enemyJamas, nextFallMyJama, myJama)
                                    .toArray());
                    return handle.started();
                });
    }

    @Override
    public boolean prepareEvaluate(
            int pass,
            int tumiIndex,
            TumiField beforeField,
            TumiField afterField,
            Tumi fallenTumi,
            byte[][] nextTumos,
            TumiField[] enemyFields,
            boolean isAnyEnemyDoingRensa) {
        return handle.call(
                (ai, scratch) -> {
                    Arguments given = new Arguments(ai, scratch).add(pass);
                    given.candidate(tumiIndex, beforeField, afterField, fallenTumi, nextTumos);
                    given.enemies(enemyFields, isAnyEnemyDoingRensa);
                    return handle.survives(Slot.PREPARE.call(given.toArray()));
                });
    }

    @Override
    public boolean prepareEvaluate(
            int pass,
            int tumiIndex,
            TumiField beforeField,
            TumiField afterField,
            Tumi fallenTumi,
            byte[][] nextTumos) {
        return handle.call(
                (ai, scratch) -> {
                    Arguments given = new Arguments(ai, scratch).add(pass);
                    given.candidate(tumiIndex, beforeField, afterField, fallenTumi, nextTumos);
                    return handle.survives(Slot.PREPARE2.call(given.toArray()));
                });
    }

    @Override
    public long evaluateTumi(
            int tumiIndex,
            TumiField beforeField,
            TumiField afterField,
            Tumi fallenTumi,
            byte[][] nextTumos,
            TumiField[] enemyFields,
            boolean isAnyEnemyDoingRensa) {
        return handle.call(
                (ai, scratch) -> {
                    Arguments given = new Arguments(ai, scratch);
                    given.candidate(tumiIndex, beforeField, afterField, fallenTumi, nextTumos);
                    given.enemies(enemyFields, isAnyEnemyDoingRensa);
                    return handle.score(Slot.EVALUATE.call(given.toArray()));
                });
    }

    @Override
    public long evaluateTumi(
            int tumiIndex,
            TumiField beforeField,
            TumiField afterField,
            Tumi fallenTumi,
            byte[][] nextTumos) {
        return handle.call(
                (ai, scratch) -> {
                    Arguments given = new Arguments(ai, scratch);
                    given.candidate(tumiIndex, beforeField, afterField, fallenTumi, nextTumos);
                    return handle.score(Slot.EVALUATE2.call(given.toArray()));
                });
    }

    @Override
    public Optional<Explanation> explainTumi(
            int tumiIndex,
            TumiField beforeField,
            TumiField afterField,
            Tumi fallenTumi,
            byte[][] nextTumos) {
        return handle.call(
                (ai, scratch) -> {
                    Block to = Explanation.room(scratch);
                    Arguments given = new Arguments(ai, scratch);
                    given.candidate(tumiIndex, beforeField, afterField, fallenTumi, nextTumos);
                    long status = Slot.EXPLAIN.call(given.add(to.address).toArray());
                    return Explanation.read(handle.succeeded(status), to);
                });
    }
}
