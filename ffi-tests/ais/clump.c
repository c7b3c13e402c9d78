/* A Puyo AI that keeps colours together and stays low. It has no state and links nothing. */
#include <tumi.h>

static int64_t evaluate_tumi(void *self, int32_t tumi_index, const TumiField *before,
                             const TumiField *after, const TumiLanding *fallen,
                             const uint8_t *next_tumos, uint32_t tumo_count,
                             const TumiField *enemies, uint32_t enemy_count, TumiBool is_rensa) {
    (void)self, (void)tumi_index, (void)before, (void)fallen, (void)next_tumos, (void)tumo_count;
    (void)enemies, (void)enemy_count, (void)is_rensa;
    int64_t score = after->cells[11][2] ? -10000 : 0; /* That cell loses the game. */
    for (int row = 0; row < TUMI_PUYO_ROWS - 1; row++) {
        for (int column = 0; column < TUMI_PUYO_COLUMNS; column++) {
            uint8_t cell = after->cells[row][column];
            if (cell == TUMI_CELL_EMPTY || cell == TUMI_CELL_NUISANCE) continue;
            if (row > 0 && after->cells[row - 1][column] == cell) score += 10;
            if (column > 0 && after->cells[row][column - 1] == cell) score += 10;
            score -= row;
        }
    }
    return score;
}

static const TumiDeciderWithPruning decider = {.struct_size = sizeof decider,
                                               .evaluate_tumi = evaluate_tumi};
static const TumiAiDescriptor clump = {.struct_size = sizeof clump, .name = "clump",
                                       .pruning = &decider};

const TumiAiDescriptor *tumi_ai_entry_v1(uint32_t index) { return index == 0 ? &clump : NULL; }
