/*
 * Plays a tetromino script with two pieces in sight, and prints each move.
 *
 *     tetromino_game SPEC PIECES STYLE
 *
 * STYLE is "decide" for the one call, or "calls" to drive the vtable with the host's own candidates.
 */
#include "expect.h"

enum { MOST_MOVES = 256, MOST_PIECES = 1000 };

static TumiTetrominoCandidate candidate_of(const TumiTetrominoMove *move) {
    TumiTetrominoCandidate candidate = TUMI_INIT(TumiTetrominoCandidate);
    candidate.flags = move->flags;
    memcpy(candidate.cells, move->cells, sizeof candidate.cells);
    return candidate;
}

static int by_decide(TumiAi *ai, const TumiTetrominoPosition *at, TumiTetrominoCandidate *best) {
    TumiDecision decision = TUMI_INIT(TumiDecision);
    TumiTetrominoMove move;
    OK(tumi_tetromino_decide(ai, at, NULL, &decision, &move, sizeof move, 1, ERROR));
    if (decision.outcome == TUMI_OUTCOME_NO_MOVE) return 0;
    EXPECT(decision.choice == move.index && decision.flags & TUMI_DECISION_HAS_KEYS);
    EXPECT(decision.keys[decision.key_count - 1] == TUMI_KEY_DROP);
    *best = candidate_of(&move);
    return 1;
}

static int by_calls(TumiAi *ai, TumiTetrominoPosition at, TumiTetrominoCandidate *best) {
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
    uint8_t pieces[MOST_PIECES];
    uint32_t piece_count;
    OK(tumi_ai_open(argv[1], TUMI_GAME_TETROMINO, &ai, ERROR));
    OK(tumi_tetromino_parse_queue(argv[2], pieces, MOST_PIECES, &piece_count, ERROR));

    TumiTetrominoBoard board = TUMI_INIT(TumiTetrominoBoard);
    board.width = 10, board.height = 23;
    TumiTetrominoPosition at = TUMI_INIT(TumiTetrominoPosition);
    at.board = &board, at.queue_count = 2;
    for (uint32_t next = 0; next + 2 <= piece_count; next++) {
        memcpy(at.queue, &pieces[next], 2);
        TumiTetrominoCandidate best;
        if (!(strcmp(argv[3], "calls") == 0 ? by_calls(ai, at, &best) : by_decide(ai, &at, &best)))
            break;
        char text[32];
        uint32_t cleared;
        OK(tumi_tetromino_simulate(&board, &best, &board, &cleared, ERROR));
        OK(tumi_tetromino_format_candidate(&best, text, sizeof text, NULL, ERROR));
        printf("%s %u\n", text, cleared);
    }
    tumi_ai_close(ai);
    return 0;
}
