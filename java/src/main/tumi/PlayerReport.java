package tumi;

/** What has gone wrong in a {@link Player}'s games. */
public final class PlayerReport {
    private final Block counts;
    private final String text;

    PlayerReport(Block counts, String text) {
        this.counts = counts.copy();
        this.text = text;
    }

    /** The pieces that have locked. */
    public int pieces() {
        return counts.getInt("pieces");
    }

    /** Those that locked elsewhere than the AI chose. */
    public int astray() {
        return counts.getInt("astray");
    }

    /** Those for which the AI's answer did not come in time. */
    public int late() {
        return counts.getInt("late");
    }

    /** Those after which the board was not what the rules predict. */
    public int unexpected() {
        return counts.getInt("unexpected");
    }

    /** All of it for a developer to read, and as samples for {@code tumi rules --check}. */
    @Override
    public String toString() {
        return text;
    }
}
