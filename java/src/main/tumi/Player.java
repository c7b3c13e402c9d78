package tumi;

import java.util.Arrays;
import java.util.Optional;

/**
 * A whole computer opponent: show it each frame, and press the key that it gives.
 *
 * <p>Any thread may call it, one at a time. Close it to end its thread and free its memory.
 *
 * @param <P> the game's position
 */
public final class Player<P extends Position<?>> implements AutoCloseable {
    /** A game's own turns. */
    public interface Turns {
        /**
         * Says what a turn key does on the board of the frame that is being given.
         *
         * @param piece the tetromino, or null for a pair
         * @param cells a row and a column for each of its cells
         * @param turns the clockwise quarter turns that it has made since it appeared
         * @param key the turn key
         * @return the cells after the turn, or null if the key does nothing
         */
        int[] turn(Piece piece, int[] cells, int turns, Key key);
    }

    /** The player whose frame is running on this thread, for the calls that come back. */
    private static final ThreadLocal<Player<?>> RUNNING = new ThreadLocal<>();

    private final boolean isPuyo;
    private long pointer;
    private Turns turns;
    private Throwable thrown;

    private Player(String spec, boolean isPuyo, String options) {
        this.isPuyo = isPuyo;
        try (Scratch scratch = Scratch.borrow()) {
            Block opened = scratch.room(Struct.POINTER_SIZE);
            long game = isPuyo ? Abi.GAME_PUYO : Abi.GAME_TETROMINO;
            long settings = scratch.text(options, "options");
            scratch.run(
                    Export.PLAYER_OPEN, scratch.text(spec, "spec"), game, settings, opened.address);
            pointer = opened.asPointer();
        }
    }

    /** Opens a Puyo AI's spec with a player's options, such as {@code pace=casual}, or "". */
    public static Player<PuyoPosition> puyo(String spec, String options) {
        return new Player<>(spec, true, options);
    }

    /** The same for tetrix or guideline. */
    public static Player<TetrominoPosition> tetromino(String spec, String options) {
        return new Player<>(spec, false, options);
    }

    /**
     * Takes what is on the screen in one frame, and gives the key to press in it.
     *
     * @param position as for a decision: without the falling piece, which starts the queue
     * @param falling a row and a column for each of that piece's cells, a pair's axis first, from 0
     *     at the bottom left; none while no piece can be steered
     */
    public synchronized Optional<Key> frame(P position, int... falling) {
        if (Check.notNull(falling, "falling").length % 2 != 0) {
            throw new IllegalArgumentException("falling must have a row and a column for each cell");
        }
        RUNNING.set(this);
        try (Scratch scratch = Scratch.borrow()) {
            Block key = scratch.room(Integer.BYTES);
            scratch.run(
                    isPuyo ? Export.PUYO_PLAYER_FRAME : Export.TETROMINO_PLAYER_FRAME,
                    open(),
                    Check.notNull(position, "position").write(scratch),
                    put(scratch.room(falling.length * Integer.BYTES), falling).address,
                    falling.length / 2,
                    key.address);
            if (thrown != null) {
                throw new IllegalStateException("the lent turns threw " + thrown, thrown);
            }
            return key.asInt() == 0 ? Optional.empty() : Optional.of(Key.values()[key.asInt() - 1]);
        } finally {
            thrown = null;
            RUNNING.remove();
        }
    }

    /** Lends it the game's own turns, so that it can use their kicks. Null takes them back. */
    public synchronized void lendTurns(Turns own) {
        try (Scratch scratch = Scratch.borrow()) {
            long function = own == null ? 0 : Loader.backEnd().turnFunction();
            scratch.run(Export.PLAYER_LEND_TURNS, open(), function, 0);
            turns = own;
        }
    }

    /** The move that the piece is being brought to, such as {@code 3R}, if there is one yet. */
    public synchronized Optional<String> goal() {
        try (Scratch scratch = Scratch.borrow()) {
            Block to = scratch.struct(Layouts.TETROMINO_CANDIDATE);
            if (!isPuyo) {
                return scratch.run(Export.TETROMINO_PLAYER_GOAL, open(), to.address)
                        ? Optional.of(new TetrominoCandidate(to).toString())
                        : Optional.empty();
            }
            scratch.run(Export.PUYO_PLAYER_GOAL, open(), to.address);
            return Optional.of(to.asInt())
                    .filter(index -> index >= 0)
                    .map(index -> scratch.fetchText(Export.PUYO_FORMAT_PLACEMENT, index));
        }
    }

    /** What has gone wrong so far. */
    public synchronized PlayerReport report() {
        try (Scratch scratch = Scratch.borrow()) {
            Block counts = scratch.struct(Layouts.PLAYER_REPORT);
            scratch.run(Export.PLAYER_REPORT, open(), counts.address);
            return new PlayerReport(counts, scratch.fetchText(Export.PLAYER_FORMAT_REPORT, open()));
        }
    }

    @Override
    public synchronized void close() {
        if (RUNNING.get() == this) {
            throw new IllegalStateException("a player cannot be closed inside its own frame");
        }
        Export.PLAYER_CLOSE.call(pointer);
        pointer = 0;
    }

    /** Answers libtumi's {@code TumiTurn} at this address. Nothing may be thrown through C. */
    static boolean turned(long address) {
        Player<?> player = RUNNING.get();
        try {
            return player.thrown == null && player.turn(Block.at(address, Layouts.TURN));
        } catch (RuntimeException | Error failure) {
            player.thrown = failure;
            return false;
        } finally {
            RUNNING.set(player);
        }
    }

    private boolean turn(Block turn) {
        Block given = turn.member("cells");
        int[] cells = new int[isPuyo ? 4 : 8];
        Arrays.setAll(cells, at -> (int) given.read(at * Integer.BYTES, Integer.BYTES));
        Piece piece = isPuyo ? null : Piece.values()[turn.getInt("piece")];
        Key key = Key.values()[turn.getInt("key") - 1];
        int[] after = turns.turn(piece, cells, turn.getInt("turns"), key);
        if (after != null) {
            Check.count(after.length, cells.length, cells.length, "rows and columns");
            put(given, after);
        }
        return after != null;
    }

    private static Block put(Block to, int[] values) {
        for (int at = 0; at < values.length; at++) {
            to.write(at * Integer.BYTES, Integer.BYTES, values[at]);
        }
        return to;
    }

    private long open() {
        if (pointer == 0) {
            throw new IllegalStateException("the player is closed");
        }
        return pointer;
    }
}
