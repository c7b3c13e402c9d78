package hosts;

import static hosts.Expect.*;
import static hosts.Fixtures.*;

import java.util.*;
import java.util.concurrent.*;
import tumi.*;

/** Deciding in the background, and one AI in several threads. */
final class Threads {
    private Threads() {}

    public static void aFutureGivesTheSameDecision() throws Exception {
        try (PuyoAi ai = Deciders.open(BEAM)) {
            String expected = ai.decide(PUYO).toString();
            CompletableFuture<Decision<PuyoMove>> first = ai.decideAsync(PUYO);
            CompletableFuture<Decision<PuyoMove>> second = ai.decideAsync(PUYO);
            same(expected, await(first).toString());
            same(expected, await(second.thenApply(done -> ai.decide(PUYO))).toString());
        }
    }

    public static void aTokenGivesTheBestSoFar() throws Exception {
        try (PuyoAi ai = Deciders.open(troubled("second,wait=1"))) {
            CancelToken token = new CancelToken();
            Future<Decision<PuyoMove>> future = startWaiting(ai, Limits.until(token));
            fails(TumiException.Kind.BUSY, "another call", () -> ai.decide(PUYO));
            fails(TumiException.Kind.BUSY, "another call", ai::reload);
            same("second", ai.info().name());
            that(!future.isDone());
            token.cancel();
            that(await(future).isStopped() && await(future).best().isPresent());
            token.cancel();
        }
    }

    public static void cancellingAFutureFreesTheAiForTheNext() throws Exception {
        try (PuyoAi ai = Deciders.open(troubled("second,wait=1"))) {
            that(startWaiting(ai, Limits.NONE).cancel(false));
            that(await(ai.decideAsync(PUYO, Limits.within(java.time.Duration.ZERO))).isStopped());
        }
    }

    public static void closingStopsARunningDecision() throws Exception {
        PuyoAi ai = Deciders.open(troubled("second,wait=1"));
        Future<Decision<PuyoMove>> running = startWaiting(ai, Limits.NONE);
        Future<Decision<PuyoMove>> waiting = ai.decideAsync(PUYO);
        Future<Void> otherCloser = CompletableFuture.runAsync(ai::close);
        ai.close();
        await(otherCloser);
        that(await(running).isStopped());
        mentions(thrown(ExecutionException.class, () -> await(waiting)), "closed");
    }

    public static void anAiMayBeClosedFromItsOwnCallback() throws Exception {
        PuyoAi ai = Deciders.open("rensa-yomi");
        await(ai.decideAsync(PUYO).thenRun(ai::close));
        closed(ai::getMaxPass);
    }

    public static void threadsThatShareAnAiGetAnswersOrExceptions() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try {
            for (int round = 0; round < 10; round++) {
                PuyoAi ai = Deciders.open(troubled("second"));
                CountDownLatch answers = new CountDownLatch(20);
                List<Future<?>> callers = new ArrayList<>();
                for (int thread = 0; thread < 3; thread++) {
                    boolean isMirrored = thread == 0;
                    callers.add(threads.submit(() -> callUntilClosed(ai, isMirrored, answers)));
                }
                boolean gotAnswers = answers.await(1, TimeUnit.MINUTES);
                ai.close();
                for (Future<?> caller : callers) {
                    await(caller);
                }
                that(gotAnswers);
            }
        } finally {
            threads.shutdown();
        }
    }

    public static void aDecisionFitsInASmallStack() throws Exception {
        try (PuyoAi ai = Deciders.open(BEAM)) {
            FutureTask<Decision<PuyoMove>> task = new FutureTask<>(() -> ai.decide(PUYO));
            new Thread(null, task, "small", 256 << 10).start();
            that(await(task).best().isPresent());
        }
    }

    private static void callUntilClosed(PuyoAi ai, boolean isMirrored, CountDownLatch answers) {
        while (true) {
            try {
                Decision<PuyoMove> decision =
                        isMirrored ? Driver.decide(ai, PUYO) : ai.decide(PUYO);
                same(20, decision.best().get().index());
                answers.countDown();
            } catch (TumiException overlap) {
                same(TumiException.Kind.BUSY, overlap.kind());
                Thread.yield();
            } catch (IllegalStateException closed) {
                return;
            }
        }
    }

    /** Returns once an AI that thinks until it is stopped has begun to. */
    private static Future<Decision<PuyoMove>> startWaiting(PuyoAi ai, Limits limits)
            throws InterruptedException {
        Future<Decision<PuyoMove>> future = ai.decideAsync(PUYO, limits);
        while (true) {
            Thread.sleep(2);
            if (future.isDone()) {
                // It met the probe below, and was told that the AI is busy.
                future = ai.decideAsync(PUYO, limits);
                continue;
            }
            try {
                ai.getMaxPass();
            } catch (TumiException busy) {
                return future;
            }
        }
    }

    private static <T> T await(Future<T> future) throws Exception {
        return future.get(1, TimeUnit.MINUTES);
    }
}
