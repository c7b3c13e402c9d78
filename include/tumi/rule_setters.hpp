// Generated: edit the Rust source, then run TUMI_WRITE_HEADER=1 cargo test -p tumi-ffi

#ifndef TUMI_RULE_SETTERS_HPP
#define TUMI_RULE_SETTERS_HPP

#include "spec_text.hpp"

namespace tumi {
namespace puyo {

/// Whether a puyo above those joins no group, pops, is lost, or loses the game.
enum class HiddenRow { ghost, live, none, fatal };

/// What nuisance in a ghost row does when the puyo under it pops.
enum class Row13 { survives, clears };

/// Where the child of a new pair is.
enum class SpawnSide { up, right, down, left };

/// The ways in which a pair can turn.
enum class TurnKeys { both, right, left };

/// Whether a chain cancels nuisance; if continuous, none falls in a turn that pops.
enum class Offsetting { yes, no, continuous };

/// Whether both players move at once, in frames, or alternate in turns.
enum class Clock { unknown, frames, turns };

/// The setters of `RulesSpec`, one for each key.
template <class Self>
class RuleSetters : public tumi::detail::SpecText<Self> {
public:
    using tumi::detail::SpecText<Self>::SpecText;

    /// The smallest group that pops.
    Self& pop(int64_t value) { return this->number("pop", value); }
    /// The visible rows.
    Self& rows(int64_t value) { return this->number("rows", value); }
    /// Whether a puyo above those joins no group, pops, is lost, or loses the game.
    Self& hidden_row(HiddenRow value) { return this->word("hidden-row", value, {"ghost", "live", "none", "fatal"}); }
    /// What nuisance in a ghost row does when the puyo under it pops.
    Self& row_13(Row13 value) { return this->word("row-13", value, {"survives", "clears"}); }
    /// The column where a pair appears.
    Self& spawn(int value) { return this->list("spawn", {value}, 1); }
    /// Where the child of a new pair is.
    Self& spawn_side(SpawnSide value) { return this->word("spawn-side", value, {"up", "right", "down", "left"}); }
    /// The columns whose top visible cell loses, those of a new pair among them.
    Self& death(const std::vector<int>& value) { return this->list("death", value, 1); }
    /// Whether a pair can get onto a column that fills the visible rows.
    Self& climb(bool value) { return this->yes_no("climb", value); }
    /// Whether a pair between two walls can turn upside down.
    Self& quick_turn(bool value) { return this->yes_no("quick-turn", value); }
    /// The ways in which a pair can turn.
    Self& turn_keys(TurnKeys value) { return this->word("turn-keys", value, {"both", "right", "left"}); }
    /// The bonus of each chain step, from the first; the last entry repeats.
    Self& chain_power(const std::vector<int>& value) { return this->list("chain-power", value); }
    /// The bonus for the colours popped at once, from one; the last entry repeats.
    Self& color_bonus(const std::vector<int>& value) { return this->list("color-bonus", value); }
    /// The bonus for each group, from the size of pop; the last entry repeats.
    Self& group_bonus(const std::vector<int>& value) { return this->list("group-bonus", value); }
    /// The points that make one nuisance puyo.
    Self& points_per_nuisance(int64_t value) { return this->number("points-per-nuisance", value); }
    /// Whether a chain cancels nuisance; if continuous, none falls in a turn that pops.
    Self& offsetting(Offsetting value) { return this->word("offsetting", value, {"yes", "no", "continuous"}); }
    /// The most nuisance that falls in one turn. `tumi::no_value` is none.
    Self& drop_cap(int64_t value) { return this->number("drop-cap", value); }
    /// The nuisance that an all clear adds to the next chain.
    Self& all_clear(int64_t value) { return this->number("all-clear", value); }
    /// Whether both players move at once, in frames, or alternate in turns.
    Self& clock(Clock value) { return this->word("clock", value, {"unknown", "frames", "turns"}); }
    /// The frames of every move, in place of Tsu's times; it implies clock=frames. `tumi::no_value` is none.
    Self& move_frames(int64_t value) { return this->number("move-frames", value); }
    /// The frames of each chain step, in place of Tsu's times; it implies clock=frames. `tumi::no_value` is none.
    Self& step_frames(int64_t value) { return this->number("step-frames", value); }
};

}  // namespace puyo

namespace guideline {

/// The shifts that a blocked quarter turn tries.
enum class Kicks { srs, srs_plus, none };

/// The keys for quarter turns.
enum class TurnKeys { both, right, left };

/// The 180 key.
enum class HalfTurn { none, in_place, kicks };

/// Which turns into a tight place count as spins.
enum class Spins { none, t, all_mini, all };

/// When the last kick makes a mini T-spin a full one.
enum class LastKick { always, from_flat, never };

/// The leftmost column of a new T.
enum class SpawnColumn { a, b, c, d, e, f, g, h };

/// Whether a lock wholly above the spawn row loses, or any cell above the visible rows.
enum class LockOut { no, yes, any };

/// How the pieces are drawn.
enum class Randomizer { bag, uniform };

/// The setters of `RulesSpec`, one for each key.
template <class Self>
class RuleSetters : public tumi::detail::SpecText<Self> {
public:
    using tumi::detail::SpecText<Self>::SpecText;

