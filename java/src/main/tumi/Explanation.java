package tumi;

import java.util.List;
import java.util.Optional;

/** Why a move scores as it does. */
public final class Explanation {
    /** One named part of a score. */
    public static final class Term {
        private final String name;
        private final double value;

        private Term(Block term) {
            name = term.member("name").text();
            value = term.getDouble("value");
        }

        /** What is measured. */
        public String name() {
            return name;
        }

        /** The value, in the AI's own unit. */
        public double value() {
            return value;
        }

        @Override
        public String toString() {
            return name + "=" + value;
        }
    }

    private final String plan;
    private final List<Term> terms;
    private final Optional<PlannedChain> plannedChain;

    private Explanation(Block given) {
        plan = given.member("plan").text();
        int count = Math.min(given.getInt("term_count"), Abi.MAX_TERMS);
        terms = Lists.map(Block.at(given.get("terms"), Layouts.TERM).elements(count), Term::new);
        plannedChain = PlannedChain.read(given);
    }

    /** What the AI is trying to do, in one line. */
    public String plan() {
        return plan;
    }

    /** The parts of the score, in the AI's order. */
    public List<Term> terms() {
        return terms;
    }

    /** The chain that the move fires or builds towards. */
    public Optional<PlannedChain> plannedChain() {
        return plannedChain;
    }

    /** The plan and the terms. */
    @Override
    public String toString() {
        return plan + " " + terms;
    }

    /** A {@code TumiExplanation} for libtumi to fill. */
    static Block room(Scratch scratch) {
        return scratch.struct(Layouts.EXPLANATION)
                .set("terms", scratch.room(Layouts.TERM, Abi.MAX_TERMS).address)
                .set("term_size", Layouts.TERM.size())
                .set("term_capacity", Abi.MAX_TERMS);
    }

    static Optional<Explanation> read(boolean isGiven, Block room) {
        return isGiven ? Optional.of(new Explanation(room)) : Optional.empty();
    }
}
