#include <stdio.h>
#include <tumi.h>

int main(int argc, char **argv) {
    TumiPuyoPosition position = TUMI_INIT(TumiPuyoPosition);
    position.field.cells[0][0] = TUMI_CELL_RED; /* [row][column], from the bottom left */
    position.queue[0][0] = TUMI_CELL_RED;       /* the axis */
    position.queue[0][1] = TUMI_CELL_BLUE;      /* the child */
    position.queue_count = 1;

    char error[TUMI_ERROR_SIZE];
    TumiAi *ai;
    TumiDecision decision = TUMI_INIT(TumiDecision);
    TumiPuyoMove best;
    TumiStatus status =
        tumi_ai_open(argc > 1 ? argv[1] : "beam", TUMI_GAME_PUYO, &ai, error, sizeof error);
    if (status == TUMI_OK)
        status = tumi_puyo_decide(ai, &position, NULL, &decision, &best, sizeof best, 1, error,
                                  sizeof error);
    if (status != TUMI_OK) fprintf(stderr, "%s\n", error);
    else if (decision.move_count > 0) printf("column %d, side %d\n", best.column, best.side);
    tumi_ai_close(ai);
    return status != TUMI_OK;
}
