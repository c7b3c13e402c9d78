/* A tetromino AI that keeps its stack low, level and free of holes. It has one option. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tumi.h>

typedef struct { const TumiHostServices *host; long hole_cost; } Flat;

static TumiStatus create(const TumiCreateInfo *info, void **self) {
    if (!info->host || !(*self = malloc(sizeof(Flat)))) {
        snprintf(info->error, info->error_size, "flat needs the host's services, and memory");
        return TUMI_ERROR_CANNOT_OPEN;
    }
    char cost[32] = "8"; /* It stays if the option is not given. */
    info->host->option_value(info->options, "hole", cost, sizeof cost, NULL, NULL, 0);
    *(Flat *)*self = (Flat){info->host, strtol(cost, NULL, 10)};
    return TUMI_OK;
}

static int64_t evaluate_tumi(void *self, const TumiTetrominoPosition *position,
                             const TumiTetrominoCandidate *candidate) {
    const Flat *flat = self;
    TumiTetrominoBoard after = TUMI_INIT(TumiTetrominoBoard);
    uint32_t cleared;
    if (flat->host->tetromino_simulate(position->board, candidate, &after, &cleared, NULL, 0))
        return INT64_MIN;
    int64_t cost = 0;
    for (int x = 0, last = 0; x < after.width; x++) {
        int height = after.height;
        while (height > 0 && !(after.rows[height - 1] >> x & 1)) height--;
        for (int y = 0; y < height; y++) cost += after.rows[y] >> x & 1 ? 0 : flat->hole_cost;
        cost += 2 * height + (x > 0 ? abs(height - last) : 0);
        last = height;
    }
    return -cost;
}

static const TumiOption hole = {
    .struct_size = sizeof hole, .name = "hole", .help = "The cost of a covered cell",
    .kind = TUMI_OPTION_INTEGER, .integer_max = 100, .integer_default = 8,
    .flags = TUMI_OPTION_IS_WEIGHT};
static const TumiOptionsExtension options = {
    .struct_size = sizeof options, .options = &hole, .option_size = sizeof hole, .option_count = 1};

static const void *get_extension(const char *name) {
    return name && strcmp(name, TUMI_EXTENSION_OPTIONS) == 0 ? &options : NULL;
}

static const TumiTetrominoDecider decider = {.struct_size = sizeof decider,
                                             .evaluate_tumi = evaluate_tumi};
static const TumiAiDescriptor flat = {
    .struct_size = sizeof flat, .name = "flat", .version = "1.0", .create = create, .destroy = free,
    .get_extension = get_extension, .tetromino = &decider};

const TumiAiDescriptor *tumi_ai_entry_v1(uint32_t index) { return index == 0 ? &flat : NULL; }
