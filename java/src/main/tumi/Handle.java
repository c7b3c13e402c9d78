package tumi;

import java.util.concurrent.locks.ReentrantLock;

/**
 * Owns a {@code TumiAi} pointer. It is used only under a lock, and never after it has been freed.
 */
final class Handle {
    /** What a call does with the pointer. */
    interface Call<T> {
        T run(long ai, Scratch scratch);
    }

    /** Stops whichever decision is running when the AI is closed. */
    final CancelToken closing = new CancelToken();

    private final ReentrantLock lock = new ReentrantLock();
    private long pointer;
    /** Whether {@code last_error} holds a failure of the current move. */
    private boolean hasFailed;

    Handle(String spec, Family game) {
        try (Scratch scratch = Scratch.borrow()) {
            pointer = scratch.open(Export.AI_OPEN, scratch.text(spec, "spec"), game.code);
        }
    }

    void checkOpen() {
        if (closing.isCancelled()) {
            throw new IllegalStateException("the AI is closed");
        }
    }

    <T> T call(Call<T> call) {
        if (!lock.tryLock()) {
            checkOpen();
            throw new TumiException(TumiException.Kind.BUSY, "another call is running on this AI");
        }
        try (Scratch scratch = Scratch.borrow()) {
            checkOpen();
            return call.run(pointer, scratch);
        } finally {
            lock.unlock();
        }
    }

    void close() {
        closing.cancel();
        lock.lock();
        try {
            long freed = pointer;
            pointer = 0;
            Export.AI_CLOSE.call(freed);
        } finally {
            lock.unlock();
        }
    }

    // The rest runs inside a call. A vtable slot tells of failure only through last_error, which
    // need not be asked after an answer that a failed call never gives.

    /** Notes that libtumi has cleared {@code last_error}. */
    void forgetFailure() {
        hasFailed = false;
    }

    /** To follow {@code init_evaluator}. */
    Void started() {
        forgetFailure();
        checkLastError(true);
        return null;
    }

    boolean survives(long answer) {
        checkLastError(answer == 0);
        return answer != 0;
    }

    long score(long answer) {
        checkLastError(answer == Long.MIN_VALUE);
        return answer;
    }

    /** To follow a slot that sets the next move's context, whatever became of the last move. */
    Void accepted(long status) {
        if (status != Abi.OK) {
            checkLastError(true);
        }
        return null;
    }

    /** Whether an extension's slot had something to give. */
    boolean succeeded(long status) {
        checkLastError(status != Abi.OK);
        return status == Abi.OK;
    }

    /** Hosts ask before {@code initEvaluator}, where the last move's failure must not count. */
    int maxPass(long answer) {
        if (answer == 0 && (!hasFailed || lastError(0) == Abi.ERROR_PANICKED)) {
            checkLastError(true);
        }
        return (int) answer;
    }

    private void checkLastError(boolean isSuspect) {
        if ((isSuspect || hasFailed) && lastError(0) != Abi.OK) {
            hasFailed = true;
            try (Scratch scratch = Scratch.borrow()) {
                Block message = scratch.room(Struct.POINTER_SIZE);
                int status = lastError(message.address);
                throw TumiException.of(status, Block.textAt(message.asPointer()));
            }
        }
    }

    private int lastError(long message) {
        return (int) Export.AI_LAST_ERROR.call(pointer, message);
    }
}
