/*
 * An AI as its author would have built it against the tumi.h beside this file.
 *
 * It plays low, and `lean` draws it to the right. Its plan repeats what 0.3 added to rules and
 * positions, so that a host can see what arrived.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tumi.h"

typedef struct {
    int lean;
    char told[128];
} Low;

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* Copies the part of a struct that both sides know. `from` may be NULL. */
static void take(void *to, size_t our_size, const void *from) {
    memset(to, 0, our_size);
    if (from) memcpy(to, from, least(our_size, *(const uint32_t *)from));
}

static TumiStatus create(const TumiCreateInfo *info, void **self) {
    int lean = 0;
    if (info->options && *info->options && sscanf(info->options, "lean=%d", &lean) != 1) {
        if (info->error) snprintf(info->error, info->error_size, "its only option is lean");
        return TUMI_ERROR_CANNOT_OPEN;
    }
    Low *low = *self = calloc(1, sizeof *low);
    if (!low) return TUMI_ERROR_CANNOT_OPEN;
    low->lean = lean;
    return TUMI_OK;
}

static TumiStatus init_puyo(void *self, const TumiPuyoPosition *given, TumiShouldStop should_stop,
                            void *stop_data) {
    Low *low = self;
    TumiPuyoPosition at;
    TumiPuyoRules rules;
    (void)should_stop, (void)stop_data;
    take(&at, sizeof at, given);
    take(&rules, sizeof rules, at.rules);
    snprintf(low->told, sizeof low->told, "times %d/%d, side %d, keys %d, hidden %d",
             rules.move_frames, rules.step_frames, rules.spawn_side, rules.turn_keys,
             rules.hidden_row);
    return TUMI_OK;
}

static int64_t evaluate_puyo(void *self, int32_t index, const TumiField *before,
                             const TumiField *after, const TumiLanding *fallen,
                             const uint8_t *tumos, uint32_t tumo_count) {
    const Low *low = self;
    (void)index, (void)before, (void)after, (void)tumos, (void)tumo_count;
    return low->lean * fallen->axis_column - 10 * (fallen->axis_row + fallen->child_row);
}

static void init_tetromino(void *self, const TumiTetrominoPosition *given) {
    Low *low = self;
    TumiTetrominoPosition at;
    TumiGuidelineRules rules;
    take(&at, sizeof at, given);
    take(&rules, sizeof rules, at.rules);
    snprintf(low->told, sizeof low->told, "frame %u, gravity %d, spawn %d, keys %d, score %d",
             at.frame, rules.gravity, rules.spawn_mask, rules.turn_keys, rules.score[3]);
}

static int64_t evaluate_tetromino(void *self, const TumiTetrominoPosition *position,
                                  const TumiTetrominoCandidate *candidate) {
    const Low *low = self;
    int64_t score = 0;
    (void)position;
    for (int cell = 0; cell < 4; cell++)
        score += low->lean * candidate->cells[cell][0] - 10 * candidate->cells[cell][1];
    return score;
}

static TumiStatus explain(const Low *low, const char *moves, TumiExplanation *to) {
    TumiExplanation it;
    take(&it, sizeof it, to);
    it.term_count = 0, it.flags = TUMI_HAS_WORTH, it.worth = 1500;
    snprintf(it.plan, sizeof it.plan, "%s", low->told);
    snprintf(it.moves, sizeof it.moves, "%s", moves);
    memcpy(to, &it, least(sizeof it, it.struct_size));
    return TUMI_OK;
}

static TumiStatus explain_puyo(void *self, int32_t index, const TumiField *before,
                               const TumiField *after, const TumiLanding *fallen,
                               const uint8_t *tumos, uint32_t tumo_count, TumiExplanation *to) {
    (void)before, (void)after, (void)fallen, (void)tumos, (void)tumo_count;
    return explain(self, index == 21 ? "6L 1U" : "", to);
}

static TumiStatus explain_tetromino(void *self, const TumiTetrominoPosition *position,
                                    const TumiTetrominoCandidate *candidate, TumiExplanation *to) {
    (void)position, (void)candidate;
    return explain(self, "", to);
}

static const void *get_extension(const char *name) {
    static const TumiPositionExtension position = {sizeof position, 0, init_puyo};
    static const TumiRulesExtension rules = {sizeof rules, 0, "*"};
    static const TumiExplanationExtension explanation = {sizeof explanation, 0, explain_puyo,
                                                         explain_tetromino};
    if (!name) return NULL;
    if (strcmp(name, TUMI_EXTENSION_POSITION) == 0) return &position;
    if (strcmp(name, TUMI_EXTENSION_RULES) == 0) return &rules;
    return strcmp(name, TUMI_EXTENSION_EXPLANATION) == 0 ? &explanation : NULL;
}

const TumiAiDescriptor *tumi_ai_entry_v1(uint32_t index) {
    static const TumiDeciderWithPruning2 puyo = {.struct_size = sizeof puyo,
                                                 .evaluate_tumi = evaluate_puyo};
    static const TumiTetrominoDecider tetromino = {.struct_size = sizeof tetromino,
                                                   .init_evaluator = init_tetromino,
                                                   .evaluate_tumi = evaluate_tetromino};
    static const TumiAiDescriptor ai = {sizeof ai, 0,    "low", "3",           "Plays low",
                                        create,    free, NULL,  get_extension, NULL,
                                        &puyo,     &tetromino};
    return index == 0 ? &ai : NULL;
}