    /// The shifts that a blocked quarter turn tries.
    Self& kicks(Kicks value) { return this->word("kicks", value, {"srs", "srs+", "none"}); }
    /// The keys for quarter turns.
    Self& turn_keys(TurnKeys value) { return this->word("turn-keys", value, {"both", "right", "left"}); }
    /// Whether a piece can be lowered, or only dropped straight.
    Self& soft_drop(bool value) { return this->yes_no("soft-drop", value); }
    /// The 180 key.
    Self& half_turn(HalfTurn value) { return this->word("half-turn", value, {"none", "in-place", "kicks"}); }
    /// Which turns into a tight place count as spins.
    Self& spins(Spins value) { return this->word("spins", value, {"none", "t", "all-mini", "all"}); }
    /// When the last kick makes a mini T-spin a full one.
    Self& last_kick(LastKick value) { return this->word("last-kick", value, {"always", "from-flat", "never"}); }
    /// The row of a new piece's lowest cells.
    Self& spawn_row(int64_t value) { return this->number("spawn-row", value); }
    /// The leftmost column of a new T.
    Self& spawn_column(SpawnColumn value) { return this->word("spawn-column", value, {"a", "b", "c", "d", "e", "f", "g", "h"}); }
    /// How many rows higher a blocked piece may appear.
    Self& spawn_rise(int64_t value) { return this->number("spawn-rise", value); }
    /// Whether, after a clear, a blocked piece rises until it fits.
    Self& clutch(bool value) { return this->yes_no("clutch", value); }
    /// Whether hold can swap a piece that has no room to appear.
    Self& hold_saves(bool value) { return this->yes_no("hold-saves", value); }
    /// Whether a lock wholly above the spawn row loses, or any cell above the visible rows.
    Self& lock_out(LockOut value) { return this->word("lock-out", value, {"no", "yes", "any"}); }
    /// The rows that the game shows.
    Self& visible_rows(int64_t value) { return this->number("visible-rows", value); }
    /// How fast a piece falls, in thousandths of a row a frame.
    Self& gravity(int64_t value) { return this->number("gravity", value); }
    /// The frame from which gravity grows.
    Self& gravity_margin(int64_t value) { return this->number("gravity-margin", value); }
    /// What gravity then gains in a minute.
    Self& gravity_growth(int64_t value) { return this->number("gravity-growth", value); }
    /// How the pieces are drawn.
    Self& randomizer(Randomizer value) { return this->word("randomizer", value, {"bag", "uniform"}); }
    /// Whether there is a hold box.
    Self& hold(bool value) { return this->yes_no("hold", value); }
    /// The pieces in sight after the falling one.
    Self& previews(int64_t value) { return this->number("previews", value); }
    /// The rows sent for clearing one to four.
    Self& attack(const std::vector<int>& value) { return this->list("attack", value); }
    /// The same with a mini spin.
    Self& mini_attack(const std::vector<int>& value) { return this->list("mini-attack", value); }
    /// The same with a full spin.
    Self& spin_attack(const std::vector<int>& value) { return this->list("spin-attack", value); }
    /// The rows added to each clear of a combo, or multiplier.
    Self& combo(const std::vector<int>& value) { return this->list("combo", value); }
    /// The rows added by each back-to-back bonus of a run.
    Self& back_to_back(const std::vector<int>& value) { return this->list("back-to-back", value); }
    /// The shortest run of those bonuses that sends its length when it ends. `tumi::no_value` is none.
    Self& surge(int64_t value) { return this->number("surge", value); }
    /// The rows sent for emptying the board.
    Self& perfect_clear(int64_t value) { return this->number("perfect-clear", value); }
    /// Whether they add to the attack, or else replace it.
    Self& perfect_clear_adds(bool value) { return this->yes_no("perfect-clear-adds", value); }
    /// Whether emptying the board is a hard clear.
    Self& perfect_clear_hard(bool value) { return this->yes_no("perfect-clear-hard", value); }
    /// Whether its rows are an attack of their own, with no dig bonus.
    Self& perfect_clear_apart(bool value) { return this->yes_no("perfect-clear-apart", value); }
    /// The rows added to a hard clear that removes garbage.
    Self& dig_bonus(int64_t value) { return this->number("dig-bonus", value); }
    /// The frame from which attacks grow.
    Self& attack_margin(int64_t value) { return this->number("attack-margin", value); }
    /// The percent that they then gain in a minute.
    Self& attack_growth(int64_t value) { return this->number("attack-growth", value); }
    /// The points for clearing one to four rows.
    Self& score(const std::vector<int>& value) { return this->list("score", value); }
    /// The same with a mini spin.
    Self& mini_score(const std::vector<int>& value) { return this->list("mini-score", value); }
    /// The same with a full spin.
    Self& spin_score(const std::vector<int>& value) { return this->list("spin-score", value); }
    /// The points added for each earlier clear of a combo.
    Self& combo_score(int64_t value) { return this->number("combo-score", value); }
    /// The percent added to the points of a back-to-back clear.
    Self& back_to_back_score(int64_t value) { return this->number("back-to-back-score", value); }
    /// The points added for emptying the board.
    Self& perfect_clear_score(int64_t value) { return this->number("perfect-clear-score", value); }
    /// Whether an attack first cancels waiting garbage.
    Self& cancel(bool value) { return this->yes_no("cancel", value); }
    /// For how many pieces an attack may cancel double.
    Self& opener(int64_t value) { return this->number("opener", value); }
    /// Whether that is tested for each attack of a clear.
    Self& opener_each_attack(bool value) { return this->yes_no("opener-each-attack", value); }
    /// The frames before an attack can rise.
    Self& garbage_delay(int64_t value) { return this->number("garbage-delay", value); }
    /// The most rows that rise after one lock. `tumi::no_value` is none.
    Self& garbage_cap(int64_t value) { return this->number("garbage-cap", value); }
    /// Whether garbage also rises after a clear.
    Self& garbage_on_clear(bool value) { return this->yes_no("garbage-on-clear", value); }
    /// The chance in percent that the hole moves within an attack.
    Self& messiness(int64_t value) { return this->number("messiness", value); }
    /// Whether a new hole may be in the same column.
    Self& hole_repeats(bool value) { return this->yes_no("hole-repeats", value); }
    /// The frames of one shift or turn.
    Self& move_delay(int64_t value) { return this->number("move-delay", value); }
    /// The frames of one row of soft drop.
    Self& soft_drop_delay(int64_t value) { return this->number("soft-drop-delay", value); }
    /// The frames of the hard drop.
    Self& hard_drop_delay(int64_t value) { return this->number("hard-drop-delay", value); }
    /// The frames of clearing one to four rows.
    Self& clear_delay(const std::vector<int>& value) { return this->list("clear-delay", value); }
    /// The frames of a clear that empties the board.
    Self& perfect_clear_delay(int64_t value) { return this->number("perfect-clear-delay", value); }
    /// The frames before each new piece.
    Self& spawn_delay(int64_t value) { return this->number("spawn-delay", value); }
    /// The frames of every piece, in place of the six delays before this key. `tumi::no_value` is none.
    Self& pace(int64_t value) { return this->number("pace", value); }
};

}  // namespace guideline
}  // namespace tumi

#endif
