/*
 * Plays a tetromino script with two pieces in sight, and prints each move.
 *
 *     tetromino_game SPEC PIECES STYLE
 *
 * STYLE is "decide" for the one call, or "calls" to drive the vtable with the host's own candidates.
 */
#include "tetromino_game.h"

enum { MOST_MOVES = 256 };

static int by_calls(TumiAi *ai, const TumiTetrominoPosition *given, TumiTetrominoCandidate *best) {
    TumiTetrominoPosition at = *given;
    TumiTetrominoMove moves[MOST_MOVES];
    TumiTetrominoCandidate offered[MOST_MOVES], alive[MOST_MOVES];
    uint32_t count;
    OK(tumi_tetromino_list_moves(&at, moves, sizeof *moves, MOST_MOVES, &count, ERROR));
    EXPECT(count <= MOST_MOVES);
    if (count == 0) return 0;
    for (uint32_t i = 0; i < count; i++) offered[i] = alive[i] = candidate_of(&moves[i]);
    at.candidates = offered, at.candidate_size = sizeof *offered, at.candidate_count = count;

    const TumiTetrominoDecider *decider = tumi_ai_tetromino(ai);
    decider->init_evaluator(ai, &at);
    for (int32_t pass = 0; pass <= decider->get_max_pass(ai); pass++) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count; i++)
            if (decider->prepare_evaluate(ai, pass, &at, &alive[i])) alive[kept++] = alive[i];
        if (kept > 0) count = kept;
    }
    int64_t best_score = 0;
    for (uint32_t i = 0; i < count; i++) {
        const int64_t score = decider->evaluate_tumi(ai, &at, &alive[i]);
        if (i == 0 || score > best_score) *best = alive[i], best_score = score;
    }
    OK(tumi_ai_last_error(ai, NULL));
    return 1;
}

int main(int argc, char **argv) {
    EXPECT(argc == 4);
    TumiAi *ai;
    OK(tumi_ai_open(argv[1], TUMI_GAME_TETROMINO, &ai, ERROR));
    play_tetromino(ai, argv[2], strcmp(argv[3], "calls") == 0 ? by_calls : by_decide);
    tumi_ai_close(ai);
    return 0;
}
