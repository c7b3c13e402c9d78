/*
 * A host, as its author would have built it against the tumi.h beside this file.
 *
 * Its argument is the library of ai.c. It expects nothing of the built-in AIs but a legal move.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tumi.h"

static char error[TUMI_ERROR_SIZE], text[4096];
#define ERROR error, sizeof error
#define TEXT text, sizeof text, NULL

static void expect(int holds, const char *what, int line) {
    if (holds) return;
    fprintf(stderr, "host.c:%d: %s\nlast message: %s\n", line, what, error);
    exit(1);
}

#define EXPECT(condition) expect(!!(condition), #condition, __LINE__)
#define OK(call) expect((call) == TUMI_OK, #call, __LINE__)

/* A result with a fence behind it, which a library with longer structs must not touch. */
#define FENCE 0x5A5A5A5A5A5A5A5Au
#define FENCED(Type, name, count) \
    struct { Type at[count]; uint64_t fence; } name = {{TUMI_INIT(Type)}, FENCE}
#define INTACT(name) EXPECT(name.fence == FENCE)

static TumiAi *open_ai(const char *library, const char *rest, uint32_t game) {
    TumiAi *ai;
    if (library) snprintf(text, sizeof text, "\"%s\"%s", library, rest);
    OK(tumi_ai_open(library ? text : rest, game, &ai, ERROR));
    return ai;
}

/* The term of this name in the explanation of a move, or -1. */
static double told(TumiAi *ai, int32_t index, const char *name) {
    FENCED(TumiTerm, terms, 16);
    FENCED(TumiExplanation, explanation, 1);
    TumiExplanation *it = explanation.at;
    it->terms = terms.at, it->term_size = sizeof(TumiTerm), it->term_capacity = 16;
    OK(tumi_ai_explain(ai, index, it, ERROR));
    INTACT(terms), INTACT(explanation);
    EXPECT(strcmp(it->plan, "stay low") == 0 && it->chain_points == 8);
    for (uint32_t at = 0; at < it->term_count; at++)
        if (strcmp(terms.at[at].name, name) == 0) return terms.at[at].value;
    return -1;
}

static void listing(const char *library) {
    FENCED(TumiAiInfo, infos, 2);
    uint32_t count;
    OK(tumi_list_ais(library, infos.at, sizeof(TumiAiInfo), 2, &count, ERROR));
    INTACT(infos);
    EXPECT(count == 2 && strcmp(infos.at[1].name, "low1") == 0);
    EXPECT(infos.at[0].interfaces == (TUMI_INTERFACE_PRUNING2 | TUMI_INTERFACE_TETROMINO));
    const TumiOptionsExtension *declared = infos.at[0].options;
    const char *first = (const char *)declared->options;
    const TumiOption *mood = (const TumiOption *)(first + declared->option_size);
    EXPECT(declared->option_count == 2 && strcmp(mood->choices[1], "bold") == 0);

    TumiAi *ai;
    snprintf(text, sizeof text, "\"%s\",row-cost=0", library);
    EXPECT(tumi_ai_open(text, TUMI_GAME_PUYO, &ai, ERROR) == TUMI_ERROR_CANNOT_OPEN && !ai);
    EXPECT(strstr(error, "rows cannot be free"));
}

static void four_calls(TumiAi *ai, const TumiPuyoPosition *at, const TumiPuyoMove *move) {
    const TumiDeciderWithPruning *first = tumi_ai_pruning(ai);
    const TumiDeciderWithPruning2 *second = tumi_ai_pruning2(ai);
    const TumiContextExtension *extension = tumi_ai_extension(ai, TUMI_EXTENSION_CONTEXT);
    const TumiPuyoContext context = TUMI_INIT(TumiPuyoContext);
#define SHOWN move->index, &at->field, &move->after_field, &move->landing, at->queue[0], 1
    OK(extension->set_puyo_context(ai, &context));
    first->init_evaluator(ai, &at->field, NULL, 0, 0);
    EXPECT(first->get_max_pass(ai) == 1 && first->prepare_evaluate(ai, 1, SHOWN, NULL, 0, 0));
    EXPECT(first->evaluate_tumi(ai, SHOWN, NULL, 0, 0) == move->score);
    second->init_evaluator(ai, &at->field, NULL, 0, 0, NULL, 0, 0, 0);
    EXPECT(second->prepare_evaluate(ai, 0, SHOWN));
    EXPECT(second->evaluate_tumi(ai, SHOWN) == move->score);
    OK(tumi_ai_last_error(ai, NULL));
    second->init_evaluator(ai, NULL, NULL, 0, 0, NULL, 0, 0, 0);
    EXPECT(tumi_ai_last_error(ai, NULL) == TUMI_ERROR_INVALID_ARGUMENT);
}

