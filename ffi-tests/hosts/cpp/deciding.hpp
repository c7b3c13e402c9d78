// Deciding, in the foreground and the background, and the mirrored calls.
#pragma once

#include <thread>

#include "expect.hpp"

using namespace std::chrono_literals;

inline void test_decide() {
    using namespace tumi::puyo;
    EXPECT(std::string(tumi::version()) == TUMI_VERSION);
    Ai ai("beam,width=8,depth=3,guesses=2");
    EXPECT(ai.info().name == std::string(tumi::list_ais().at(0).name));
    Position position = puyo_opening();
    const Decision decision = ai.decide(position);
    EXPECT(decision && !decision.stopped && decision.moves.size() == 22);
    EXPECT(decision.keys == keys(position, decision.best().index));
    EXPECT(!ai.explain(decision.best().index).empty());
    tumi::tetromino::Ai spinner("spinner,level=2");
    const auto board = tumi::tetromino::parse_position("rules: ppt\nqueue: TSZ\nboard: ####..####");
    const tumi::Explanation plan = spinner.explain(spinner.decide(board).best().index);
    EXPECT(!plan.moves.empty() && !std::isnan(plan.worth));
    EXPECT(!ai.decide(position, std::chrono::hours::max()).stopped);

    const tumi::Cancel cancel;
    cancel.set();
    for (const tumi::Limits& limits : {tumi::Limits(-1ms), tumi::Limits(cancel), {1h, cancel}}) {
        const Decision hurried = ai.decide(position, limits);
        EXPECT(hurried && hurried.stopped);
    }

    position.allowed_mask = 0;
    const Decision none = ai.decide(position);
    EXPECT(!none && none.outcome == TUMI_OUTCOME_NO_MOVE);
    EXPECT(is(THROWN(none.best()), TUMI_ERROR_NOT_AVAILABLE));
    EXPECT(is(THROWN(Ai("beam,wdth=1")), TUMI_ERROR_CANNOT_OPEN, "wdth"));
    EXPECT(is(THROWN(Ai().decide(position)), TUMI_ERROR_INVALID_ARGUMENT));
    EXPECT(tumi::tetromino::Ai("stacker").decide(tetromino_opening()).best().cleared_rows == 4);
}

/// `waiting` names an AI that thinks until it is stopped.
template <class Ai>
void test_background(const char* quick, const std::string& waiting, typename Ai::Position position) {
    Ai ai(quick);
    const int32_t expected = ai.decide(position).best().index;
    EXPECT(!ai.is_ready() && is(THROWN(ai.take()), TUMI_ERROR_OUT_OF_ORDER));
    ai.think(position);
    while (!ai.is_ready()) std::this_thread::sleep_for(1ms);
    EXPECT(ai.is_thinking() && ai.take().best().index == expected && !ai.is_thinking());
    ai.think({});
    EXPECT(is(THROWN(ai.take()), TUMI_ERROR_INVALID_ARGUMENT));

    ai = Ai(waiting);
    ai.think(position);
    ai.think(position);
    EXPECT(!ai.is_ready() && is(THROWN(ai.decide(position)), TUMI_ERROR_BUSY));
    EXPECT(is(THROWN(ai.reload()), TUMI_ERROR_BUSY));
    Ai moved = std::move(ai);
    moved.hurry();
    EXPECT(moved.take().stopped);
    moved.think(position, 1ms);
    EXPECT(moved.take().stopped);

    // Each of these would hang if it did not cancel, and trip the sanitizer if it did not wait.
    moved.think(position);
    moved = Ai(waiting);
    moved.think(position);
}

inline void test_puyo_calls(const std::string& thrower) {
    using namespace tumi::puyo;
    const Position at = puyo_opening();
    const Move move = list_moves(at).at(4);
    const std::vector<Field> enemies(2);
    Ai first(thrower + "#first"), second(thrower + "#second,in=init,how=wait"), none;

    PruningCalls one(first);
    const auto evaluate = [&] {
        return one.evaluate_tumi(4, at.field, move.after_field, move.landing, at.queue, enemies, false);
    };
    EXPECT(is(THROWN(evaluate()), TUMI_ERROR_OUT_OF_ORDER) && one.get_max_pass() == 1);
    one.init_evaluator(at.field, enemies, false);
    EXPECT(!one.prepare_evaluate(1, 5, at.field, move.after_field, move.landing, at.queue, enemies,
                                 false));
    EXPECT(evaluate() == 204);

    Pruning2Calls two(second);
    Context context;
    context.pending_puyos = 3;
    const tumi::Cancel cancel;
    cancel.set();
    two.set_context(context, &cancel);
    two.init_evaluator(at.field, enemies, false, {0, 0}, false, 210);
    EXPECT(two.prepare_evaluate(0, 4, at.field, move.after_field, move.landing, at.queue));
    EXPECT(two.evaluate_tumi(4, at.field, move.after_field, move.landing, at.queue) == 304);
    EXPECT(is(THROWN(PruningCalls(none).get_max_pass()), TUMI_ERROR_INVALID_ARGUMENT, "no AI"));
}

inline void test_tetromino_calls() {
    using namespace tumi::tetromino;
    const Position position = tetromino_opening();
    Ai ai("tetrix");
    const Move best = ai.decide(position).best();
    Calls calls(ai);
    calls.set_context(nullptr);
    calls.init_evaluator(position);
    for (int32_t pass = 0; pass <= calls.get_max_pass(); ++pass) {
        EXPECT(calls.prepare_evaluate(pass, position, candidate_of(best)));
    }
    EXPECT(calls.evaluate_tumi(position, candidate_of(best)) > INT64_MIN);
    EXPECT(is(THROWN(calls.evaluate_tumi(position, {})), TUMI_ERROR_INVALID_ARGUMENT));
}
