package tumi;

/** What one move did under guideline rules, and the position that it leaves. */
public final class GuidelineLock {
    private final Block lock;
    private final TetrominoPosition next;

    GuidelineLock(Block lock, TetrominoPosition next) {
        this.lock = lock.copy();
        this.next = next;
    }

    /**
     * The position that is left. Its queue is shorter, and may be empty: {@link
     * TetrominoPosition#withDealt} adds the pieces that come into sight.
     */
    public TetrominoPosition next() {
        return next;
    }

    /** The rows removed. */
    public int clearedRows() {
        return lock.getInt("cleared_rows");
    }

    /** The rows of attack, before cancelling. */
    public int attackRows() {
        return lock.getInt("attack_rows");
    }

    /** The waiting rows that the attack removed. */
    public int cancelledRows() {
        return lock.getInt("cancelled_rows");
    }

    /** The rows that go on to the opponent. */
    public int sentRows() {
        return lock.getInt("sent_rows");
    }

    /** The garbage that rose afterwards. */
    public int risenRows() {
        return lock.getInt("risen_rows");
    }

    /** The time from this piece's appearance to the next one's, with the fewest key presses. */
    public int frames() {
        return lock.getInt("frames");
    }

    /** Whether the move emptied the board. */
    public boolean isPerfectClear() {
        return lock.hasFlag(Abi.LOCK_PERFECT_CLEAR);
    }

    /** Whether the move earned the back-to-back bonus. */
    public boolean isBackToBack() {
        return lock.hasFlag(Abi.LOCK_BACK_TO_BACK);
    }

    /** Whether the game is lost, by the move or by the garbage after it. */
    public boolean isFatal() {
        return lock.hasFlag(Abi.MOVE_FATAL);
    }
}
