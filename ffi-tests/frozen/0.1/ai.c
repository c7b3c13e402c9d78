/*
 * Two AIs, as their author would have built them against the tumi.h beside this file.
 *
 * Both play low, and their explanations repeat what they were told, so that a host can see what
 * arrived. "low" has the second Puyo interface and the tetromino one; "low1" has the first.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tumi.h"

#define MOST_TERMS 16

typedef struct {
    TumiHostServices host;
    long row_cost;
    const char *failure;
    TumiShouldStop should_stop;
    void *stop_data;
    TumiTerm context[MOST_TERMS], told[MOST_TERMS];
    uint32_t context_count, told_count;
} Low;

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* Copies the part of a struct that both sides know. */
static void take(void *to, size_t our_size, const void *from, size_t their_size) {
    const uint32_t struct_size = (uint32_t)our_size;
    memset(to, 0, our_size);
    memcpy(to, from, least(our_size, their_size));
    memcpy(to, &struct_size, sizeof struct_size);
}

static void note(TumiTerm *terms, uint32_t *count, const char *name, double value) {
    TumiTerm term = TUMI_INIT(TumiTerm);
    term.value = value;
    snprintf(term.name, sizeof term.name, "%s", name);
    if (*count < MOST_TERMS) terms[(*count)++] = term;
}

#define CONTEXT(name, value) note(low->context, &low->context_count, name, value)
#define TOLD(name, value) note(low->told, &low->told_count, name, value)

static TumiStatus create(const TumiCreateInfo *info, void **self) {
    char cost[32] = "1";
    if (info->host)
        info->host->option_value(info->options, "row-cost", cost, sizeof cost, NULL, NULL, 0);
    if (!info->host || strcmp(cost, "0") == 0) {
        snprintf(info->error, info->error_size, info->host ? "rows cannot be free" : "no services");
        return TUMI_ERROR_CANNOT_OPEN;
    }
    Low *low = *self = calloc(1, sizeof *low);
    if (!low) return TUMI_ERROR_CANNOT_OPEN;
    take(&low->host, sizeof low->host, info->host, info->host->struct_size);
    low->row_cost = strtol(cost, NULL, 10);
    return TUMI_OK;
}

static TumiStatus last_error(void *self, const char **message) {
    const Low *low = self;
    if (message) *message = !low ? "self is NULL" : low->failure ? low->failure : "";
    return !low ? TUMI_ERROR_INVALID_ARGUMENT : low->failure ? TUMI_ERROR_FAILED : TUMI_OK;
}

static int32_t get_max_pass(void *self) { return (void)self, 1; }

static void start_move(Low *low) {
    low->failure = NULL;
    memcpy(low->told, low->context, sizeof low->told);
    low->told_count = low->context_count;
    low->context_count = 0;
    TOLD("stop", low->should_stop && low->should_stop(low->stop_data));
    low->should_stop = NULL;
}

static TumiStatus explain(const Low *low, TumiExplanation *to) {
    TumiExplanation it;
    take(&it, sizeof it, to, to->struct_size);
    for (uint32_t at = 0; at < low->told_count && at < it.term_capacity; at++) {
        char *term = (char *)it.terms + at * it.term_size;
        memcpy(term, &low->told[at], least(sizeof(TumiTerm), it.term_size));
    }
    it.struct_size = to->struct_size;
    it.term_count = low->told_count;
    it.flags = TUMI_HAS_PLANNED_CHAIN;
    it.chain_steps = 7, it.chain_points = 8, it.chain_moves_ahead = 9;
    snprintf(it.plan, sizeof it.plan, "stay low");
    memcpy(to, &it, least(sizeof it, it.struct_size));
    return TUMI_OK;
}

