/* The player's functions. It prints its keys for the first pair, which every language must match. */
#include "expect.h"

static TumiPuyoPosition puyo = {.struct_size = sizeof puyo};
static TumiTetrominoPosition tetromino = {.struct_size = sizeof tetromino};
static char storage[2][4096];

static TumiBool refuse(void *calls, TumiTurn *turn) {
    EXPECT(turn->piece == TUMI_PIECE_T && turn->turns == 0);
    ++*(int *)calls;
    return 0;
}

static void steers_a_pair(void) {
    TumiPlayer *player;
    int32_t cells[4] = {11, 5, 12, 5}, goal;
    uint32_t key;
    OK(tumi_player_open("beam,target=40", TUMI_GAME_PUYO, "think=inline", &player, ERROR));
    OK(tumi_puyo_player_goal(player, &goal, ERROR));
    EXPECT(goal == -1);
    INVALID(tumi_puyo_player_frame(player, &puyo, cells, 1, &key, ERROR), "are not a pair");
    INVALID(tumi_puyo_player_frame(player, &puyo, cells, 5, &key, ERROR), "at most 4");
    INVALID(tumi_puyo_player_frame(player, &puyo, NULL, 2, &key, ERROR), "falling is NULL");
    INVALID(tumi_puyo_player_frame(NULL, &puyo, cells, 2, &key, ERROR), "player is NULL");
    INVALID(tumi_tetromino_player_frame(player, &tetromino, NULL, 0, &key, ERROR), "other game");
    for (int frame = 0; frame < 20 && key != TUMI_KEY_DROP; frame++) {
        OK(tumi_puyo_player_frame(player, &puyo, cells, 2, &key, ERROR));
        if (key == TUMI_KEY_LEFT) cells[1]--, cells[3]--;
        printf("%u", (unsigned)key);
    }
    OK(tumi_puyo_player_goal(player, &goal, ERROR));
    EXPECT(goal == 3 && cells[1] == 1);

    char text[1024];
    TumiPlayerReport report = {.struct_size = sizeof report};
    OK(tumi_player_report(player, &report, ERROR));
    EXPECT(report.lost_keys == 0 && report.move_frames == -1);
    OK(tumi_player_format_report(player, text, sizeof text, NULL, ERROR));
    EXPECT(strstr(text, "0 astray"));
    tumi_player_close(player);
}

static void asks_the_host_of_its_turns(void) {
    TumiPlayer *player;
    const int32_t cells[8] = {19, 3, 19, 4, 19, 5, 20, 4};
    TumiTetrominoCandidate goal = {.struct_size = sizeof goal};
    uint32_t key;
    int calls = 0;
    OK(tumi_player_open("stacker", TUMI_GAME_TETROMINO, "think=inline", &player, ERROR));
    FAILS(tumi_tetromino_player_goal(player, &goal, ERROR), TUMI_ERROR_NOT_AVAILABLE, "no move");
    OK(tumi_player_lend_turns(player, refuse, &calls, ERROR));
    OK(tumi_tetromino_player_frame(player, &tetromino, cells, 4, &key, ERROR));
    OK(tumi_tetromino_player_goal(player, &goal, ERROR));
    /* It cannot turn, so it lands as it appeared: three cells wide. */
    EXPECT(calls > 0 && goal.cells[3][0] - goal.cells[0][0] == 2);
    tumi_player_close(player);
}

static void lists_what_a_falling_tetromino_reaches(void) {
    TumiTetrominoFalling falling = {sizeof falling, 0, {{3, 6}, {3, 7}, {3, 8}, {4, 7}}, 0, 0};
    TumiTetrominoCandidate corner = {sizeof corner, .cells = {{0, 0}, {1, 0}, {1, 1}, {2, 0}}};
    uint8_t keys[32];
    uint32_t waiting, hurried, count;
    OK(tumi_tetromino_reachable(&tetromino, &falling, NULL, 0, 0, &waiting, ERROR));
    OK(tumi_tetromino_keys_from(&tetromino, &falling, &corner, keys, sizeof keys, &count, ERROR));
    EXPECT(count == 7 && keys[0] == TUMI_KEY_LEFT && keys[6] == TUMI_KEY_DROP);
    falling.row_ms = 10, falling.key_ms = 100;
    OK(tumi_tetromino_reachable(&tetromino, &falling, NULL, 0, 0, &hurried, ERROR));
    OK(tumi_tetromino_keys_from(&tetromino, &falling, &corner, keys, sizeof keys, &count, ERROR));
    EXPECT(count == 0 && 0 < hurried && hurried < waiting);
}

int main(void) {
    TumiPlayer *player;
    const char forced[] = "R.....\nR.....\nqueue: RR,BY\nallowed: 2U";
    const char tower[] = "rules: ppt,hold=no\nqueue: TI\nboard: .....#..../.....#....";
    OK(tumi_puyo_parse_position(forced, sizeof forced - 1, &puyo, storage[0], 4096, ERROR));
    OK(tumi_tetromino_parse_position(tower, sizeof tower - 1, &tetromino, storage[1], 4096, ERROR));
    FAILS(tumi_player_open("beam", TUMI_GAME_PUYO, "pace=slow", &player, ERROR),
          TUMI_ERROR_CANNOT_OPEN, "beginner");
    EXPECT(player == NULL);
    steers_a_pair();
    asks_the_host_of_its_turns();
    lists_what_a_falling_tetromino_reaches();

    /* Closing stops a search that would run for long. */
    const int32_t cells[4] = {11, 2, 12, 2};
    uint32_t key;
    OK(tumi_player_open("beam,width=2000", TUMI_GAME_PUYO, NULL, &player, ERROR));
    OK(tumi_puyo_player_frame(player, &puyo, cells, 2, &key, ERROR));
    EXPECT(key == 0);
    tumi_player_close(player);
    tumi_player_close(NULL);
    return 0;
}
