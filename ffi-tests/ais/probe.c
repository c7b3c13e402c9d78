/* A Puyo AI for the loader's tests. Each macro below can be set on the command line. */
#include <tumi.h>

#ifndef SCORE /* What every move scores. */
#define SCORE 1
#endif
#ifndef LAST_PASS
#define LAST_PASS 0
#endif
#ifndef ENTRY /* The exported name. */
#define ENTRY tumi_ai_entry_v1
#endif
#ifndef COUNT /* How many descriptors it gives. */
#define COUNT 1
#endif
#ifndef SPOIL /* A statement that changes `ai` or `decider`. */
#define SPOIL
#endif

/* Defined by a dependency, for a SCORE that calls it. */
int helper(void);

static int instance;

static TumiStatus create(const TumiCreateInfo *info, void **self) {
    *self = &instance;
    return *info->options ? TUMI_ERROR_CANNOT_OPEN : TUMI_OK;
}

static TumiStatus always_fails(void *self, const char **message) {
    (void)self;
    *message = "out of ideas";
    return 1234;
}

static int32_t get_max_pass(void *self) {
    (void)self;
    return LAST_PASS;
}

static int64_t evaluate_tumi(void *self, int32_t index, const TumiField *before,
                             const TumiField *after, const TumiLanding *fallen, const uint8_t *next,
                             uint32_t count) {
    (void)self, (void)index, (void)before, (void)after, (void)fallen, (void)next, (void)count;
    return SCORE;
}

static TumiDeciderWithPruning2 decider = {
    .struct_size = sizeof decider, .get_max_pass = get_max_pass, .evaluate_tumi = evaluate_tumi};
static TumiAiDescriptor ai = {.struct_size = sizeof ai, .name = "probe", .pruning2 = &decider};

TUMI_EXPORT const TumiAiDescriptor *ENTRY(uint32_t index) {
    (void)create, (void)always_fails;
    SPOIL;
    return index + 1 <= COUNT ? &ai : NULL;
}
