#include <stdio.h>
#include <tumi.h>

int main(int argc, char **argv) {
    char error[TUMI_ERROR_SIZE];
    TumiAi *ai;
    TumiPuyoPosition position = TUMI_INIT(TumiPuyoPosition);
    position.field.cells[0][0] = position.field.cells[0][1] = TUMI_CELL_RED;
    position.queue[0][0] = TUMI_CELL_RED, position.queue[0][1] = TUMI_CELL_BLUE;
    position.queue_count = 1;
    TumiDecision decision = TUMI_INIT(TumiDecision);
    TumiPuyoMove best;

    int failed = tumi_ai_open(argc > 1 ? argv[1] : "beam", TUMI_GAME_PUYO, &ai, error, sizeof error) ||
                 tumi_puyo_decide(ai, &position, NULL, &decision, &best, sizeof best, 1, error, sizeof error);
    if (failed) fprintf(stderr, "%s\n", error);
    else if (decision.move_count > 0) printf("column %d, side %d\n", best.column, best.side);
    tumi_ai_close(ai);
    return failed;
}
