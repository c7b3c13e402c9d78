package tumi;

import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The totals of a {@link Match}. Side 0 is the first decider, whichever seat it had. */
public final class MatchResult {
    private final Block totals;
    private final List<String> records;

    MatchResult(Block totals, List<String> records) {
        this.totals = totals.copy();
        this.records = Collections.unmodifiableList(records);
    }

    /** The games that a side won. */
    public int wins(int side) {
        return totals.getOfSeat("wins", side);
    }

    /** The games that neither won. */
    public int draws() {
        return totals.getInt("draws");
    }

    /** The games that a side lost by failing. */
    public int forfeits(int side) {
        return totals.getOfSeat("forfeits", side);
    }

    /** The first decider's share of the points, from 0 to 1. A draw is half a win. */
    public double score() {
        return totals.getDouble("score");
    }

    /** The lower end of its 95% interval. Above 0.5, the first decider is the stronger. */
    public double scoreLow() {
        return totals.getDouble("score_low");
    }

    /** The upper end of that interval. */
    public double scoreHigh() {
        return totals.getDouble("score_high");
    }

    /** The record of each game, which {@code tumi replay} and the site open. */
    public List<String> records() {
        return records;
    }

    /** Such as {@code 24-16, 0 drawn: 60.0% (95% interval 40.8% to 76.5%)}, and any forfeits. */
    @Override
    public String toString() {
        String form = "%d-%d, %d drawn: %.1f%% (95%% interval %.1f%% to %.1f%%)";
        boolean hasForfeits = forfeits(0) + forfeits(1) > 0;
        return String.format(
                        Locale.ROOT, form, wins(0), wins(1), draws(), 100 * score(),
                        100 * scoreLow(), 100 * scoreHigh())
                + (hasForfeits ? ", forfeits " + forfeits(0) + "-" + forfeits(1) : "");
    }
}
