// A CPU player for Puyo VS that plays any Tumi AI. docs/engines.md explains it.

#pragma once

#include <tumi.hpp>

#include "Game.h"
#include "Player.h"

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
        // A step's nuisance is first points, then a light on its way, and only then in a tray.
        int sent = enemy.m_eq + other.leftover_points / enemy.m_targetPoint;
        if (enemy.m_currentPhase == Phase::DESTROYPUYO || enemy.m_currentPhase == Phase::GARBAGE) {
            other.leftover_points %= enemy.m_targetPoint;
            for (uint32_t* waiting : {&other.committed_puyos, &other.pending_puyos}) {
                const int offset = std::min<int>(sent, *waiting);
                *waiting -= offset, sent -= offset;
            }
            position.pending_puyos += sent;
        }
        // Until the first pop, only the field shows that a chain has begun.
        const bool has_landed = enemy.m_currentPhase > Phase::CREATEPUYO && enemy.m_currentPhase <= Phase::GARBAGE;
        other.set_chain(has_landed && enemy.m_chain > 0, enemy.m_chain);
        if (has_landed && enemy.m_chain == 0) other.chaining = tumi::puyo::Chaining::unknown;

        const MovePuyo& pair = me.m_movePuyo;
        const tumi::Falling cells{{pair.getPosY1(), pair.getPosX1()}, {pair.getPosY2(), pair.getPosX2()}};
        const int key = player.frame(position, me.m_currentPhase == Phase::MOVE ? cells : tumi::Falling());
        Controller& controls = me.m_controls;
        controls.m_left = key == TUMI_KEY_LEFT;
        controls.m_right = key == TUMI_KEY_RIGHT;
        controls.m_a = key == TUMI_KEY_TURN_RIGHT;
        controls.m_b = key == TUMI_KEY_TURN_LEFT;
        controls.m_down = key == TUMI_KEY_DOWN;
    }

    // A room may change the size of a group. The game's bonus for a group still goes by its size.
    void read_rules(Player& me) {
        RuleSet& game = *me.m_currentGame->m_currentRuleSet;
        std::vector<int> bonus;
        for (int size = game.m_puyoToClear; size <= 11; ++size) bonus.push_back(game.getLinkBonus(size));
        tumi::puyo::RulesSpec spec("tsu");
        position.rules = spec.pop(game.m_puyoToClear).group_bonus(bonus).points_per_nuisance(me.m_targetPoint).rules();
        position.rules.color_mask = palette.color_mask(me.m_colors);
    }

    template <class Side>
    void read(Player& from, Side& to) const {
        const Field& field = *from.m_activeField;
        to.field = palette.field([&](int x, int y) { return field.isPuyo(x, y) ? field.getColor(x, y) : -2; });
        const auto& next = from.m_nextList;
        to.queue = {palette.pair(next[0], next[1]), palette.pair(next[2], next[3])};
        if (from.m_currentPhase == Phase::MOVE) {
            to.queue.insert(to.queue.begin(), palette.pair(from.m_movePuyo.getColor1(), from.m_movePuyo.getColor2()));
        }
        to.committed_puyos = std::max(from.m_activeGarbage->gq, 0);
        to.pending_puyos = std::max(from.m_activeGarbage->cq, 0);
        to.leftover_points = from.m_currentScore + std::min(from.m_dropBonus, 300);
        to.all_clear = from.m_allClear == 1;
    }
};

}  // namespace ppvs
