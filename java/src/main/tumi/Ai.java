package tumi;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * A native AI that {@link Deciders} has opened. Close it to free its memory.
 *
 * <p>Any thread may call it, one at a time: a call that overlaps another throws a {@link
 * TumiException} of kind {@code BUSY}. {@link #info}, {@link #decideAsync} and {@link #close} may
 * overlap anything. AIs are independent of each other.
 *
 * @param <P> the game's position
 * @param <M> the game's move
 */
public abstract class Ai<P extends Position<M>, M extends Move> implements AutoCloseable {
    final Handle handle;
    final String spec;
    private final Family game;
    /** One thread, which exists only while there is work and for a moment after. */
    private final ThreadPoolExecutor worker =
            new ThreadPoolExecutor(
                    1, 1, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Ai::newThread);

    private volatile AiInfo info;

    Ai(String spec, Family game) {
        this.spec = spec;
        this.game = game;
        handle = new Handle(spec, game);
        info = handle.call(AiInfo::of);
        worker.allowCoreThreadTimeOut(true);
    }

    /** The AI's name, version and options. */
    public final AiInfo info() {
        return info;
    }

    /** The same as {@link AiInfo#honouredRules}. */
    public final List<String> honouredRules() {
        return info.honouredRules();
    }

    /** Chooses a move, and blocks until it has. It commits nothing, so it may be repeated. */
    public final Decision<M> decide(P position) {
        return decide(position, Limits.NONE);
    }

    /** Chooses a move within a time budget, or until a token is cancelled. */
    public final Decision<M> decide(P position, Limits limits) {
        check(position);
        Limits all = Check.notNull(limits, "limits").orUntil(handle.closing);
        return handle.call(
                (ai, scratch) -> all.apply(scratch, stop -> decide(ai, scratch, position, stop)));
    }

    /** Like {@link #decideAsync(Position, Limits)}, with no limits. */
    public final CompletableFuture<Decision<M>> decideAsync(P position) {
        return decideAsync(position, Limits.NONE);
    }

    /**
     * Decides on this AI's own daemon thread, so that a frame loop can poll for the result.
     *
     * <p>Requests wait their turn, and a time budget counts from the start of that turn. Cancelling
     * the future stops the search and drops its result. To stop and still get the best move so far,
     * cancel a token in {@code limits}.
     */
    public final CompletableFuture<Decision<M>> decideAsync(P position, Limits limits) {
        handle.checkOpen();
        check(position);
        CancelToken unwanted = new CancelToken();
        Limits all = Check.notNull(limits, "limits").orUntil(unwanted);
        CompletableFuture<Decision<M>> future =
                CompletableFuture.supplyAsync(() -> decide(position, all), worker);
        future.whenComplete((decision, failure) -> unwanted.cancel());
        return future;
    }

    /** Why a move of the last decision scores as it does, if the AI can say. */
    public final Optional<Explanation> explain(M move) {
        int index = Check.notNull(move, "move").index();
        return handle.call(
                (ai, scratch) -> {
                    Block to = Explanation.room(scratch);
                    boolean isGiven = scratch.run(Export.AI_EXPLAIN, ai, index, to.address);
                    return Explanation.read(isGiven, to);
                });
    }

    /**
     * Decides, and gives the position, every verdict and the choice as {@code tumi snapshot} does.
     */
    public final String snapshot(P position) {
        check(position);
        return handle.call(
                (ai, scratch) -> scratch.fetchText(game.snapshot, ai, position.write(scratch)));
    }

    /**
     * Opens the AI's spec again, from the library and the weights file as they are now.
     *
     * <p>If that fails, the old AI goes on as it was. It also revives an AI that has panicked.
     */
    public final void reload() {
        handle.call(
                (ai, scratch) -> {
                    scratch.run(Export.AI_RELOAD, ai);
                    handle.forgetFailure();
                    info = AiInfo.of(ai, scratch);
                    return null;
                });
    }

    /**
     * Stops a running decision, waits for the running call to return, and frees the AI.
     *
     * <p>Requests that are still waiting their turn fail. Closing again does nothing.
     */
    @Override
    public final void close() {
        handle.close();
    }

    /** Through a raw type, libtumi could be given the other game's struct and misread pointers. */
    private void check(P position) {
        if (Check.notNull(position, "position").game != game) {
            throw new IllegalArgumentException("this AI does not play the position's game");
        }
    }

    private Decision<M> decide(long ai, Scratch scratch, P position, long limits) {
        long given = position.write(scratch);
        Block summary = scratch.struct(Layouts.DECISION);
        int size = game.move.size();
        int capacity = game.moveCapacity;
        Block moves = scratch.room(game.move, capacity);
        scratch.run(game.decide, ai, given, limits, summary.address, moves.address, size, capacity);
        int count = Math.min(summary.getInt("move_count"), capacity);
        return Decision.read(position, honouredRules(), summary, moves.elements(count));
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "tumi-decide");
        thread.setDaemon(true);
        return thread;
    }
}
