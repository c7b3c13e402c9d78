// Counts what a frame takes from glibc's heap, in the wrapper and in the library.

#include <thread>

#include "expect.hpp"

static thread_local int allocations = 0;

extern "C" void* __libc_malloc(size_t size);
extern "C" void* malloc(size_t size) noexcept {
    ++allocations;
    return __libc_malloc(size);
}

/// Shows the same piece with ever more garbage on its way, so that the AI is asked again and again.
template <class Player, class Position>
void check(Player player, Position position, uint32_t Position::*garbage, tumi::Falling cells) {
    for (uint32_t round = 0; round < 40; ++round) {
        const int before = allocations;
        position.*garbage = round;
        for (int frame = 0; frame < 20; ++frame) {
            player.frame(position, frame < 19 ? cells : tumi::Falling());
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        EXPECT(round == 0 ? allocations > before : round < 20 || allocations == before);
    }
}

int main() {
    const char* const slow = "reaction=60000";
    auto pairs = tumi::puyo::parse_position("RRG...\nqueue: RG,BY");
    pairs.enemies.resize(2);
    check<tumi::puyo::Player, tumi::puyo::Position>(
        tumi::puyo::Player("beam,level=3", slow), pairs, &tumi::puyo::Position::pending_puyos,
        tumi::puyo::falling_pair(11, 2, TUMI_SIDE_UP));

    auto pieces = tumi::tetromino::parse_position("rules: ppt\nqueue: OTI\nboard: ####..####");
    pieces.enemies.push_back({pieces.board, 0});
    pieces.incoming.push_back({2, 30});
    check(tumi::tetromino::Player("spinner,level=3", slow), pieces,
          &tumi::tetromino::Position::pending_garbage_rows, {{19, 4}, {19, 5}, {20, 4}, {20, 5}});

    tumi::Error error;
    tumi::puyo::Player("beam").frame(pairs, {{1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1}}, &error);
    EXPECT(std::strstr(error.what(), "falling") != nullptr);
}
