/* The C column of the table of interfaces. Its arguments are a guideline and a Puyo position. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <tumi.h>

enum { ROUNDS = 7, CALLS = 1000, MOST_MOVES = 512 };

static char error[TUMI_ERROR_SIZE];
static TumiTetrominoPosition guideline = {.struct_size = sizeof guideline};
static TumiPuyoPosition puyo = {.struct_size = sizeof puyo};
static TumiAi *spinner, *beam;
static TumiPlayer *player;

#define CALL(function, ...) require(function(__VA_ARGS__, error, sizeof error))

static void require(TumiStatus status) {
    if (status != TUMI_OK) {
        fprintf(stderr, "%s\n", error);
        exit(1);
    }
}

static int list_moves(void) {
    static TumiTetrominoMove moves[MOST_MOVES];
    uint32_t count;
    CALL(tumi_tetromino_list_moves, &guideline, moves, sizeof *moves, MOST_MOVES, &count);
    return 1;
}

static int decide_guideline(void) {
    TumiDecision decision = {.struct_size = sizeof decision};
    TumiTetrominoMove best;
    CALL(tumi_tetromino_decide, spinner, &guideline, NULL, &decision, &best, sizeof best, 1);
    return 1;
}

static int32_t choose(const TumiPuyoPosition *position) {
    TumiDecision decision = {.struct_size = sizeof decision};
    TumiPuyoMove best;
    CALL(tumi_puyo_decide, beam, position, NULL, &decision, &best, sizeof best, 1);
    return decision.choice;
}

static int decide_puyo(void) { return choose(&puyo) >= 0; }

static int play_alone(void) {
    static char storage[TUMI_POSITION_STORAGE_SIZE];
    const TumiGameSetup setup = {sizeof setup, TUMI_GAME_PUYO, 1, .seats = 1, .max_turns = 100};
    TumiGameState state = {.struct_size = sizeof state};
    TumiPuyoPosition position = {.struct_size = sizeof position};
    TumiGame *game;
    CALL(tumi_game_start, &setup, &game);
    while (state.ending == TUMI_ENDING_NONE) {
        CALL(tumi_puyo_game_position, game, 0, &position, storage, sizeof storage);
        CALL(tumi_game_step, game, choose(&position));
        CALL(tumi_game_state, game, &state);
    }
    tumi_game_free(game);
    return (int)state.moves[0];
}

static int show_a_frame(void) {
    const int32_t falling[] = {11, 2, 12, 2};
    uint32_t key;
    CALL(tumi_puyo_player_frame, player, &puyo, falling, 2, &key);
    return 1;
}

static int compare(const void *one, const void *other) {
    double first = *(const double *)one, second = *(const double *)other;
    return (first > second) - (first < second);
}

/* Prints the median CPU microseconds of each of the things that `call` says it has done. */
static void time_call(int (*call)(void)) {
    double rounds[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        const clock_t start = clock();
        int done = 0;
        while (done < CALLS) done += call();
        rounds[round] = (double)(clock() - start) / CLOCKS_PER_SEC * 1e6 / done;
    }
    qsort(rounds, ROUNDS, sizeof *rounds, compare);
    printf("%f\n", rounds[ROUNDS / 2]);
}

int main(int count, char **texts) {
    static char storage[2][TUMI_POSITION_STORAGE_SIZE];
    if (count != 3) return 2;
    CALL(tumi_tetromino_parse_position, texts[1], (uint32_t)strlen(texts[1]), &guideline,
         storage[0], sizeof *storage);
    CALL(tumi_puyo_parse_position, texts[2], (uint32_t)strlen(texts[2]), &puyo, storage[1],
         sizeof *storage);
    CALL(tumi_ai_open, "spinner,level=1", TUMI_GAME_TETROMINO, &spinner);
    CALL(tumi_ai_open, "beam,level=1", TUMI_GAME_PUYO, &beam);
    CALL(tumi_player_open, "beam,level=1", TUMI_GAME_PUYO, "think=inline,steer=host", &player);
    time_call(list_moves);
    time_call(decide_guideline);
    time_call(decide_puyo);
    time_call(play_alone);
    time_call(show_a_frame);
    return 0;
}
