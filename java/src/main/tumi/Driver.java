package tumi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The pass protocol, for deciders written in Java and native ones alike.
 *
 * <p>It calls {@code initEvaluator}; then {@code prepareEvaluate} for each surviving move in each
 * pass from 0 to {@code getMaxPass()} inclusive, in order of index; then {@code evaluateTumi} for
 * each survivor. The highest score wins, and the lowest index on a tie. A pass that would prune
 * everything is ignored. With no legal move the decider is not called. Whatever it throws passes
 * through.
 *
 * <p>A native AI gives the same verdicts here as from {@link Ai#decide}.
 */
public final class Driver {
    private Driver() {}

    /** Runs a Puyo decider, through {@link TumiDeciderWithPruning2} if it has both interfaces. */
    public static Decision<PuyoMove> decide(TumiDecider decider, PuyoPosition position) {
        return decide(PuyoCalls.of(decider, position), position);
    }

    /** Runs a tetromino decider. */
    public static Decision<TetrominoMove> decide(
            TetrominoDecider decider, TetrominoPosition position) {
        return decide(calls(decider, position), position);
    }

    /**
     * Runs a Puyo decider, and gives the text that {@code tumi snapshot} writes for a native AI
     * with the same answers. {@link Snapshots} compares it with a stored one.
     */
    public static String snapshot(TumiDecider decider, PuyoPosition position) {
        Calls<PuyoMove> calls = PuyoCalls.of(decider, position);
        return decide(calls, position).snapshot(calls.explain);
    }

    /** The same for a tetromino decider. */
    public static String snapshot(TetrominoDecider decider, TetrominoPosition position) {
        Calls<TetrominoMove> calls = calls(decider, position);
        return decide(calls, position).snapshot(calls.explain);
    }

    private static Calls<TetrominoMove> calls(
            TetrominoDecider decider, TetrominoPosition position) {
        Check.notNull(decider, "decider");
        Check.notNull(position, "position");
        return new Calls<>(
                decider.honouredRules(),
                () -> {
                    decider.initEvaluator(position);
                    return decider.getMaxPass();
                },
                (pass, move) -> decider.prepareEvaluate(pass, position, move.candidate()),
                move -> decider.evaluateTumi(position, move.candidate()),
                move -> decider.explainTumi(position, move.candidate()));
    }

    /** Makes the calls that libtumi asks for, a pass at a time. */
    private static <M extends Move> Decision<M> decide(Calls<M> calls, Position<M> position) {
        List<M> moves = position.moves();
        int lastPass = moves.isEmpty() ? 0 : calls.start.getAsInt();
        List<Verdict<M>> verdicts = new ArrayList<>(Collections.nCopies(moves.size(), null));
        try (Scratch scratch = Scratch.borrow()) {
            Block answers = scratch.room(Long.BYTES * moves.size() * (Abi.MAX_PASS + 2));
            Block pass = scratch.room(Integer.BYTES);
            Block ignored = scratch.room(Long.BYTES);
            Block places = scratch.room(Integer.BYTES * moves.size());
            Block count = scratch.room(Integer.BYTES);
            for (int answered = 0; ; ) {
                scratch.run(
                        Export.NEXT_CALLS, moves.size(), lastPass, answers.address, answered,
                        pass.address, ignored.address, places.address, count.address);
                List<Integer> named = places.integers(count.asInt());
                if (pass.asInt() < 0) {
                    return new Decision<>(
                            position, calls.honouredRules, Lists.map(named, verdicts::get),
                            ignored.read(0, Long.BYTES), false, Optional.empty());
                }
                for (int place : named) {
                    M move = moves.get(place);
                    long answer;
                    // The last call about a move gives its verdict.
                    if (pass.asInt() <= lastPass) {
                        answer = calls.prepare.test(pass.asInt(), move) ? 1 : 0;
                        verdicts.set(place, Verdict.pruned(move, pass.asInt()));
                    } else {
                        answer = calls.evaluate.applyAsLong(move);
                        verdicts.set(place, Verdict.scored(move, answer));
                    }
                    answers.write(Long.BYTES * answered++, Long.BYTES, answer);
                }
            }
        }
    }
}
