// Puyo positions as values that own their parts, and their C forms.

#ifndef TUMI_PUYO_POSITION_HPP
#define TUMI_PUYO_POSITION_HPP

#include "structs.hpp"

namespace tumi {
namespace puyo {

/// `cells[y][x]`, with row 0 at the bottom. `Field{}` is empty.
using Field = TumiField;
using Landing = TumiLanding;
using Move = TumiPuyoMove;
using Chain = TumiPuyoChain;
/// `Rules{}` is Tsu; `parse_rules` and `RulesSpec` give others. The wrapper sets `struct_size`.
using Rules = TumiPuyoRules;

/// The `TUMI_CELL_` colours of the puyo that a pair turns about, and of the other.
struct Pair {
    uint8_t axis;
    uint8_t child;
};

/// The pair to place, then up to seven more. The mirrored calls take three in all.
using Queue = std::vector<Pair>;

/// A player's nuisance and what counts towards sending some.
struct Standing {
    /// Nuisance puyos that fall after the player's next move.
    uint32_t committed_puyos = 0;
    /// Nuisance puyos from a chain that is still running.
    uint32_t pending_puyos = 0;
    /// Points that have not yet made a nuisance puyo.
    uint32_t leftover_points = 0;
    /// Whether the next chain gets the all-clear bonus.
    bool all_clear = false;
};

/// Whether an enemy's chain is running. If that is unknown, its field tells.
enum class Chaining { unknown, no, yes };

/// What is known of an enemy besides its field.
struct EnemyState : Standing {
    /// The pairs that it places next. May be empty.
    Queue queue;
    Chaining chaining = Chaining::unknown;
    /// The steps of its running chain that have been scored, or -1 if that is unknown.
    int32_t chain_steps_scored = -1;
    /// The frames, at 60 a second, until its running chain ends, or -1 if that is unknown.
    int32_t chain_frames_left = -1;

    /// Sets those three. Counters that an engine keeps after a chain has ended are left out.
    void set_chain(bool is_running, int32_t steps_scored = -1, int32_t frames_left = -1) {
        chaining = is_running ? Chaining::yes : Chaining::no;
        chain_steps_scored = is_running ? steps_scored : -1;
        chain_frames_left = is_running ? frames_left : -1;
    }
};

struct Enemy : EnemyState {
    /// It may be caught mid-chain.
    Field field{};
};

/// `1 << index` for each placement for which `is_included(column, side)` is true.
template <class IsIncluded>
uint32_t placement_mask(IsIncluded&& is_included) {
    uint32_t mask = 0;
    for (int column = 0, index = 0; column < TUMI_PUYO_COLUMNS; ++column) {
        for (int side = TUMI_SIDE_UP; side <= TUMI_SIDE_LEFT; ++side) {
            const int child = column + (side == TUMI_SIDE_RIGHT) - (side == TUMI_SIDE_LEFT);
            if (child < 0 || child == TUMI_PUYO_COLUMNS) continue;
            if (is_included(column, side)) mask |= 1u << index;
            ++index;
        }
    }
    return mask;
}

/// Everything that a player can see. Only the first pair of the queue is required.
struct Position : Standing {
    /// Without the falling pair, and with nothing floating.
    Field field{};
    Queue queue;
    std::vector<Enemy> enemies;
    /// `1 << index` for each placement that the host allows. It can only remove moves.
    uint32_t allowed_mask = UINT32_MAX;
    Rules rules{};
    /// `1 << index` for each placement that the host's own rules reach, in place of those that
    /// Tumi thinks reachable. `UINT32_MAX` leaves that to Tumi.
    uint32_t landing_mask = UINT32_MAX;
    /// The milliseconds in which the pair sinks one row. If it is not 0, and there is no
    /// `landing_mask`, only what the keys reach in time is legal.
    uint32_t row_ms = 0;
    /// The milliseconds from one key press to the next. It needs `row_ms`.
    uint32_t key_ms = 0;

