package tumi;

import java.util.ArrayList;
import java.util.List;

/**
 * Ends a decision early, from any thread. The decision then gives its best move so far.
 *
 * <p>A token stays cancelled, so make one for each decision. It holds no native memory.
 */
public final class CancelToken {
    /** The {@code TumiCancel} of each running decision that obeys this token. Also the lock. */
    private final List<Long> followers = new ArrayList<>(1);

    private volatile boolean isCancelled;

    /** Makes a token that is not cancelled. */
    public CancelToken() {}

    /** Cancels, before or during the decision. It does not wait for the decision to return. */
    public void cancel() {
        synchronized (followers) {
            isCancelled = true;
            followers.forEach(Export.CANCEL_SET::call);
        }
    }

    /** Whether {@link #cancel} has been called. */
    public boolean isCancelled() {
        return isCancelled;
    }

    void attach(long follower) {
        synchronized (followers) {
            followers.add(follower);
            if (isCancelled) {
                Export.CANCEL_SET.call(follower);
            }
        }
    }

    /** After this, the follower may be freed. */
    void detach(long follower) {
        synchronized (followers) {
            followers.remove(Long.valueOf(follower));
        }
    }
}