static TumiStatus set_puyo_context(void *self, const TumiPuyoContext *given) {
    Low *low = self;
    TumiPuyoContext context;
    take(&context, sizeof context, given, given->struct_size);
    low->should_stop = context.should_stop, low->stop_data = context.stop_data;
    low->context_count = 0;
    CONTEXT("all_clear", context.flags & TUMI_PUYO_ALL_CLEAR);
    CONTEXT("pending_puyos", context.pending_puyos);
    CONTEXT("leftover_points", context.leftover_points);
    if (context.rules) {
        TumiPuyoRules rules;
        take(&rules, sizeof rules, context.rules, context.rules->struct_size);
        CONTEXT("drop_cap_puyos", rules.drop_cap_puyos);
    }
    if (context.enemy_state_count > 1) {
        TumiPuyoEnemyState second;
        const char *first = (const char *)context.enemy_states;
        take(&second, sizeof second, first + context.enemy_state_size, context.enemy_state_size);
        CONTEXT("enemy_frames_left", second.chain_frames_left);
        CONTEXT("enemy_child", second.queue[0][1]);
    }
    return TUMI_OK;
}

static void init1(void *self, const TumiField *before, const TumiField *enemies,
                  uint32_t enemy_count, TumiBool is_rensa) {
    Low *low = self;
    start_move(low);
    TOLD("corner", before->cells[0][0]);
    TOLD("enemy_corner", enemy_count ? enemies[enemy_count - 1].cells[0][5] : 0);
    TOLD("is_rensa", is_rensa != 0);
}

static void init2(void *self, const TumiField *before, const TumiField *enemies,
                  uint32_t enemy_count, TumiBool is_rensa, const int32_t *jamas,
                  uint32_t jama_count, TumiBool falls, int32_t my_jama) {
    Low *low = self;
    init1(self, before, enemies, enemy_count, is_rensa);
    TOLD("enemy_jama", jama_count ? jamas[jama_count - 1] : 0);
    TOLD("falls", falls != 0);
    TOLD("my_jama", my_jama);
}

/* The last pass prunes column 5. */
static TumiBool prepare2(void *self, int32_t pass, int32_t index, const TumiField *before,
                         const TumiField *after, const TumiLanding *fallen, const uint8_t *tumos,
                         uint32_t tumo_count) {
    (void)self, (void)index, (void)before, (void)after, (void)tumos, (void)tumo_count;
    return pass == 0 || fallen->axis_column != 5;
}

static int64_t evaluate2(void *self, int32_t index, const TumiField *before, const TumiField *after,
                         const TumiLanding *fallen, const uint8_t *tumos, uint32_t tumo_count) {
    Low *low = self;
    TumiPuyoChain chain = TUMI_INIT(TumiPuyoChain);
    (void)index, (void)before, (void)tumos, (void)tumo_count;
    if (low->host.puyo_simulate(after, NULL, 0, &chain, NULL, 0)) low->failure = "cannot simulate";
    return (int64_t)chain.points - low->row_cost * (fallen->axis_row + fallen->child_row);
}

static TumiBool prepare1(void *self, int32_t pass, int32_t index, const TumiField *before,
                         const TumiField *after, const TumiLanding *fallen, const uint8_t *tumos,
                         uint32_t tumo_count, const TumiField *enemies, uint32_t enemy_count,
                         TumiBool is_rensa) {
    (void)enemies, (void)enemy_count, (void)is_rensa;
    return prepare2(self, pass, index, before, after, fallen, tumos, tumo_count);
}

static int64_t evaluate1(void *self, int32_t index, const TumiField *before, const TumiField *after,
                         const TumiLanding *fallen, const uint8_t *tumos, uint32_t tumo_count,
                         const TumiField *enemies, uint32_t enemy_count, TumiBool is_rensa) {
    (void)enemies, (void)enemy_count, (void)is_rensa;
    return evaluate2(self, index, before, after, fallen, tumos, tumo_count);
}

static TumiStatus explain_puyo(void *self, int32_t index, const TumiField *before,
                               const TumiField *after, const TumiLanding *fallen,
                               const uint8_t *tumos, uint32_t tumo_count, TumiExplanation *to) {
    (void)index, (void)before, (void)after, (void)fallen, (void)tumos, (void)tumo_count;
    return explain(self, to);
}