    /// Sets `allowed_mask` to the placements for which `is_allowed(column, side)` is true.
    template <class IsAllowed>
    void allow_if(IsAllowed&& is_allowed) {
        allowed_mask = placement_mask(is_allowed);
    }

    /// Sets `landing_mask` to the placements for which `can_land(column, side)` is true.
    template <class CanLand>
    void land_if(CanLand&& can_land) {
        landing_mask = placement_mask(can_land);
    }
};

/// What an engine knows beyond the arguments of the mirrored calls.
struct Context : Standing {
    /// In the order of `enemy_fields`. There may be fewer.
    std::vector<EnemyState> enemies;
    Rules rules{};
};

}  // namespace puyo

namespace detail {

static_assert(sizeof(puyo::Pair) == 2, "C reads a queue as two bytes a pair");

inline const uint8_t* bytes(const puyo::Queue& queue) {
    return reinterpret_cast<const uint8_t*>(queue.data());
}

inline puyo::Queue read_pairs(const uint8_t* bytes, size_t pair_count) {
    puyo::Queue queue(pair_count);
    if (pair_count > 0) std::memcpy(queue.data(), bytes, 2 * pair_count);
    return queue;
}

template <class Struct>
puyo::Queue read_queue(const Struct& from) {
    const size_t pair_count = (std::min)(size_t{from.queue_count}, sizeof from.queue / 2);
    return read_pairs(reinterpret_cast<const uint8_t*>(from.queue), pair_count);
}

/// The count is never cut, so that a queue that is too long is refused by name.
template <class Struct>
void write_queue(Struct& to, const puyo::Queue& queue) {
    to.queue_count = count(queue);
    if (queue.empty()) return;
    std::memcpy(to.queue, queue.data(), (std::min)(2 * queue.size(), sizeof to.queue));
}

template <class Value, class Struct>
Value read_standing(const Struct& from) {
    Value to;
    to.committed_puyos = from.committed_puyos;
    to.pending_puyos = from.pending_puyos;
    to.leftover_points = from.leftover_points;
    to.all_clear = (from.flags & TUMI_PUYO_ALL_CLEAR) != 0;
    return to;
}

template <class Struct>
Struct write_standing(const puyo::Standing& from) {
    auto to = blank<Struct>();
    to.committed_puyos = from.committed_puyos;
    to.pending_puyos = from.pending_puyos;
    to.leftover_points = from.leftover_points;
    to.flags = flag(from.all_clear, TUMI_PUYO_ALL_CLEAR);
    return to;
}

/// The state of enemy `index` of a position or a context.
template <class Enemy, class Struct>
Enemy read_enemy(const Struct& owner, size_t index) {
    if (!owner.enemy_states) return {};
    const auto from = read_element(owner.enemy_states, owner.enemy_state_size, index);
    const auto known = [&](uint32_t bit, uint32_t value) {
        return from.flags & bit ? static_cast<int32_t>(value) : -1;
    };
    auto to = read_standing<Enemy>(from);
    to.queue = read_queue(from);
    if (from.flags & TUMI_PUYO_CHAINING) to.chaining = puyo::Chaining::yes;
    if (from.flags & TUMI_PUYO_NOT_CHAINING) to.chaining = puyo::Chaining::no;
    to.chain_steps_scored = known(TUMI_PUYO_HAS_STEPS_SCORED, from.chain_steps_scored);
    to.chain_frames_left = known(TUMI_PUYO_HAS_FRAMES_LEFT, from.chain_frames_left);
    return to;
}

inline TumiPuyoEnemyState write_enemy(const puyo::EnemyState& from) {
    auto to = write_standing<TumiPuyoEnemyState>(from);
    write_queue(to, from.queue);
    to.flags |= flag(from.chaining == puyo::Chaining::yes, TUMI_PUYO_CHAINING) |
                flag(from.chaining == puyo::Chaining::no, TUMI_PUYO_NOT_CHAINING) |
                flag(from.chain_steps_scored >= 0, TUMI_PUYO_HAS_STEPS_SCORED) |
                flag(from.chain_frames_left >= 0, TUMI_PUYO_HAS_FRAMES_LEFT);
    to.chain_steps_scored = static_cast<uint32_t>((std::max)(from.chain_steps_scored, 0));
    to.chain_frames_left = static_cast<uint32_t>((std::max)(from.chain_frames_left, 0));
    return to;
}

inline puyo::Position own_puyo_position(const TumiPuyoPosition& from) {
    auto to = read_standing<puyo::Position>(from);
    to.field = from.field;
    to.queue = read_queue(from);
    to.rules = read(from.rules);
    if (from.allowed_mask || (from.flags & TUMI_PUYO_HAS_ALLOWED_MASK)) {
        to.allowed_mask = from.allowed_mask;
    }
    if (from.landing_mask || (from.flags & TUMI_PUYO_HAS_LANDING_MASK)) {
        to.landing_mask = from.landing_mask;
    }
    to.row_ms = from.row_ms;
    to.key_ms = from.key_ms;
    for (size_t index = 0; index < from.enemy_count; ++index) {
        to.enemies.push_back(read_enemy<puyo::Enemy>(from, index));
        to.enemies.back().field = from.enemy_fields[index];
    }
    return to;
}

inline puyo::Context own_context(const TumiPuyoContext& from) {
    auto to = read_standing<puyo::Context>(from);
    to.rules = read(from.rules);
    for (size_t index = 0; from.enemy_states && index < from.enemy_state_count; ++index) {
        to.enemies.push_back(read_enemy<puyo::EnemyState>(from, index));
    }
    return to;
}

inline puyo::Context context_of(const puyo::Position& from) {
    puyo::Context to;
    static_cast<puyo::Standing&>(to) = from;
    to.enemies.assign(from.enemies.begin(), from.enemies.end());
    to.rules = from.rules;
    return to;
}

/// The C form of a position or a context, with what it points at.
template <class Struct>
class PuyoView {
public:
    PuyoView(const PuyoView&) = delete;
    const Struct* get() const { return &c_; }

protected:
    template <class Value>
    explicit PuyoView(const Value& from)
        : c_(write_standing<Struct>(from)), rules_(sized(from.rules)), states_(from.enemies.size()) {
        std::transform(from.enemies.begin(), from.enemies.end(), states_.data(), write_enemy);
        c_.rules = &rules_;
        c_.enemy_states = states_.data();
        c_.enemy_state_size = sizeof(TumiPuyoEnemyState);
    }