static void puyo(const char *library, const char *rest, int is_second_interface) {
    const TumiPuyoRules rules = {sizeof rules, 0, 0, 100, 18, 0};
    TumiField enemies[2] = {{{{0}}}, {{{0, 0, 0, 0, 0, TUMI_CELL_PURPLE}}}};
    const TumiPuyoEnemyState states[2] = {
        {0},
        {.flags = TUMI_PUYO_HAS_FRAMES_LEFT, .chain_frames_left = 90, .committed_puyos = 4,
         .queue = {{TUMI_CELL_RED, TUMI_CELL_YELLOW}}, .queue_count = 1}};
    TumiPuyoPosition position = {
        .struct_size = sizeof position, .flags = TUMI_PUYO_ALL_CLEAR, .committed_puyos = 2,
        .pending_puyos = 3, .leftover_points = 11, .rules = &rules, .enemy_fields = enemies,
        .enemy_states = states, .enemy_state_size = sizeof *states, .enemy_count = 2,
        .allowed_mask = (1u << TUMI_PUYO_PLACEMENTS) - 2};
    OK(tumi_puyo_parse_field("RRR...", &position.field, ERROR));
    OK(tumi_puyo_parse_queue("RG,BY", position.queue[0], 3, &position.queue_count, ERROR));

    TumiAi *ai = open_ai(library, rest, TUMI_GAME_PUYO);
    const TumiLimits limits = {sizeof limits, 0, 600000000, NULL};
    FENCED(TumiDecision, decision, 1);
    FENCED(TumiPuyoMove, moves, 21);
    const TumiDecision *made = decision.at;
    const TumiPuyoMove *best = moves.at, *worst = &moves.at[20];
    OK(tumi_puyo_decide(ai, &position, &limits, decision.at, moves.at, sizeof *best, 21, ERROR));
    INTACT(decision), INTACT(moves);
    EXPECT(made->outcome == TUMI_OUTCOME_MOVE && made->move_count == 21);
    EXPECT(made->choice == best->index && best->verdict == TUMI_VERDICT_SCORED);
    EXPECT(made->keys[made->key_count - 1] == TUMI_KEY_DROP);
    if (library) {
        OK(tumi_puyo_format_placement(best->index, TEXT, ERROR));
        EXPECT(strcmp(text, "4R") == 0 && best->column == 3 && best->side == TUMI_SIDE_RIGHT);
        EXPECT(best->score == 40 && best->chain_steps == 1 && best->chain_points == 40);
        EXPECT(best->landing.child_column == 4 && best->after_field.cells[0][4] == TUMI_CELL_GREEN);
        EXPECT(worst->verdict == TUMI_VERDICT_PRUNED && worst->pruned_in_pass == 1);
        EXPECT(made->flags & TUMI_HAS_PLANNED_CHAIN && made->chain_moves_ahead == 9);
#define TOLD(name, value) EXPECT(told(ai, best->index, name) == value)
        TOLD("corner", TUMI_CELL_RED), TOLD("enemy_corner", TUMI_CELL_PURPLE), TOLD("is_rensa", 1);
        TOLD("all_clear", 1), TOLD("pending_puyos", 3), TOLD("leftover_points", 11);
        TOLD("stop", 0), TOLD("drop_cap_puyos", 18), TOLD("enemy_frames_left", 90);
        TOLD("enemy_child", TUMI_CELL_YELLOW);
        if (is_second_interface) TOLD("my_jama", 500), TOLD("enemy_jama", 400), TOLD("falls", 1);
        four_calls(ai, &position, best);
    }

    TumiCancel *cancel = tumi_cancel_new();
    const TumiLimits cancelled = {sizeof cancelled, 0, 0, cancel};
    tumi_cancel_set(cancel);
    OK(tumi_ai_reload(ai, ERROR));
    OK(tumi_puyo_decide(ai, &position, &cancelled, decision.at, NULL, 0, 0, ERROR));
    EXPECT(made->flags & TUMI_DECISION_STOPPED && made->choice > 0);
    tumi_cancel_free(cancel);
    tumi_ai_close(ai);
}

