// A host that uses all of tumi.hpp. The first argument names the part to test.
#include "../heap.h"
#include "authors.hpp"
#include "deciding.hpp"
#include "games.hpp"
#include "guideline.hpp"
#include "puyo_rules.hpp"
#include "steering.hpp"
#include "values.hpp"

namespace puyo = tumi::puyo;
namespace tetromino = tumi::tetromino;

static std::string thrower;

inline void open_decide_close(int round) {
    if (round % 2) {
        EXPECT(tetromino::Ai(thrower).decide(tetromino_opening()));
    } else {
        puyo::Ai ai(thrower + "#second");
        puyo::Position position = puyo_opening();
        position.allowed_mask = 7;
        ai.think(position);
        EXPECT(ai.take());
    }
}

int main(int count, char** arguments) {
    EXPECT(count >= 3);
    const std::string part = arguments[1];
    thrower = arguments[2];
    if (part == "values") {
        test_palette();
        test_puyo_rules();
        test_tetromino_rules();
    } else if (part == "steering") {
        test_host_limits();
        test_stale_chain_counters();
        test_steering();
        test_bad_poses();
    } else if (part == "rules") {
        test_rules_specs();
        test_moves_by_the_rules();
        test_what_authors_see_of_the_rules(thrower);
    } else if (part == "guideline") {
        test_guideline_specs();
        test_guideline_simulation();
        test_fumen();
        test_guideline_authors(thrower);
    } else if (part == "games") {
        test_games();
        test_matches();
    } else if (part == "match" && thrower == "puyo") {
        print_match<puyo::Ai>(arguments + 3);
    } else if (part == "match") {
        print_match<tetromino::Ai>(arguments + 3);
    } else if (part == "deciding") {
        test_decide();
        test_puyo_calls(thrower);
        test_tetromino_calls();
    } else if (part == "background") {
        const std::string waiting = thrower + ",in=init,how=wait";
        test_background<puyo::Ai>("rensa-yomi", waiting, puyo_opening());
        test_background<tetromino::Ai>("tetrix", waiting, tetromino_opening());
    } else if (part == "authors") {
        test_exceptions<puyo::Ai>(thrower + "#first", puyo_opening());
        test_exceptions<puyo::Ai>(thrower + "#second", puyo_opening());
        test_exceptions<puyo::Ai>(thrower + "#whole", puyo_opening());
        test_exceptions<tetromino::Ai>(thrower + "#blocks", tetromino_opening());
        test_what_authors_see(thrower);
    } else if (part == "reload") {
        test_reload(arguments[2], arguments[3]);
#ifndef _WIN32
    } else if (part == "rounds") {
        EXPECT(keeps_the_heap_flat(open_decide_close));
#endif
    } else if (part == "puyo") {
        print_snapshot<puyo::Ai>(arguments[2], arguments[3], puyo::parse_position,
                                 puyo::format_position);
    } else {
        EXPECT(part == "tetrix");
        print_snapshot<tetromino::Ai>(arguments[2], arguments[3], tetromino::parse_position,
                                      tetromino::format_position);
    }
}
