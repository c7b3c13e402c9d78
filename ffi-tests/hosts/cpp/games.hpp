// The referees and matches.
#pragma once

#include "expect.hpp"

/// Stacks every pair in the third column. With `fragile`, it throws once there is a puyo.
class Tower : public tumi::puyo::DeciderWithPruning2 {
public:
    static tumi::Options options() { return {tumi::integer_option("fragile", "", 0, 1, 0)}; }
    explicit Tower(const tumi::Setup& setup) : is_fragile_(setup.integer("fragile") == 1) {}

    int64_t evaluate_tumi(int32_t index, const tumi::puyo::Field& before, const tumi::puyo::Field&,
                          const tumi::puyo::Landing&, const tumi::puyo::Queue&) override {
        if (is_fragile_ && before.cells[0][2]) throw std::runtime_error("too high");
        return index == tumi::puyo::parse_placement("3U");
    }

private:
    bool is_fragile_;
};

inline void test_games() {
    tumi::GameOptions alone;
    alone.seats = 1;
    tumi::puyo::Game game(alone);
    const tumi::puyo::Game copy = game;
    EXPECT(is(THROWN(game.step(22)), TUMI_ERROR_INVALID_ARGUMENT, "index 22"));
    EXPECT(is(THROWN(game.position(1)), TUMI_ERROR_INVALID_ARGUMENT, "seat is 1"));
    EXPECT(is(THROWN(game.record()), TUMI_ERROR_OUT_OF_ORDER, "not over"));
    while (!game.is_over()) game.step(tumi::puyo::parse_placement("3U"));
    EXPECT(game.state().ending == TUMI_ENDING_TOP_OUT && copy.state().moves[0] == 0);
    EXPECT(game.record().find("puyo-solo") != std::string::npos);

    TumiTetrominoPosition other = TUMI_INIT(TumiTetrominoPosition);
    EXPECT(tumi_tetromino_game_position(game.handle(), 0, &other, nullptr, 0, nullptr, 0) ==
           TUMI_ERROR_INVALID_ARGUMENT);
    EXPECT(tumi_game_step(nullptr, 0, nullptr, 0) == TUMI_ERROR_INVALID_ARGUMENT);
    tumi::Error error;
    alone.rules = "tsu,pops=3";
    EXPECT(tumi::puyo::Game(alone, &error).is_over() && is(error, TUMI_ERROR_INVALID_ARGUMENT, "pops"));

    tumi::GameOptions guideline;
    guideline.rules = "ppt";
    tumi::tetromino::Game timed(guideline);
    timed.play(1, 0);
    timed.run_to(200);
    EXPECT(timed.state().due_mask == 3 && timed.state().moves[1] == 1 && timed.state().frame == 200);
    timed.forfeit(0);
    EXPECT(timed.state().winner == 1);
}

inline void test_matches() {
    tumi::puyo::Ai greedy("greedy"), tower = tumi::open_own<Tower>("tower");
    tumi::MatchOptions options;
    options.games = 10;
    options.one_sided = true;
    tumi::MatchResult result = tumi::play_match(greedy, tower, options);
    EXPECT(result.wins[0] == 10 && result.score_low > 0.72 && result.score_low < 0.73);

    tumi::puyo::Ai fragile = tumi::open_own<Tower>("tower", "fragile=1");
    result = tumi::play_match(fragile, greedy, options);
    EXPECT(result.wins[1] == 10 && result.forfeits[0] == 10 && result.forfeits[1] == 0);
    for (const char* words : {"too high", "tower,fragile=1", "\"3U\""}) {
        EXPECT(result.records.at(9).find(words) != std::string::npos);
    }
    EXPECT(is(THROWN(tumi::open_own<Tower>("tower", "fragile=2")), TUMI_ERROR_CANNOT_OPEN, "fragile"));
    options.seed = 65530;
    EXPECT(is(THROWN(tumi::play_match(greedy, tower, options)), TUMI_ERROR_INVALID_ARGUMENT, "last"));
}

/// The arguments are the rules, two specs and a folder.
template <class Ai>
void print_match(char** arguments) {
    tumi::MatchOptions options;
    options.games = 4;
    options.seed = 7;
    options.max_turns = 20;
    options.rules = arguments[0];
    options.save = arguments[3];
    Ai first(arguments[1]), second(arguments[2]);
    const tumi::MatchResult result = tumi::play_match(first, second, options);
    std::printf("%u %u %u\n", result.wins[0], result.wins[1], result.draws);
}
