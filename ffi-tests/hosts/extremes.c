/* Seeded positions that are valid but wild must all be decided:  extremes PUYO_SPEC TETROMINO_SPEC */
#include "expect.h"

enum { ROUNDS = 300, ENEMIES = 3 };

static uint32_t below(uint32_t limit) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(state >> 33) % limit;
}

static uint32_t wild(void) {
    const uint32_t values[] = {0, 0, 0, 1, 7, 31, 70000, INT32_MAX, UINT32_MAX};
    return values[below(sizeof values / sizeof *values)];
}

/* It may have groups that would pop, and be full or lost. */
static TumiField any_field(int floats) {
    TumiField field = {{{0}}};
    const uint32_t codes = 1 + below(6), least = below(14);
    for (int column = 0; column < TUMI_PUYO_COLUMNS; column++)
        for (uint32_t row = least + below(14 - least); row-- > 0;)
            field.cells[row][column] = (uint8_t)(floats && !below(4) ? 0 : 6 - below(codes));
    return field;
}

static uint32_t any_queue(uint8_t queue[][2], uint32_t least) {
    for (int i = 0; i < 6; i++) queue[i / 2][i % 2] = (uint8_t)(1 + below(5));
    return least + below(4 - least);
}

static void decide_puyo(TumiAi *ai, TumiDecision *decision) {
    const TumiPuyoRules rules = {sizeof rules, below(4), below(32) << 1, wild(), wild(), 0};
    TumiField fields[ENEMIES];
    TumiPuyoEnemyState states[ENEMIES];
    for (int i = 0; i < ENEMIES; i++) {
        const TumiPuyoEnemyState state = {
            sizeof state, below(64) & ~(uint32_t)TUMI_PUYO_NOT_CHAINING, {{0}}, 0,
            wild(), wild(), wild(), wild(), wild()};
        fields[i] = any_field((int)below(2)), states[i] = state;
        states[i].queue_count = any_queue(states[i].queue, 0);
    }
    TumiPuyoPosition at = {
        .struct_size = sizeof at, .flags = below(2), .field = any_field(0), .rules = &rules,
        .allowed_mask = below(2) * below(1 << 22), .committed_puyos = wild(),
        .pending_puyos = wild(), .leftover_points = wild(), .enemy_fields = fields,
        .enemy_states = states, .enemy_state_size = sizeof *states, .enemy_count = below(ENEMIES + 1)};
    at.queue_count = any_queue(at.queue, 1);
    OK(tumi_puyo_decide(ai, &at, NULL, decision, NULL, 0, 0, ERROR));
    EXPECT(decision->move_count == 0 || decision->flags & TUMI_DECISION_HAS_KEYS);
}

static void decide_tetromino(TumiAi *ai, TumiDecision *decision) {
    TumiTetrominoBoard board = TUMI_INIT(TumiTetrominoBoard);
    board.width = (uint16_t)(4 + below(13)), board.height = (uint16_t)(4 + below(61));
    const uint32_t full = (1u << board.width) - 1;
    for (uint32_t y = below(board.height + 1u); y-- > 0;)
        board.rows[y] = (uint16_t)(below(8) ? below(full) : full);
    const TumiTetrominoEnemy enemy = {sizeof enemy, wild(), &board};
    TumiTetrominoPosition at = {
        .struct_size = sizeof at, .flags = below(16), .board = &board, .queue_count = 1 + below(5),
        .held_piece = below(7), .playable_rows = below(2) * (4 + below(board.height - 3u)),
        .pending_garbage_rows = wild(), .combo = wild(), .placed_pieces = wild(),
        .cleared_rows = wild(), .attacks = wild(), .last_cleared_rows = wild(),
        .enemies = &enemy, .enemy_size = sizeof enemy, .enemy_count = below(2)};
    for (int i = 0; i < 5; i++) at.queue[i] = (uint8_t)below(7), at.clear_counts[i] = wild();
    OK(tumi_tetromino_decide(ai, &at, NULL, decision, NULL, 0, 0, ERROR));
    EXPECT(decision->move_count == 0 || decision->flags & TUMI_DECISION_HAS_KEYS);
}

int main(int argc, char **argv) {
    EXPECT(argc == 3);
    for (uint32_t game = TUMI_GAME_PUYO; game <= TUMI_GAME_TETROMINO; game++) {
        TumiAi *ai;
        OK(tumi_ai_open(argv[game], game, &ai, ERROR));
        int moves = 0;
        for (int round = 0; round < ROUNDS; round++) {
            TumiDecision decision = TUMI_INIT(TumiDecision);
            (game == TUMI_GAME_PUYO ? decide_puyo : decide_tetromino)(ai, &decision);
            moves += decision.choice >= 0;
        }
        EXPECT(moves > ROUNDS / 3);
        tumi_ai_close(ai);
    }
    return 0;
}
