package tumi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Why a move scores as it does. */
public final class Explanation {
    /** One named part of a score. */
    public static final class Term {
        private final String name;
        private final double value;

        private Term(String name, double value) {
            this.name = Check.notNull(name, "name");
            this.value = value;
        }

        private Term(Block term) {
            this(term.member("name").text(), term.getDouble("value"));
        }

        private void write(Block term) {
            term.set("value", Double.doubleToLongBits(value)).setText("name", name);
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
    private List<String> moves = Collections.emptyList();
    private OptionalDouble worth = OptionalDouble.empty();

    /** A plan with no terms yet, for a decider in Java to explain itself. */
    public Explanation(String plan) {
        this(plan, Collections.emptyList(), Optional.empty());
    }

    private Explanation(String plan, List<Term> terms, Optional<PlannedChain> plannedChain) {
        this.plan = Check.notNull(plan, "plan");
        this.terms = terms;
        this.plannedChain = plannedChain;
    }

    /** What the AI is trying to do, in one line. */
    public String plan() {
        return plan;
    }

    /** The parts of the score, in the AI's order. */
    public List<Term> terms() {
        return terms;
    }

    /** Appends one of up to 256 {@link #terms}. */
    public Explanation withTerm(String name, double value) {
        List<Term> more = new ArrayList<>(terms);
        more.add(new Term(name, value));
        return new Explanation(plan, Check.list(more, 1, Abi.MAX_TERMS, "terms"), plannedChain);
    }

    /** The chain that the move fires or builds towards. */
    public Optional<PlannedChain> plannedChain() {
        return plannedChain;
    }

    /** Sets {@link #plannedChain}. */
    public Explanation withPlannedChain(PlannedChain chain) {
        return new Explanation(plan, terms, Optional.of(Check.notNull(chain, "chain")));
    }

    /** The moves that a native AI's plan rests on, this one first. */
    public List<String> moves() {
        return moves;
    }

    /** What a native AI thinks the move worth beside the best one, in a unit such as rows of attack. */
    public OptionalDouble worth() {
        return worth;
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
        if (!isGiven) {
            return Optional.empty();
        }
        int count = Math.min(room.getInt("term_count"), Abi.MAX_TERMS);
        List<Block> terms = Block.at(room.get("terms"), Layouts.TERM).elements(count);
        String plan = room.member("plan").text();
        Explanation read =
                new Explanation(plan, Lists.map(terms, Term::new), PlannedChain.read(room));
        read.moves = Lists.words(room.member("moves").text());
        if (room.hasFlag(Abi.HAS_WORTH)) {
            read.worth = OptionalDouble.of((int) room.get("worth") / 1000.0);
        }
        return Optional.of(read);
    }

    void write(Scratch scratch, Block to) {
        to.set("terms", scratch.array(Layouts.TERM, terms, Term::write))
                .set("term_size", Layouts.TERM.size())
                .set("term_capacity", terms.size())
                .set("term_count", terms.size())
                .setText("plan", plan);
        plannedChain.ifPresent(chain -> chain.write(to));
    }
}
