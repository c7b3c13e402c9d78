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
static TumiField any_field(uint32_t rows, int floats) {
    TumiField field = {{{0}}};
    const uint32_t codes = 1 + below(6), least = below(rows + 1);
    for (int column = 0; column < TUMI_PUYO_COLUMNS; column++)
        for (uint32_t row = least + below(rows + 1 - least); row-- > 0;)
            field.cells[row][column] = (uint8_t)(floats && !below(4) ? 0 : 6 - below(codes));
    return field;
}

static uint32_t any_queue(uint8_t queue[][2], uint32_t least) {
    for (int i = 0; i < 2 * TUMI_PUYO_MAX_PAIRS; i++) queue[i / 2][i % 2] = (uint8_t)(1 + below(5));
    return least + below(TUMI_PUYO_MAX_PAIRS + 1 - least);
}

/* Half of them differ from Tsu only in the nuisance. */
static TumiPuyoRules any_rules(void) {
    TumiPuyoRules rules = {.struct_size = sizeof rules, .flags = below(4), .color_mask = below(32) << 1,
                           .points_per_nuisance = wild(), .drop_cap_puyos = wild()};
    if (below(2)) return rules;
    rules.flags = below(16) << 2, rules.all_clear_puyos = below(10000);
    rules.pop = (uint8_t)(2 + below(5)), rules.rows = (uint8_t)(6 + below(7));
    rules.hidden_row = (uint8_t)below(4), rules.spawn_mask = (uint8_t)(1 << below(6));
    rules.death_mask = (uint8_t)(rules.spawn_mask | below(2) << below(6));
    rules.chain_power_count = rules.color_bonus_count = rules.group_bonus_count = (uint8_t)below(2);
    rules.chain_power[0] = rules.color_bonus[0] = rules.group_bonus[0] = (uint16_t)(999 * below(2));
    return rules;
}

static void decide_puyo(TumiAi *ai, TumiDecision *decision) {
    const TumiPuyoRules rules = any_rules();
    const uint32_t rows = (rules.rows ? rules.rows : 12u) + (rules.hidden_row != TUMI_HIDDEN_ROW_NONE);
    TumiField fields[ENEMIES];
    TumiPuyoEnemyState states[ENEMIES];
    for (int i = 0; i < ENEMIES; i++) {
        const TumiPuyoEnemyState state = {
            sizeof state, below(64) & ~(uint32_t)TUMI_PUYO_NOT_CHAINING, {{0}}, 0,
            wild(), wild(), wild(), wild(), wild()};
        fields[i] = any_field(rows, (int)below(2)), states[i] = state;
        states[i].queue_count = any_queue(states[i].queue, 0);
    }
    TumiPuyoPosition at = {
        .struct_size = sizeof at, .flags = below(2), .field = any_field(rows, 0), .rules = &rules,
        .allowed_mask = below(2) * below(1 << 22), .committed_puyos = wild(),
        .pending_puyos = wild(), .leftover_points = wild(), .enemy_fields = fields,
        .enemy_states = states, .enemy_state_size = sizeof *states, .enemy_count = below(ENEMIES + 1)};
    at.queue_count = any_queue(at.queue, 1);
    at.landing_mask = below(4) ? 0 : below(1 << 22);
    at.row_ms = below(4) ? 0 : wild(), at.key_ms = at.row_ms ? wild() : 0;
    OK(tumi_puyo_decide(ai, &at, NULL, decision, NULL, 0, 0, ERROR));
    EXPECT(decision->move_count == 0 || at.landing_mask || decision->flags & TUMI_DECISION_HAS_KEYS);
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
