/* A host of what 0.3 added to the tumi.h beside this file. Its argument is the library of ai.c. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tumi.h"

static char error[TUMI_ERROR_SIZE], text[8192], storage[TUMI_POSITION_STORAGE_SIZE], spec[4096];
static TumiDecision decision = TUMI_INIT(TumiDecision);

static void expect(int holds, const char *what, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: %s\nlast message: %s\n", line, what, error);
    exit(1);
}

#define EXPECT(condition) expect(!!(condition), #condition, __LINE__)
#define OK(call) EXPECT((call) == TUMI_OK)
#define INVALID(call) EXPECT((call) == TUMI_ERROR_INVALID_ARGUMENT)
#define SAYS(call, words) EXPECT((call) == TUMI_OK && strcmp(text, words) == 0)
#define ERROR error, sizeof error
#define TEXT text, sizeof text, NULL
#define STORAGE storage, sizeof storage

static void rules_by_key(void) {
    TumiPuyoRules puyo = {.struct_size = sizeof puyo, .flags = TUMI_RULES_CLOCK_TURNS};
    SAYS(tumi_puyo_get_rule(&puyo, "clock", TEXT, ERROR), "turns");
    OK(tumi_puyo_set_rule(&puyo, "hidden-row", "fatal", ERROR));
    EXPECT(puyo.hidden_row == TUMI_HIDDEN_ROW_FATAL);
    INVALID(tumi_puyo_set_rule(&puyo, "turn-keys", "up", ERROR));

    TumiGuidelineRules rules = TUMI_INIT(TumiGuidelineRules);
    OK(tumi_guideline_parse_rules("tetrio,soft-drop=no,score=1+3+5+8", &rules, ERROR));
    EXPECT(rules.gravity == 20 && rules.score[3] == 8 && rules.flags & TUMI_GUIDELINE_NO_SOFT_DROP);
    OK(tumi_guideline_set_rule(&rules, "spawn-column", "e", ERROR));
    EXPECT(rules.spawn_mask == 1 << 4);
    rules.flags |= TUMI_GUIDELINE_LOCK_OUT_ANY;
    SAYS(tumi_guideline_get_rule(&rules, "lock-out", TEXT, ERROR), "any");
}

static void explanation(void) {
    const TumiPuyoRules rules = {.struct_size = sizeof rules, .move_frames = 50, .step_frames = 30,
                                 .spawn_side = TUMI_SIDE_RIGHT, .turn_keys = TUMI_TURN_KEYS_LEFT};
    const TumiPuyoPosition at = {.struct_size = sizeof at, .rules = &rules, .queue_count = 2,
                                 .queue = {{TUMI_CELL_RED, TUMI_CELL_BLUE}, {1, 1}}};
    TumiAi *ai;
    TumiExplanation why = TUMI_INIT(TumiExplanation);
    OK(tumi_ai_open(spec, TUMI_GAME_PUYO, &ai, ERROR));
    OK(tumi_puyo_decide(ai, &at, NULL, &decision, NULL, 0, 0, ERROR));
    EXPECT(decision.choice == 21);
    OK(tumi_ai_explain(ai, decision.choice, &why, ERROR));
    EXPECT(strcmp(why.plan, "times 50/30, side 1, keys 2, hidden 0") == 0);
    EXPECT(strcmp(why.moves, "6L 1U") == 0 && why.flags & TUMI_HAS_WORTH && why.worth == 1500);
    tumi_ai_close(ai);
}

/* A game without walls or gravity, in which the player must bring its pair to 6L. */
static void player(void) {
    const TumiPuyoPosition at = {.struct_size = sizeof at, .queue_count = 1,
                                 .queue = {{TUMI_CELL_RED, TUMI_CELL_BLUE}}};
    static const int32_t rise[] = {1, 0, -1, 0};
    int32_t column = 2, side = TUMI_SIDE_UP, goal = -1;
    uint32_t key = 0;
    TumiPlayer *player;
    OK(tumi_player_open(spec, TUMI_GAME_PUYO, "think=inline", &player, ERROR));
    for (int frame = 0; frame < 600 && key != TUMI_KEY_DROP && key != TUMI_KEY_DOWN; frame++) {
        const int32_t cells[] = {11, column, 11 + rise[side], column + rise[(side + 3) % 4]};
        OK(tumi_puyo_player_frame(player, &at, cells, 2, &key, ERROR));
        column += (key == TUMI_KEY_RIGHT) - (key == TUMI_KEY_LEFT);
        side = (side + (key == TUMI_KEY_TURN_RIGHT) + 3 * (key == TUMI_KEY_TURN_LEFT)) % 4;
    }
    OK(tumi_puyo_player_goal(player, &goal, ERROR));
    EXPECT(goal == 21 && column == 5 && side == TUMI_SIDE_LEFT);

    const int32_t apart[] = {11, 0, 5, 5};
    TumiPlayerReport report = TUMI_INIT(TumiPlayerReport);
    INVALID(tumi_puyo_player_frame(player, &at, apart, 2, &key, ERROR));
    OK(tumi_player_report(player, &report, ERROR));
    EXPECT(report.astray == 0 && report.lost_keys == 0);
    tumi_player_close(player);
}

static void match(void) {
    const TumiGameSetup setup = {.struct_size = sizeof setup, .game = TUMI_GAME_TETROMINO,
                                 .seed = 1, .max_turns = 3, .rules = "ppt,pace=30"};
    TumiAi *ai;
    TumiMatch *contest;
    OK(tumi_ai_open(spec, TUMI_GAME_TETROMINO, &ai, ERROR));
    OK(tumi_match_start(&setup, 2, TUMI_MATCH_ONE_SIDED, NULL, &contest, ERROR));
    for (uint32_t number = 0; number < 2; number++) {
        TumiGame *game;
        TumiGameState state = TUMI_INIT(TumiGameState);
        OK(tumi_match_game(contest, number, &game, ERROR));
        if (number == 1) OK(tumi_game_forfeit(game, 0, NULL, ERROR));
        for (OK(tumi_game_state(game, &state, ERROR)); state.to_move >= 0;) {
            TumiTetrominoPosition at = TUMI_INIT(TumiTetrominoPosition);
            OK(tumi_tetromino_game_position(game, (uint32_t)state.to_move, &at, STORAGE, ERROR));
            OK(tumi_tetromino_decide(ai, &at, NULL, &decision, NULL, 0, 0, ERROR));
            OK(tumi_game_step(game, decision.choice, ERROR));
            OK(tumi_game_state(game, &state, ERROR));
        }
        EXPECT(state.ending == (number ? TUMI_ENDING_FORFEIT : TUMI_ENDING_LIMIT));
        EXPECT(state.first_player_seat == number && state.moves[0] == (number ? 0 : 3));
        OK(tumi_game_format_record(game, TEXT, ERROR));
        EXPECT(strstr(text, "\"guideline-versus\""));
        OK(tumi_match_add(contest, game, ERROR));
        tumi_game_free(game);
    }
    TumiMatchResult result = TUMI_INIT(TumiMatchResult);
    OK(tumi_match_result(contest, &result, ERROR));
    EXPECT(result.draws == 1 && result.wins[0] == 1 && result.score == 0.75);
    tumi_match_free(contest);
    tumi_ai_close(ai);
}

int main(int argc, char **argv) {
    EXPECT(argc == 2);
    snprintf(spec, sizeof spec, "%s,lean=1", argv[1]);
    rules_by_key();
    explanation();
    player();
    match();
    puts("passed");
    return 0;
}
