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

static void require(TumiStatus status) {
    if (status != TUMI_OK) {
        fprintf(stderr, "%s\n", error);
        exit(1);
    }
}

static TumiStatus list_moves(void) {
    static TumiTetrominoMove moves[MOST_MOVES];
    uint32_t count;
    return tumi_tetromino_list_moves(&guideline, moves, sizeof *moves, MOST_MOVES, &count, error,
                                     sizeof error);
}

static TumiStatus decide_guideline(void) {
    TumiDecision decision = {.struct_size = sizeof decision};
    TumiTetrominoMove best;
    return tumi_tetromino_decide(spinner, &guideline, NULL, &decision, &best, sizeof best, 1, error,
                                 sizeof error);
}

static TumiStatus decide_puyo(void) {
    TumiDecision decision = {.struct_size = sizeof decision};
    TumiPuyoMove best;
    return tumi_puyo_decide(beam, &puyo, NULL, &decision, &best, sizeof best, 1, error,
                            sizeof error);
}

static int compare(const void *one, const void *other) {
    double first = *(const double *)one, second = *(const double *)other;
    return (first > second) - (first < second);
}

/* Prints the median CPU microseconds of a call. */
static void time_call(TumiStatus (*call)(void)) {
    double rounds[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        clock_t start = clock();
        for (int done = 0; done < CALLS; done++) require(call());
        rounds[round] = (double)(clock() - start) / CLOCKS_PER_SEC * 1e6 / CALLS;
    }
    qsort(rounds, ROUNDS, sizeof *rounds, compare);
    printf("%f\n", rounds[ROUNDS / 2]);
}

int main(int count, char **texts) {
    static char storage[2][TUMI_POSITION_STORAGE_SIZE];
    if (count != 3) return 2;
    require(tumi_tetromino_parse_position(texts[1], (uint32_t)strlen(texts[1]), &guideline,
                                          storage[0], sizeof *storage, error, sizeof error));
    require(tumi_puyo_parse_position(texts[2], (uint32_t)strlen(texts[2]), &puyo, storage[1],
                                     sizeof *storage, error, sizeof error));
    require(tumi_ai_open("spinner,level=1", TUMI_GAME_TETROMINO, &spinner, error, sizeof error));
    require(tumi_ai_open("beam,level=1", TUMI_GAME_PUYO, &beam, error, sizeof error));
    time_call(list_moves);
    time_call(decide_guideline);
    time_call(decide_puyo);
    return 0;
}
