package tumi;

import java.util.Optional;

/** A native tetromino AI. Its four calls fail as those of a {@link PuyoAi} do. */
public final class TetrominoAi extends Ai<TetrominoPosition, TetrominoMove>
        implements TetrominoDecider {
    // Every call takes the position, which may list thousands of candidates, so it is written
    // once. The handle's lock guards these.
    private final Scratch kept = new Scratch();
    private TetrominoPosition keptPosition;
    private long keptAddress;

    TetrominoAi(String spec) {
        super(spec, Family.TETROMINO);
    }

    @Override
    public int getMaxPass() {
        return handle.call((ai, scratch) -> handle.maxPass(Slot.TETROMINO_MAX_PASS.call(ai)));
    }

    @Override
    public void initEvaluator(TetrominoPosition position) {
        handle.call(
                (ai, scratch) -> {
                    Slot.TETROMINO_INIT.call(ai, write(position, scratch));
                    return handle.started();
                });
    }

    @Override
    public boolean prepareEvaluate(
            int pass, TetrominoPosition position, TetrominoCandidate candidate) {
        return handle.call(
                (ai, scratch) -> {
                    long it = Check.notNull(candidate, "candidate").write(scratch);
                    long at = write(position, scratch);
                    return handle.survives(Slot.TETROMINO_PREPARE.call(ai, pass, at, it));
                });
    }

    @Override
    public long evaluateTumi(TetrominoPosition position, TetrominoCandidate candidate) {
        return handle.call(
                (ai, scratch) -> {
                    long it = Check.notNull(candidate, "candidate").write(scratch);
                    long at = write(position, scratch);
                    return handle.score(Slot.TETROMINO_EVALUATE.call(ai, at, it));
                });
    }

    @Override
    public Optional<Explanation> explainTumi(
            TetrominoPosition position, TetrominoCandidate candidate) {
        return handle.call(
                (ai, scratch) -> {
                    long it = Check.notNull(candidate, "candidate").write(scratch);
                    Block to = Explanation.room(scratch);
                    long at = write(position, scratch);
                    long status = Slot.TETROMINO_EXPLAIN.call(ai, at, it, to.address);
                    return Explanation.read(handle.succeeded(status), to);
                });
    }

    private long write(TetrominoPosition position, Scratch call) {
        if (Check.notNull(position, "position") != keptPosition) {
            keptPosition = null;
            kept.clear();
            keptAddress = position.write(kept);
            keptPosition = position;
        }
        call.retain(kept);
        return keptAddress;
    }
}
