// Prints an AI's snapshot of each position file, then a whole game.
//
//     transcript puyo|tetrix SPEC QUEUE FILE...
#include <fstream>
#include <iostream>
#include <iterator>
#include <tumi.hpp>

using Files = std::vector<std::string>;

static std::string read(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

static void tell_puyo(const char* spec, const char* text, const Files& files) {
    using namespace tumi::puyo;
    Ai ai(spec);
    for (const auto& file : files) std::cout << ai.snapshot(parse_position(read(file)));
    const Queue pairs = parse_queue(text);
    Position position;
    for (size_t next = 0; next + 2 <= pairs.size(); ++next) {
        position.queue = {pairs[next], pairs[next + 1]};
        const Decision decision = ai.decide(position);
        if (!decision) break;
        const Chain chain = simulate(decision.best().after_field);
        std::cout << format_placement(decision.best().index) << ' ' << chain.steps << ' '
                  << chain.points << '\n';
        position.field = chain.field;
    }
}

static void tell_tetromino(const char* spec, const char* text, const Files& files) {
    using namespace tumi::tetromino;
    Ai ai(spec);
    for (const auto& file : files) std::cout << ai.snapshot(parse_position(read(file)));
    const Queue pieces = parse_queue(text);
    Position position;
    position.board = parse_board("..........");
    for (size_t next = 0; next + 2 <= pieces.size(); ++next) {
        position.queue = {pieces[next], pieces[next + 1]};
        const Decision decision = ai.decide(position);
        if (!decision) break;
        const Candidate best = candidate_of(decision.best());
        const Lock lock = simulate(position.board, best);
        std::cout << format_candidate(best) << ' ' << lock.cleared_rows << '\n';
        position.board = lock.board;
    }
}

int main(int count, char** arguments) {
    if (count < 4) return 2;
    const auto tell = arguments[1] == std::string("puyo") ? tell_puyo : tell_tetromino;
    tell(arguments[2], arguments[3], {arguments + 4, arguments + count});
}
