package tumi;

import java.util.function.Function;

/**
 * A game in progress under Tumi's referee. It asks no AI: its holder makes the moves.
 *
 * <pre>{@code
 * try (Game<PuyoPosition, PuyoMove> game = Game.puyo(GameOptions.DEFAULT.withSeed(7))) {
 *     while (!game.isOver()) game.step(Driver.decide(decider, game.position()).best().get());
 * }
 * }</pre>
 *
 * <p>Any thread may call it. Close it, and each copy, to free its memory.
 *
 * @param <P> the game's position
 * @param <M> the game's move
 */
public final class Game<P extends Position<M>, M extends Move> implements AutoCloseable {
    private final Family family;
    private final Function<Block, P> read;
    private long pointer;

    Game(Family family, Function<Block, P> read, long pointer) {
        this.family = family;
        this.read = read;
        this.pointer = pointer;
    }

    /** Starts a game of Puyo, with its first move due. */
    public static Game<PuyoPosition, PuyoMove> puyo(GameOptions options) {
        return new Game<>(Family.PUYO, PuyoPosition::read, start(Family.PUYO, options));
    }

    /** Starts a game of tetrix, or a guideline game if the options have rules. */
    public static Game<TetrominoPosition, TetrominoMove> tetromino(GameOptions options) {
        Family family = Family.TETROMINO;
        return new Game<>(family, TetrominoPosition::read, start(family, options));
    }

    /** Who is to move, what each player has done, and how the game has ended. */
    public GameState state() {
        return call(
                (game, scratch) -> {
                    Block state = scratch.struct(Layouts.GAME_STATE);
                    scratch.run(Export.GAME_STATE, game, state.address);
                    return new GameState(state);
                });
    }

    /** Whether it has ended. */
    public boolean isOver() {
        return state().ending() != GameState.Ending.NONE;
    }

    /** What the seat to move sees, or the first seat if none is to move. */
    public synchronized P position() {
        return position(state().toMove().orElse(0));
    }

    /** What a seat sees. */
    public P position(int seat) {
        Export function = family.gamePosition;
        return call((game, scratch) -> read.apply(Position.fill(scratch, family, function, game, seat)));
    }

    /**
     * Makes one of the moves of {@link #position()}, and lets time pass until the next is due.
     * Thinking takes no time.
     */
    public void step(M move) {
        int index = Check.notNull(move, "move").index();
        call((game, scratch) -> scratch.run(Export.GAME_STEP, game, index));
    }

    /** For a game in real time: makes a move of that seat's position, and lets no time pass. */
    public void play(int seat, M move) {
        int index = Check.notNull(move, "move").index();
        call((game, scratch) -> scratch.run(Export.GAME_PLAY, game, seat, index));
    }

    /** Lets time pass until this frame of 1/60 second, whoever is to move. */
    public void runTo(int frame) {
        Check.notNegative(frame, "frame");
        call((game, scratch) -> scratch.run(Export.GAME_RUN_TO, game, frame));
    }

    /** Ends the game as a loss of this seat. A game that is over keeps its result. */
    public void resign(int seat) {
        forfeit(seat, null);
    }

    /** The record of a game that is over, which {@code tumi replay} and the site open. */
    public String record() {
        return call((game, scratch) -> scratch.fetchText(Export.GAME_FORMAT_RECORD, game));
    }

    /** A game of its own that starts as this one stands. */
    public Game<P, M> copy() {
        return new Game<>(family, read, call((game, scratch) -> scratch.open(Export.GAME_COPY, game)));
    }

    /** Frees it. Closing again does nothing. */
    @Override
    public synchronized void close() {
        Export.GAME_FREE.call(pointer);
        pointer = 0;
    }

    void forfeit(int seat, String cause) {
        call(
                (game, scratch) -> {
                    long text = scratch.textOrNull(cause, "cause");
                    return scratch.run(Export.GAME_FORFEIT, game, seat, text);
                });
    }

    synchronized <T> T call(Handle.Call<T> call) {
        if (pointer == 0) {
            throw new IllegalStateException("the game is closed");
        }
        try (Scratch scratch = Scratch.borrow()) {
            return call.run(pointer, scratch);
        }
    }

    private static long start(Family family, GameOptions options) {
        Check.notNull(options, "options");
        try (Scratch scratch = Scratch.borrow()) {
            return scratch.open(Export.GAME_START, options.write(scratch, family));
        }
    }
}
