// Prints the name of the AI that its argument opens, once that has made a move.
#include <tumi.hpp>

int main(int, char** arguments) {
    tumi::puyo::Ai ai(arguments[1]);
    tumi::puyo::Position position;
    position.queue = tumi::puyo::parse_queue("RG");
    ai.think(position);
    if (ai.take()) std::puts(ai.info().name);
}
