/* A tetromino game with two pieces in sight. */
#ifndef TETROMINO_GAME_H
#define TETROMINO_GAME_H

#include "expect.h"

enum { MOST_PIECES = 1000 };

/* Stores the move to play in `best`, or gives 0 if there is none. */
typedef int Choose(TumiAi *ai, const TumiTetrominoPosition *at, TumiTetrominoCandidate *best);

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

/* Prints each move. */
static void play_tetromino(TumiAi *ai, const char *queue, Choose *choose) {
    uint8_t pieces[MOST_PIECES];
    uint32_t piece_count;
    OK(tumi_tetromino_parse_queue(queue, pieces, MOST_PIECES, &piece_count, ERROR));
    TumiTetrominoBoard board = TUMI_INIT(TumiTetrominoBoard);
    board.width = 10, board.height = 23;
    TumiTetrominoPosition at = TUMI_INIT(TumiTetrominoPosition);
    at.board = &board, at.queue_count = 2;
    for (uint32_t next = 0; next + 2 <= piece_count; next++) {
        memcpy(at.queue, &pieces[next], 2);
        TumiTetrominoCandidate best;
        if (!choose(ai, &at, &best)) break;
        char text[32];
        uint32_t cleared;
        OK(tumi_tetromino_simulate(&board, &best, &board, &cleared, ERROR));
        OK(tumi_tetromino_format_candidate(&best, text, sizeof text, NULL, ERROR));
        printf("%s %u\n", text, cleared);
    }
}

#endif
