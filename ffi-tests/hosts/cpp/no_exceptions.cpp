// A host for -fno-exceptions. Given an argument, it ends with a failure that it does not ask for.
#include "expect.hpp"

int main(int count, char**) {
    tumi::Error error;
    tumi::puyo::Ai ai("nobody", &error);
    EXPECT(!ai && is(error, TUMI_ERROR_CANNOT_OPEN, "nobody"));
    ai = tumi::puyo::Ai("rensa-yomi", &error);
    EXPECT(ai && !error);
    EXPECT(!ai.decide({}, {}, &error) && is(error, TUMI_ERROR_INVALID_ARGUMENT, "queue"));
    EXPECT(tumi::puyo::parse_queue("R", &error).empty() && error);
    ai.think(puyo_opening());
    EXPECT(ai.take(&error) && !error);
    ai.think({});
    EXPECT(!ai.take(&error) && error);
    if (count > 1) tumi::tetromino::Ai("nobody");
}
