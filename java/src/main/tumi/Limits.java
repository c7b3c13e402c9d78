package tumi;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongFunction;

/** When a decision must end early. It then gives a legal move, and {@link Decision#isStopped}. */
public final class Limits {
    /** Lets the search finish. */
    public static final Limits NONE = new Limits(-1, Collections.emptyList());

    private static final Duration FOREVER = Duration.ofNanos(Long.MAX_VALUE);

    private final long budgetMicros;
    private final List<CancelToken> tokens;

    private Limits(long budgetMicros, List<CancelToken> tokens) {
        this.budgetMicros = budgetMicros;
        this.tokens = tokens;
    }

    /** Limits the time from the start of the decision. A negative budget counts as zero. */
    public static Limits within(Duration budget) {
        if (Check.notNull(budget, "budget").compareTo(FOREVER) >= 0) {
            return NONE;
        }
        return new Limits(budget.isNegative() ? 0 : budget.toNanos() / 1000, NONE.tokens);
    }

    /** Lets the search run until it finishes or the token is cancelled. */
    public static Limits until(CancelToken token) {
        return NONE.orUntil(token);
    }

    /** These limits, and also the token. */
    public Limits orUntil(CancelToken token) {
        List<CancelToken> more = new ArrayList<>(tokens);
        more.add(Check.notNull(token, "token"));
        return new Limits(budgetMicros, more);
    }

    /** Runs a decision with the address of a {@code TumiLimits} that follows the tokens. */
    <T> T apply(Scratch scratch, LongFunction<T> decision) {
        long cancel = Export.CANCEL_NEW.call();
        try {
            tokens.forEach(token -> token.attach(cancel));
            Block limits = scratch.struct(Layouts.LIMITS).set("cancel", cancel);
            limits.setFlag(Abi.HAS_TIME_BUDGET, budgetMicros >= 0);
            return decision.apply(limits.set("time_budget_us", Math.max(budgetMicros, 0)).address);
        } finally {
            tokens.forEach(token -> token.detach(cancel));
            Export.CANCEL_FREE.call(cancel);
        }
    }
}
