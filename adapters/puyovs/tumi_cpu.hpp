// A CPU player for Puyo VS that plays any Tumi AI. docs/engines.md explains it.

#pragma once

#include <tumi.hpp>

#include "Game.h"

namespace ppvs {

struct TumiCpu {
    tumi::puyo::Player player;
    tumi::puyo::Position position{};
    const tumi::puyo::Palette palette{-2, {0, 1, 2, 3, 4}, -1};

    // Call this once before each `Player::play`.
    void frame(Player& me, Player& enemy) {
        if (position.enemies.empty() || me.m_currentPhase == Phase::PREPARE) read_rules(me);
        position.enemies.resize(1);
        auto& other = position.enemies[0];
        read(me, position);
        read(enemy, other);
        const Phase phase = enemy.m_currentPhase;
        const bool has_landed = phase > Phase::CREATEPUYO && phase <= Phase::GARBAGE;
        other.set_chain(has_landed || enemy.m_eq > 0, enemy.m_chain);
        // Until the first pop, only the field shows whether a chain has begun.
        if (has_landed && enemy.m_chain == 0) other.chaining = tumi::puyo::Chaining::unknown;

        const MovePuyo& at = me.m_movePuyo;
        const tumi::Falling pair{{at.getPosY1(), at.getPosX1()}, {at.getPosY2(), at.getPosX2()}};
        const bool is_falling = me.m_currentPhase == Phase::MOVE;
        const int key = player.frame(position, is_falling ? pair : tumi::Falling());
        me.m_controls.m_left = key == TUMI_KEY_LEFT;
        me.m_controls.m_right = key == TUMI_KEY_RIGHT;
        me.m_controls.m_a = key == TUMI_KEY_TURN_RIGHT;
        me.m_controls.m_b = key == TUMI_KEY_TURN_LEFT;
        me.m_controls.m_down = key == TUMI_KEY_DOWN;
    }

    // A room may change the size of a group. The game's bonus for a group still goes by its size.
    void read_rules(Player& me) {
        RuleSet& room = *me.m_currentGame->m_currentRuleSet;
        std::vector<int> bonus;
        for (int n = room.m_puyoToClear; n <= 11; ++n) bonus.push_back(room.getLinkBonus(n));
        auto spec = tumi::puyo::RulesSpec("tsu").pop(room.m_puyoToClear).group_bonus(bonus);
        position.rules = spec.points_per_nuisance(me.m_targetPoint).rules();
        position.rules.color_mask = palette.color_mask(me.m_colors);
    }

    template <class Side>
    void read(Player& from, Side& to) const {
        const Field& field = *from.m_activeField;
        to.field = palette.field(
            [&](int x, int y) { return field.isPuyo(x, y) ? field.getColor(x, y) : -2; });
        const auto& next = from.m_nextList;
        to.queue = {palette.pair(next[0], next[1]), palette.pair(next[2], next[3])};
        if (const MovePuyo& pair = from.m_movePuyo; from.m_currentPhase == Phase::MOVE) {
            to.queue.insert(to.queue.begin(), palette.pair(pair.getColor1(), pair.getColor2()));
        }
        to.committed_puyos = std::max(from.m_activeGarbage->gq, 0);
        to.pending_puyos = std::max(from.m_activeGarbage->cq, 0);
        // A step's nuisance counts as points until its light reaches a tray.
        to.leftover_points = from.m_currentScore + from.m_eq * from.m_targetPoint;
        to.leftover_points += std::min(from.m_dropBonus, 300);
        to.all_clear = from.m_allClear == 1;
    }
};

}  // namespace ppvs