    Struct c_;

private:
    puyo::Rules rules_;
    Scratch<TumiPuyoEnemyState> states_;
};

class PuyoPositionView : public PuyoView<TumiPuyoPosition> {
public:
    explicit PuyoPositionView(const puyo::Position& from)
        : PuyoView(from), fields_(from.enemies.size()) {
        for (const auto& enemy : from.enemies) fields_.data()[c_.enemy_count++] = enemy.field;
        c_.field = from.field;
        write_queue(c_, from.queue);
        c_.enemy_fields = fields_.data();
        if (from.allowed_mask != UINT32_MAX) {
            c_.flags |= TUMI_PUYO_HAS_ALLOWED_MASK;
            c_.allowed_mask = from.allowed_mask & ((1u << TUMI_PUYO_PLACEMENTS) - 1);
        }
        if (from.landing_mask != UINT32_MAX) {
            c_.flags |= TUMI_PUYO_HAS_LANDING_MASK;
            c_.landing_mask = from.landing_mask;
        }
        c_.row_ms = from.row_ms;
        c_.key_ms = from.key_ms;
    }

private:
    Scratch<puyo::Field> fields_;
};

class PuyoContextView : public PuyoView<TumiPuyoContext> {
public:
    explicit PuyoContextView(const puyo::Context& from) : PuyoView(from) {
        c_.enemy_state_count = count(from.enemies);
    }
};

}  // namespace detail
}  // namespace tumi

#endif
