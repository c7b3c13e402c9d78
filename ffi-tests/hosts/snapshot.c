/* Prints the snapshot of each position file:  snapshot puyo|tetrix SPEC FILE... */
#include "expect.h"

static char file[1 << 16], storage[TUMI_POSITION_STORAGE_SIZE], text[1 << 18];

int main(int argc, char **argv) {
    EXPECT(argc >= 3);
    const int is_puyo = strcmp(argv[1], "puyo") == 0;
    TumiAi *ai;
    OK(tumi_ai_open(argv[2], is_puyo ? TUMI_GAME_PUYO : TUMI_GAME_TETROMINO, &ai, ERROR));
    for (int i = 3; i < argc; i++) {
        FILE *stream = fopen(argv[i], "rb");
        EXPECT(stream);
        const uint32_t size = (uint32_t)fread(file, 1, sizeof file, stream);
        fclose(stream);
        if (is_puyo) {
            TumiPuyoPosition at = TUMI_INIT(TumiPuyoPosition);
            OK(tumi_puyo_parse_position(file, size, &at, storage, sizeof storage, ERROR));
            OK(tumi_puyo_snapshot(ai, &at, text, sizeof text, NULL, ERROR));
        } else {
            TumiTetrominoPosition at = TUMI_INIT(TumiTetrominoPosition);
            OK(tumi_tetromino_parse_position(file, size, &at, storage, sizeof storage, ERROR));
            OK(tumi_tetromino_snapshot(ai, &at, text, sizeof text, NULL, ERROR));
        }
        fputs(text, stdout);
    }
    tumi_ai_close(ai);
    return 0;
}
