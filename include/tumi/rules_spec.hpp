// Rules from typed setters. They gather the keys of a rules spec, and libtumi checks them together.

#ifndef TUMI_RULES_SPEC_HPP
#define TUMI_RULES_SPEC_HPP

#include "rule_setters.hpp"
#include "rules.hpp"

namespace tumi {
namespace puyo {

/// `position.rules = RulesSpec("tsu").pop(5).death({2, 3}).rules();`
///
/// Each key has a setter of its name. Columns count from 0 here, and from 1 in a spec and its errors.
class RulesSpec : public RuleSetters<RulesSpec> {
public:
    /// Starts from a preset or a rules file.
    explicit RulesSpec(std::string base = "tsu") : RuleSetters(std::move(base)) {}

    /// `row_13` as a yes or no.
    RulesSpec& row_13_clears(bool clears) { return row_13(clears ? Row13::clears : Row13::survives); }

    /// Checks the keys together, and gives the rules.
    Rules rules(Error* error = nullptr) const { return parse_rules(text(), error); }
};

}  // namespace puyo

namespace guideline {

/// `position.rules = RulesSpec("ppt").spins(Spins::all_mini).previews(3).rules();`
///
/// Each key has a setter of its name. Times are in frames of 1/60 second.
class RulesSpec : public RuleSetters<RulesSpec> {
public:
    using RuleSetters::lock_out;
    using RuleSetters::RuleSetters;

    /// `lock_out` as a yes or no.
    RulesSpec& lock_out(bool loses) { return yes_no("lock-out", loses); }
    /// Makes a combo multiply the attack, in place of the rows of `combo`.
    RulesSpec& combo_multiplier() { return set("combo", "multiplier"); }

    /// Checks the keys together, and gives the rules.
    Rules rules(Error* error = nullptr) const { return parse_rules(text(), error); }
};

}  // namespace guideline
}  // namespace tumi

#endif
