package tumi;

import java.util.Arrays;
import java.util.function.Consumer;

/** A tetromino player's game so far. Start from {@link #NONE}. */
public final class TetrominoCounters {
    private static final int MOST_ROWS = 4;

    /** The start of a game. */
    public static final TetrominoCounters NONE = new TetrominoCounters();

    // Only a copy that no caller has seen yet is changed.
    private int placedPieces;
    private int clearedRows;
    private int attacks;
    private int lastClearedRows;
    private int combo;
    private boolean isBackToBack;
    private int backToBackCount;
    private int sentRows;
    private int frame;
    private final int[] clears = new int[MOST_ROWS + 1];

    private TetrominoCounters() {}

    TetrominoCounters(Block position) {
        placedPieces = position.getInt("placed_pieces");
        clearedRows = position.getInt("cleared_rows");
        attacks = position.getInt("attacks");
        lastClearedRows = position.getInt("last_cleared_rows");
        combo = position.getInt("combo");
        isBackToBack = position.hasFlag(Abi.TETROMINO_BACK_TO_BACK);
        backToBackCount = position.getInt("back_to_back_count");
        sentRows = position.getInt("sent_rows");
        frame = position.getInt("frame");
        Block counts = position.member("clear_counts");
        Arrays.setAll(clears, rows -> counts.plus(rows * Integer.BYTES).asInt());
    }

    /** The pieces locked so far. */
    public int placedPieces() {
        return placedPieces;
    }

    /** Sets {@link #placedPieces}. */
    public TetrominoCounters withPlacedPieces(int count) {
        return change(copy -> copy.placedPieces = Check.notNegative(count, "placedPieces"));
    }

    /** The rows cleared so far. */
    public int clearedRows() {
        return clearedRows;
    }

    /** Sets {@link #clearedRows}. */
    public TetrominoCounters withClearedRows(int count) {
        return change(copy -> copy.clearedRows = Check.notNegative(count, "clearedRows"));
    }

    /** The attacks made so far. */
    public int attacks() {
        return attacks;
    }

    /** Sets {@link #attacks}. */
    public TetrominoCounters withAttacks(int count) {
        return change(copy -> copy.attacks = Check.notNegative(count, "attacks"));
    }

    /** The rows that the last lock cleared. */
    public int lastClearedRows() {
        return lastClearedRows;
    }

    /** Sets {@link #lastClearedRows}. */
    public TetrominoCounters withLastClearedRows(int count) {
        return change(copy -> copy.lastClearedRows = Check.notNegative(count, "lastClearedRows"));
    }

    /** How many locks in a row, up to the last, have cleared something. */
    public int combo() {
        return combo;
    }

    /** Sets {@link #combo}. */
    public TetrominoCounters withCombo(int count) {
        return change(copy -> copy.combo = Check.notNegative(count, "combo"));
    }

    /** Whether the last clear started or continued a back-to-back run. */
    public boolean isBackToBack() {
        return isBackToBack;
    }

    /** Sets {@link #isBackToBack}. */
    public TetrominoCounters withBackToBack(boolean backToBack) {
        return change(copy -> copy.isBackToBack = backToBack);
    }

    /** How many clears in a row, up to the last, have earned the back-to-back bonus. */
    public int backToBackCount() {
        return backToBackCount;
    }

    /** Sets {@link #backToBackCount}. */
    public TetrominoCounters withBackToBackCount(int count) {
        return change(copy -> copy.backToBackCount = Check.notNegative(count, "backToBackCount"));
    }

    /** The rows sent to enemies so far, after cancelling. */
    public int sentRows() {
        return sentRows;
    }

    /** Sets {@link #sentRows}. */
    public TetrominoCounters withSentRows(int count) {
        return change(copy -> copy.sentRows = Check.notNegative(count, "sentRows"));
    }

    /** The frames since the game began, for rules under which gravity or attacks grow. */
    public int frame() {
        return frame;
    }

    /** Sets {@link #frame}. */
    public TetrominoCounters withFrame(int frames) {
        return change(copy -> copy.frame = Check.notNegative(frames, "frame"));
    }

    /** How many locks have cleared exactly so many rows, 1 to 4. */
    public int clears(int rows) {
        return clears[Check.range(rows, 1, MOST_ROWS, "rows")];
    }

    /** Sets {@link #clears}. */
    public TetrominoCounters withClears(int rows, int count) {
        Check.range(rows, 1, MOST_ROWS, "rows");
        return change(copy -> copy.clears[rows] = Check.notNegative(count, "count"));
    }

    Block write(Block position) {
        for (int rows = 1; rows <= MOST_ROWS; rows++) {
            position.member("clear_counts")
                    .write(rows * Integer.BYTES, Integer.BYTES, clears[rows]);
        }
        return position.set("placed_pieces", placedPieces)
                .set("cleared_rows", clearedRows)
                .set("attacks", attacks)
                .set("last_cleared_rows", lastClearedRows)
                .set("combo", combo)
                .set("back_to_back_count", backToBackCount)
                .set("sent_rows", sentRows)
                .set("frame", frame)
                .setFlag(Abi.TETROMINO_BACK_TO_BACK, isBackToBack);
    }

    private TetrominoCounters change(Consumer<TetrominoCounters> change) {
        TetrominoCounters copy = new TetrominoCounters();
        copy.placedPieces = placedPieces;
        copy.clearedRows = clearedRows;
        copy.attacks = attacks;
        copy.lastClearedRows = lastClearedRows;
        copy.combo = combo;
        copy.isBackToBack = isBackToBack;
        copy.backToBackCount = backToBackCount;
        copy.sentRows = sentRows;
        copy.frame = frame;
        System.arraycopy(clears, 0, copy.clears, 0, clears.length);
        change.accept(copy);
        return copy;
    }
}
