/* A C host that decides on a thread with a 128 KB stack and, under AddressSanitizer, opens,
 * decides and closes 10,000 times. */
#define _POSIX_C_SOURCE 200809L

#include <pthread.h>
#include <stdlib.h>
#include <tumi.h>

#include "heap.h"

static void require(int holds, const char *message) {
    if (holds) return;
    fprintf(stderr, "%s\n", message);
    exit(1);
}

static void open_decide_close(const char *spec, uint32_t game) {
    char error[TUMI_ERROR_SIZE];
    TumiAi *ai;
    TumiStatus status;
    TumiDecision decision = TUMI_INIT(TumiDecision);
    require(tumi_ai_open(spec, game, &ai, error, sizeof error) == TUMI_OK, error);
    if (game == TUMI_GAME_PUYO) {
        TumiPuyoPosition position = {.struct_size = sizeof position,
                                     .field = {{{1, 1, 2, 2, 3, 0}, {2, 0, 1, 0, 0, 0}}},
                                     .queue = {{1, 2}, {3, 4}},
                                     .queue_count = 2};
        status = tumi_puyo_decide(ai, &position, NULL, &decision, NULL, 0, 0, error, sizeof error);
    } else {
        TumiTetrominoBoard board = {.struct_size = sizeof board, .width = 10, .height = 23};
        TumiTetrominoPosition position = {.struct_size = sizeof position,
                                          .board = &board,
                                          .queue = {TUMI_PIECE_O, TUMI_PIECE_I},
                                          .queue_count = 2};
        status =
            tumi_tetromino_decide(ai, &position, NULL, &decision, NULL, 0, 0, error, sizeof error);
    }
    require(status == TUMI_OK, error);
    require(decision.outcome == TUMI_OUTCOME_MOVE, "there is no move");
    tumi_ai_close(ai);
}

static void *decide_at_full_strength(void *unused) {
    open_decide_close("beam", TUMI_GAME_PUYO);
    open_decide_close("stacker", TUMI_GAME_TETROMINO);
    return unused;
}

#ifdef __SANITIZE_ADDRESS__
static void cheap_round(int number) {
    if (number % 100 == 0) open_decide_close("beam,width=8,depth=3,guesses=2", TUMI_GAME_PUYO);
    if (number % 2) open_decide_close("tetrix", TUMI_GAME_TETROMINO);
    else open_decide_close("rensa-yomi", TUMI_GAME_PUYO);
}
#endif

int main(void) {
    pthread_attr_t small;
    pthread_t thread;
    require(!pthread_attr_init(&small) && !pthread_attr_setstacksize(&small, 128 * 1024) &&
                !pthread_create(&thread, &small, decide_at_full_strength, NULL) &&
                !pthread_join(thread, NULL) && !pthread_attr_destroy(&small),
            "cannot run a thread with a small stack");
    puts("small stack");
#ifdef __SANITIZE_ADDRESS__
    require(keeps_the_heap_flat(cheap_round), "memory is not flat");
    puts("flat memory");
#endif
    return 0;
}