static TumiStatus set_tetromino_context(void *self, const TumiTetrominoContext *given) {
    Low *low = self;
    TumiTetrominoContext context;
    take(&context, sizeof context, given, given->struct_size);
    low->should_stop = context.should_stop, low->stop_data = context.stop_data;
    return TUMI_OK;
}

static void init_tetromino(void *self, const TumiTetrominoPosition *given) {
    Low *low = self;
    TumiTetrominoPosition position;
    take(&position, sizeof position, given, given->struct_size);
    start_move(low);
    TOLD("held_piece", position.held_piece);
    TOLD("combo", position.combo);
    TOLD("pending_garbage_rows", position.pending_garbage_rows);
    TOLD("candidate_count", position.candidate_count);
    if (position.enemy_count > 1) {
        TumiTetrominoEnemy second;
        const char *first = (const char *)position.enemies;
        take(&second, sizeof second, first + position.enemy_size, position.enemy_size);
        TOLD("enemy_garbage_rows", second.pending_garbage_rows);
        TOLD("enemy_width", second.board->width);
    }
}

static int64_t evaluate_tetromino(void *self, const TumiTetrominoPosition *position,
                                  const TumiTetrominoCandidate *candidate) {
    Low *low = self;
    TumiTetrominoBoard after = TUMI_INIT(TumiTetrominoBoard);
    uint32_t cleared = 0;
    if (low->host.tetromino_simulate(position->board, candidate, &after, &cleared, NULL, 0))
        low->failure = "cannot simulate";
    int64_t score = 100 * (int64_t)cleared;
    for (int cell = 0; cell < 4; cell++) score -= low->row_cost * candidate->cells[cell][1];
    return score;
}

static TumiStatus explain_tetromino(void *self, const TumiTetrominoPosition *position,
                                    const TumiTetrominoCandidate *candidate, TumiExplanation *to) {
    (void)position, (void)candidate;
    return explain(self, to);
}

static const void *get_extension(const char *name) {
    static const char *const moods[] = {"calm", "bold"};
    static const TumiOption declared[] = {
        {.name = "row-cost", .kind = TUMI_OPTION_INTEGER, .integer_max = 9, .integer_default = 1},
        {.name = "mood", .kind = TUMI_OPTION_CHOICE, .choices = moods, .choice_count = 2}};
    static const TumiOptionsExtension options = {sizeof options, 0, declared, sizeof *declared, 2};
    static const TumiContextExtension context = {sizeof context, 0, set_puyo_context,
                                                 set_tetromino_context};
    static const TumiExplanationExtension explanation = {sizeof explanation, 0, explain_puyo,
                                                         explain_tetromino};
    if (!name) return NULL;
    if (strcmp(name, TUMI_EXTENSION_OPTIONS) == 0) return &options;
    if (strcmp(name, TUMI_EXTENSION_CONTEXT) == 0) return &context;
    return strcmp(name, TUMI_EXTENSION_EXPLANATION) == 0 ? &explanation : NULL;
}

const TumiAiDescriptor *tumi_ai_entry_v1(uint32_t index) {
    static const TumiDeciderWithPruning first = {sizeof first, 0,        get_max_pass,
                                                 init1,        prepare1, evaluate1};
    static const TumiDeciderWithPruning2 second = {sizeof second, 0,        get_max_pass,
                                                   init2,         prepare2, evaluate2};
    static const TumiTetrominoDecider tetromino = {sizeof tetromino, 0,    NULL,
                                                   init_tetromino,   NULL, evaluate_tetromino};
    static const TumiAiDescriptor ais[] = {
        {sizeof *ais, 0, "low", "1", "Plays low", create, free, last_error, get_extension, NULL,
         &second, &tetromino},
        {sizeof *ais, 0, "low1", "1", "Plays low", create, free, last_error, get_extension, &first,
         NULL, NULL}};
    return index < 2 ? &ais[index] : NULL;
}
