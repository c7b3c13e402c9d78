// A small Puyo game in a terminal, with a Tumi player at the keys.
//
//   c++ terminal.cpp $(pkg-config --cflags --libs tumi) -o terminal
//   ./terminal [AI [OPTIONS [PAIRS]]]      as in: ./terminal beam,level=4 pace=casual
//
// The game has one turn key, no kicks and no hard drop. The player is told none of that.

#include <algorithm>
#include <chrono>
#include <iostream>
#include <random>
#include <thread>
#include <tumi.hpp>

struct Game {
    static constexpr int width = 6, height = 12, row_frames = 30, pop_frames = 25;
    // 0 is empty, and 1 to 4 are colours. Row 0 is the floor.
    int cells[height + 2][width] = {};
    int queue[3][2] = {};
    // The falling pair: its axis, and the quarter turns of its child from above.
    int row = height - 1, column = 3, side = 0;
    int wait = 0, steps = 0, best_chain = 0, pairs = 0;
    bool is_falling = true;
    std::minstd_rand random;

    Game() { deal(), deal(), deal(); }

    void deal() {
        std::copy(&queue[1][0], &queue[2][0] + 2, &queue[0][0]);
        for (int& color : queue[2]) color = 1 + static_cast<int>(random() % 4);
    }

    bool is_over() const { return is_falling && cells[height - 1][3] != 0; }

    bool move(int rows, int columns, int turns) {
        for (const auto cell : tumi::puyo::falling_pair(row + rows, column + columns, (side + turns) % 4)) {
            const bool is_inside = cell.row >= 0 && cell.column >= 0 && cell.column < width;
            if (!is_inside || cells[cell.row][cell.column]) return false;
        }
        row += rows, column += columns, side = (side + turns) % 4;
        return true;
    }

    void sink() {
        wait = 0;
        if (move(-1, 0, 0)) return;
        const int* color = queue[0];
        for (const auto cell : tumi::puyo::falling_pair(row, column, side)) {
            cells[cell.row][cell.column] = *color++;
        }
        deal(), settle();
        is_falling = false, steps = 0, ++pairs;
    }

    void settle() {
        for (int x = 0; x < width; ++x) {
            for (int from = 0, to = 0; from < height + 2; ++from) {
                if (cells[from][x]) std::swap(cells[from][x], cells[to++][x]);
            }
            cells[height + 1][x] = 0;
        }
    }

    // Gives the group at a cell another colour, and counts it.
    int paint(int y, int x, int color, int other) {
        if (y < 0 || y >= height || x < 0 || x >= width || cells[y][x] != color) return 0;
        cells[y][x] = other;
        return 1 + paint(y + 1, x, color, other) + paint(y - 1, x, color, other) +
               paint(y, x + 1, color, other) + paint(y, x - 1, color, other);
    }

    void pop() {
        bool has_popped = false;
        for (int at = 0; at < height * width; ++at) {
            const int y = at / width, x = at % width, color = cells[y][x];
            const bool pops = color && paint(y, x, color, -1) >= 4;
            paint(y, x, -1, pops ? 0 : color);
            has_popped |= pops;
        }
        settle();
        best_chain = std::max(best_chain, steps += has_popped);
        is_falling = !has_popped, wait = 0, row = height - 1, column = 3, side = 0;
    }

    void tick() {
        if (++wait >= (is_falling ? row_frames : pop_frames)) is_falling ? sink() : pop();
    }

    void draw() const {
        const tumi::Falling pair = tumi::puyo::falling_pair(row, column, side);
        std::cout << "\033[H\033[J";
        for (int y = height; y >= 0; --y) {
            for (int x = 0; x < width; ++x) {
                int color = cells[y][x];
                for (const int at : {0, 1}) {
                    if (is_falling && pair[at].row == y && pair[at].column == x) color = queue[0][at];
                }
                std::cout << "\033[3" << color << (color ? "m()" : "m .") << "\033[m";
            }
            std::cout << '\n';
        }
        std::cout << "chain " << steps << ", best " << best_chain << std::endl;
    }
};

// All that ties the game to Tumi.
void play_frame(Game& game, tumi::puyo::Player& player) {
    static const tumi::puyo::Palette palette(0, {1, 2, 3, 4}, 9);
    tumi::puyo::Position position;
    position.field = palette.field([&](int x, int y) { return game.cells[y][x]; });
    for (const auto& pair : game.queue) position.queue.push_back(palette.pair(pair[0], pair[1]));
    const auto falling = tumi::puyo::falling_pair(game.row, game.column, game.side);

    switch (player.frame(position, game.is_falling ? falling : tumi::Falling())) {
        case TUMI_KEY_LEFT: game.move(0, -1, 0); break;
        case TUMI_KEY_RIGHT: game.move(0, 1, 0); break;
        case TUMI_KEY_TURN_RIGHT: game.move(0, 0, 1); break;
        case TUMI_KEY_DOWN: game.sink(); break;
    }
}

int main(int argc, char** argv) try {
    tumi::puyo::Player player(argc > 1 ? argv[1] : "beam", argc > 2 ? argv[2] : "pace=expert");
    // With a number of pairs, it plays them unseen and at full speed.
    const int pairs = argc > 3 ? std::atoi(argv[3]) : -1;
    Game game;
    while (!game.is_over() && game.pairs != pairs) {
        play_frame(game, player);
        game.tick();
        if (pairs >= 0) continue;
        game.draw();
        std::this_thread::sleep_for(std::chrono::microseconds(16667));
    }
    std::cout << "Best chain: " << game.best_chain << '\n' << player.format_report();
} catch (const tumi::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
