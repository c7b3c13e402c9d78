/*
 * Prints an AI's snapshot of each position file, then a whole game.
 *
 *     transcript puyo|tetrix SPEC QUEUE FILE...
 */
#include "tetromino_game.h"

static char file[1 << 16], storage[TUMI_POSITION_STORAGE_SIZE], text[1 << 18];

static void play_puyo(TumiAi *ai, const char *queue) {
    uint8_t pairs[MOST_PIECES][2];
    uint32_t count;
    OK(tumi_puyo_parse_queue(queue, *pairs, MOST_PIECES, &count, ERROR));
    TumiPuyoPosition at = TUMI_INIT(TumiPuyoPosition);
    at.queue_count = 2;
    for (uint32_t next = 0; next + 2 <= count; next++) {
        memcpy(at.queue, &pairs[next], 2 * sizeof *pairs);
        TumiDecision decision = TUMI_INIT(TumiDecision);
        TumiPuyoMove best;
        OK(tumi_puyo_decide(ai, &at, NULL, &decision, &best, sizeof best, 1, ERROR));
        if (decision.outcome == TUMI_OUTCOME_NO_MOVE) break;
        TumiPuyoChain chain = TUMI_INIT(TumiPuyoChain);
        OK(tumi_puyo_simulate(&best.after_field, NULL, 0, &chain, ERROR));
        OK(tumi_puyo_format_placement(best.index, text, sizeof text, NULL, ERROR));
        printf("%s %u %u\n", text, chain.steps, chain.points);
        at.field = chain.field;
    }
}

int main(int argc, char **argv) {
    EXPECT(argc >= 4);
    const int is_puyo = strcmp(argv[1], "puyo") == 0;
    TumiAi *ai;
    OK(tumi_ai_open(argv[2], is_puyo ? TUMI_GAME_PUYO : TUMI_GAME_TETROMINO, &ai, ERROR));
    for (int i = 4; i < argc; i++) {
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
    if (is_puyo) play_puyo(ai, argv[3]);
    else play_tetromino(ai, argv[3], by_decide);
    tumi_ai_close(ai);
    return 0;
}
