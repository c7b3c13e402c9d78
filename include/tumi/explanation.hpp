// Why a move scores as it does: hosts read it, and AIs write it.

#ifndef TUMI_EXPLANATION_HPP
#define TUMI_EXPLANATION_HPP

#include <cmath>

#include "structs.hpp"

namespace tumi {

/// The chain that a move fires or builds towards. With no steps, there is none.
struct PlannedChain {
    uint32_t steps = 0;
    uint32_t points = 0;
    /// How many pairs the AI expects to place first; 0 if this move fires it.
    uint32_t moves_ahead = 0;
};

/// One named part of a score, in the AI's own unit.
struct Term {
    std::string name;
    double value;
};

struct Explanation {
    std::vector<Term> terms;
    /// What the AI is trying to do, in one line.
    std::string plan;
    PlannedChain chain;
    /// The moves that the plan rests on, this one first, with spaces between them: "3U 1R".
    std::string moves = {};
    /// What the move is worth beside the best one, in a unit that a player can feel; or NaN.
    double worth = NAN;

    /// Whether the AI has nothing to say.
    bool empty() const {
        return terms.empty() && plan.empty() && chain.steps == 0 && moves.empty() &&
               std::isnan(worth);
    }
};

namespace detail {

/// The chain of a `TumiDecision` or a `TumiExplanation`.
template <class Struct>
PlannedChain read_chain(const Struct& from) {
    if (!(from.flags & TUMI_HAS_PLANNED_CHAIN)) return {};
    return {from.chain_steps, from.chain_points, from.chain_moves_ahead};
}

/// Gives `fill` room for an explanation, and copies out what it writes.
template <class Fill>
Explanation take_explanation(Fill fill) {
    std::vector<TumiTerm> terms(TUMI_MAX_TERMS);
    auto from = blank<TumiExplanation>();
    from.terms = terms.data();
    from.term_size = sizeof(TumiTerm);
    from.term_capacity = count(terms);
    fill(&from);
    terms.resize((std::min)(from.term_count, count(terms)));
    Explanation to{{}, from.plan, read_chain(from), from.moves};
    if (from.flags & TUMI_HAS_WORTH) to.worth = from.worth / 1000.0;
    for (const TumiTerm& term : terms) to.terms.push_back({term.name, term.value});
    return to;
}

inline void give_explanation(TumiExplanation* room, const Explanation& from) {
    auto to = read(room);
    to.flags = flag(from.chain.steps > 0, TUMI_HAS_PLANNED_CHAIN) |
               flag(!std::isnan(from.worth), TUMI_HAS_WORTH);
    if (!std::isnan(from.worth)) to.worth = static_cast<int32_t>(std::lround(from.worth * 1000));
    write_text(to.moves, sizeof to.moves, from.moves.c_str());
    to.chain_steps = from.chain.steps;
    to.chain_points = from.chain.points;
    to.chain_moves_ahead = from.chain.moves_ahead;
    write_text(to.plan, sizeof to.plan, from.plan.c_str());
    to.term_count = count(from.terms);
    for (size_t index = 0; index < to.term_count && index < to.term_capacity; ++index) {
        TumiTerm term{};
        term.value = from.terms[index].value;
        write_text(term.name, sizeof term.name, from.terms[index].name.c_str());
        write_part(reinterpret_cast<char*>(to.terms) + index * to.term_size, to.term_size, term);
    }
    write_part(room, room->struct_size, to);
}

}  // namespace detail
}  // namespace tumi

#endif