static void tetromino(const char *library, const char *rest) {
    FENCED(TumiTetrominoBoard, board, 1);
    FENCED(TumiTetrominoCandidate, candidates, 2);
    const TumiTetrominoBoard narrow = {sizeof narrow, 6, 12, {0}};
    const TumiTetrominoEnemy enemies[2] = {{0, 0, board.at}, {0, 5, &narrow}};
    candidates.at[1].struct_size = sizeof(TumiTetrominoCandidate);
    OK(tumi_tetromino_parse_board("####..####", board.at, ERROR));
    OK(tumi_tetromino_parse_candidate("e1e2f1f2", &candidates.at[1], ERROR));
    OK(tumi_tetromino_parse_candidate("a2b2b3c2+hold", &candidates.at[0], ERROR));
    INTACT(board), INTACT(candidates);
    const TumiTetrominoPosition position = {
        .struct_size = sizeof position, .flags = TUMI_TETROMINO_HAS_HELD_PIECE, .board = board.at,
        .queue = {TUMI_PIECE_O, TUMI_PIECE_S}, .queue_count = 2, .held_piece = TUMI_PIECE_T,
        .pending_garbage_rows = 1, .combo = 3, .enemies = enemies, .enemy_size = sizeof *enemies,
        .enemy_count = 2, .candidates = candidates.at, .candidate_size = sizeof *candidates.at,
        .candidate_count = 2};

    TumiAi *ai = open_ai(library, rest, TUMI_GAME_TETROMINO);
    TumiDecision made = TUMI_INIT(TumiDecision);
    FENCED(TumiTetrominoMove, moves, 2);
    const TumiTetrominoMove *best = moves.at;
    OK(tumi_tetromino_decide(ai, &position, NULL, &made, moves.at, sizeof *best, 2, ERROR));
    INTACT(moves);
    EXPECT(made.move_count == 2 && made.choice == best->index && best->index + best[1].index == 1);
    if (library) {
        EXPECT(best->index == 1 && best->score == 94 && best->cleared_rows == 1);
        EXPECT(best->cells[3][0] == 5 && best[1].flags == TUMI_MOVE_HOLD);
        TOLD("held_piece", TUMI_PIECE_T), TOLD("combo", 3), TOLD("pending_garbage_rows", 1);
        TOLD("candidate_count", 2), TOLD("enemy_garbage_rows", 5), TOLD("enemy_width", 6);
        const TumiTetrominoDecider *decider = tumi_ai_tetromino(ai);
        decider->init_evaluator(ai, &position);
        EXPECT(decider->prepare_evaluate(ai, 0, &position, &candidates.at[0]));
        EXPECT(decider->evaluate_tumi(ai, &position, &candidates.at[0]) == -15);
    }
    tumi_ai_close(ai);
}

static void rules_and_files(void) {
    static char storage[TUMI_POSITION_STORAGE_SIZE];
    const char puyo_file[] = "G.....\nRRRRGG\nqueue: RG\nenemy: BB....\n";
    FENCED(TumiPuyoPosition, position, 1);
    FENCED(TumiPuyoChain, chain, 1);
    OK(tumi_puyo_parse_position(puyo_file, sizeof puyo_file - 1, position.at, storage,
                                sizeof storage, ERROR));
    EXPECT(position.at->enemy_fields[0].cells[0][1] == TUMI_CELL_BLUE);
    OK(tumi_puyo_simulate(&position.at->field, position.at->rules, 0, chain.at, ERROR));
    INTACT(position), INTACT(chain);
    OK(tumi_puyo_format_field(&chain.at->field, TEXT, ERROR));
    EXPECT(chain.at->steps == 1 && chain.at->points == 40 && strcmp(text, "G...GG") == 0);

    const char tetrix_file[] = "board: ####..####\nqueue: O\n";
    FENCED(TumiTetrominoPosition, falling, 1);
    uint32_t count;
    OK(tumi_tetromino_parse_position(tetrix_file, sizeof tetrix_file - 1, falling.at, storage,
                                     sizeof storage, ERROR));
    INTACT(falling);
    OK(tumi_tetromino_list_moves(falling.at, NULL, 0, 0, &count, ERROR));
    EXPECT(count == 9);
}

int main(int count, char **arguments) {
    EXPECT(count == 2);
    listing(arguments[1]);
    puyo(arguments[1], "#low,mood=bold", 1);
    puyo(arguments[1], "#low1", 0);
    puyo(NULL, "beam,level=1", 1);
    puyo(NULL, "rensa-yomi", 1);
    tetromino(arguments[1], ",row-cost=3");
    tetromino(NULL, "stacker");
    tetromino(NULL, "tetrix");
    rules_and_files();
    puts("passed");
    return 0;
}
