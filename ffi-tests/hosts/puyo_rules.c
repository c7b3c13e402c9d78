/* Puyo under a host's own rules:  puyo_rules BUILT_IN SILENT_AI...  The latter declare no rules. */
#include "expect.h"

static TumiAi *ai;
static TumiPuyoRules rules;
static TumiDecision decision = TUMI_INIT(TumiDecision);
static TumiPuyoMove moves[TUMI_PUYO_PLACEMENTS];
static char text[4096];
static uint32_t count;

#define TEXT text, sizeof text, NULL
#define MOVES moves, sizeof *moves, TUMI_PUYO_PLACEMENTS
#define DECIDE(at) tumi_puyo_decide(ai, at, NULL, &decision, MOVES, ERROR)
#define LIST(at) tumi_puyo_list_moves(at, MOVES, &count, ERROR)
#define WALL_IN_4 "...O../...O../...O../...O../...O../...O../...O../...O../...O../...O../...O../...O.."

static TumiPuyoPosition position(const char *spec, const char *field, const char *queue) {
    TumiPuyoPosition at = {.struct_size = sizeof at, .rules = &rules};
    rules.struct_size = sizeof rules;
    OK(tumi_puyo_parse_rules(spec, &rules, ERROR));
    OK(tumi_puyo_parse_field(field, &at.field, ERROR));
    OK(tumi_puyo_parse_queue(queue, (uint8_t *)at.queue, TUMI_PUYO_MAX_PAIRS, &at.queue_count, ERROR));
    return at;
}

static int formats_as(const TumiPuyoRules *given, const char *spec) {
    OK(tumi_puyo_format_rules(given, TEXT, ERROR));
    return strcmp(text, spec) == 0;
}

static void specs(void) {
    const char *const canonical[] = {
        "tsu", "classic", "fever-pairs", "tsu,pop=5,rows=10,hidden-row=live,spawn=1,death=1+6,climb=no",
        "tsu,row-13=clears,chain-power=1+2+3,color-bonus=7,group-bonus=0+9,drop-cap=none,all-clear=5"};
    for (size_t i = 0; i < sizeof canonical / sizeof *canonical; i++) {
        position(canonical[i], "......", "RG");
        EXPECT(formats_as(&rules, canonical[i]));
    }
    const TumiPuyoRules typed = {
        .struct_size = sizeof typed, .flags = TUMI_RULES_NO_CLIMB, .pop = 3, .spawn_mask = 1 << 3,
        .hidden_row = TUMI_HIDDEN_ROW_NONE, .color_bonus = {1, 2}, .color_bonus_count = 2};
    EXPECT(formats_as(&typed, "tsu,pop=3,hidden-row=none,spawn=4,climb=no,color-bonus=1+2"));
    EXPECT(formats_as(NULL, "tsu"));

    /* The first release's struct ends before `pop`. */
    rules = typed, rules.flags = 0, rules.struct_size = offsetof(TumiPuyoRules, pop);
    EXPECT(formats_as(&rules, "tsu"));

    rules.struct_size = sizeof rules;
    INVALID(tumi_puyo_parse_rules("tsu,pops=3", &rules, ERROR), "the keys are pop, rows");
    INVALID(tumi_puyo_parse_rules("tsu,pop=7", &rules, ERROR), "pop must be");
    INVALID(tumi_puyo_parse_rules("sun", &rules, ERROR), "the presets are tsu");
    INVALID(tumi_puyo_parse_rules("./missing.rules", &rules, ERROR), "missing.rules");
    INVALID(tumi_puyo_parse_rules(NULL, &rules, ERROR), "spec is NULL");
    INVALID(tumi_puyo_parse_rules("tsu", NULL, ERROR), "rules is NULL");
}

static void bad_rules(void) {
    const TumiPuyoRules tsu = TUMI_INIT(TumiPuyoRules);
    TumiPuyoPosition at = position("tsu", "RG..../RG..../BY..../BY..../RG..../RG..../BY..../BY....", "RG");
    TumiPuyoChain chain = TUMI_INIT(TumiPuyoChain);
#define BAD(spoil, words) \
    rules = tsu, spoil, INVALID(DECIDE(&at), words), INVALID(LIST(&at), words), \
    INVALID(tumi_puyo_simulate(&at.field, &rules, 0, &chain, ERROR), words), \
    INVALID(tumi_puyo_position_reachable(&at, 2, 5, 0, &count, ERROR), words)
    BAD(rules.pop = 1, "pop must be 2 to 6, not 1");
    BAD(rules.rows = 255, "rows must be 6 to 12");
    BAD(rules.rows = 6, "cannot occur with rows=6");
    BAD(rules.hidden_row = 4, "hidden-row is 4");
    BAD(rules.spawn_mask = 3, "spawn_mask is 0x3");
    BAD(rules.spawn_mask = 128, "spawn must be");
    BAD(rules.death_mask = 1, "death=1 contradicts spawn=3");
    BAD(rules.death_mask = 255, "death must be");
    BAD(rules.chain_power_count = 41, "chain-power has 41 entries");
    BAD((rules.group_bonus_count = 1, rules.group_bonus[0] = 1000), "group-bonus must be");
    BAD(rules.all_clear_puyos = UINT32_MAX, "all-clear must be");
    BAD(rules.flags = TUMI_RULES_NO_OFFSETTING | TUMI_RULES_CONTINUOUS_OFFSETTING, "offsetting");

    /* An AI that landed those top two rows itself is not stopped by them. */
    rules = tsu, rules.rows = 6, rules.hidden_row = TUMI_HIDDEN_ROW_NONE;
    OK(tumi_host_services()->puyo_list_moves(&at, MOVES, &count, ERROR));
    OK(tumi_host_services()->puyo_simulate(&at.field, &rules, 0, &chain, ERROR));
    EXPECT(count > 0 && chain.field.cells[5][0] && !chain.field.cells[6][0]);

    rules.pop = 9;
    const TumiContextExtension *extension = tumi_ai_extension(ai, TUMI_EXTENSION_CONTEXT);
    const TumiPuyoContext context = {.struct_size = sizeof context, .rules = &rules};
    EXPECT(extension->set_puyo_context(ai, &context) == TUMI_ERROR_INVALID_ARGUMENT);
    rules = tsu, rules.rows = 6;
    OK(extension->set_puyo_context(ai, &context));
    tumi_ai_pruning(ai)->init_evaluator(ai, &at.field, NULL, 0, 0);
    EXPECT(tumi_ai_last_error(ai, NULL) == TUMI_ERROR_INVALID_ARGUMENT);

    rules = tsu, at.key_ms = 50;
    INVALID(DECIDE(&at), "row_ms is 0");
    at.key_ms = 0, at.landing_mask = 1u << 22;
    INVALID(DECIDE(&at), "landing_mask");
}

static void chains(void) {
    TumiPuyoPosition at = position("tsu,pop=3,chain-power=7", "RR....", "RG");
    OK(LIST(&at));
    EXPECT(moves[0].chain_steps == 1 && moves[0].chain_points == 3 * 10 * 7);
    TumiPuyoChain chain = TUMI_INIT(TumiPuyoChain);
    OK(tumi_host_services()->puyo_simulate(&moves[0].after_field, &rules, 0, &chain, ERROR));
    EXPECT(chain.points == moves[0].chain_points);
    OK(tumi_puyo_simulate(&moves[0].after_field, NULL, 0, &chain, ERROR));
    EXPECT(chain.steps == 0);
}

static void landings(void) {
    TumiPuyoPosition at = position("tsu,climb=no", WALL_IN_4, "RG");
    int32_t past_the_wall;
    OK(tumi_puyo_parse_placement("6U", &past_the_wall, ERROR));
    OK(LIST(&at));
    EXPECT(count == 10);
    at.allowed_mask = 1u << past_the_wall;
    OK(DECIDE(&at));
    EXPECT(decision.outcome == TUMI_OUTCOME_NO_MOVE);

    /* The host's own list is the truth, though Tumi knows no keys for it. */
    at.landing_mask = at.allowed_mask, at.allowed_mask = 0;
    OK(DECIDE(&at));
    EXPECT(decision.choice == past_the_wall && !(decision.flags & TUMI_DECISION_HAS_KEYS));
    OK(tumi_puyo_format_position(&at, TEXT, ERROR));
    static char storage[TUMI_POSITION_STORAGE_SIZE];
    TumiPuyoPosition again = TUMI_INIT(TumiPuyoPosition);
    OK(tumi_puyo_parse_position(text, (uint32_t)strlen(text), &again, storage, sizeof storage, ERROR));
    EXPECT(again.landing_mask == at.landing_mask && formats_as(again.rules, "tsu,climb=no"));

    at.struct_size = offsetof(TumiPuyoPosition, landing_mask);
    OK(LIST(&at));
    EXPECT(count == 10);
    at.struct_size = sizeof at, at.landing_mask = 0, at.flags = TUMI_PUYO_HAS_LANDING_MASK;
    OK(LIST(&at));
    EXPECT(count == 0);

    /* From a spawn past the wall, the same move is one key to the right. */
    at = position("tsu,climb=no,spawn=5", WALL_IN_4, "RG");
    uint8_t keys[16];
    OK(tumi_puyo_keys(&at, past_the_wall, keys, sizeof keys, &count, ERROR));
    EXPECT(count == 2 && keys[0] == TUMI_KEY_RIGHT && keys[1] == TUMI_KEY_DROP);
    OK(tumi_puyo_position_keys_from(&at, 2, 11, TUMI_SIDE_UP, past_the_wall, keys, sizeof keys, &count, ERROR));
    EXPECT(count == 0);
}

static void pace(void) {
    TumiPuyoPosition at = position("tsu", ".....O/.....O/.....O/.....O/.....O/.....O/.....O/.....O/.....O/.....O", "RG");
    uint32_t unhurried, in_time, listed = 0;
    OK(tumi_puyo_position_reachable(&at, 2, 11, TUMI_SIDE_UP, &unhurried, ERROR));
    at.row_ms = 100, at.key_ms = 200;
    OK(tumi_puyo_position_reachable(&at, 2, 11, TUMI_SIDE_UP, &in_time, ERROR));
    EXPECT(unhurried == (1u << TUMI_PUYO_PLACEMENTS) - 1 && in_time != 0 && in_time != unhurried);
    OK(LIST(&at));
    for (uint32_t i = 0; i < count; i++) listed |= 1u << moves[i].index;
    EXPECT(listed == in_time);
}

/* Every AI makes a legal move under any rules, and the decision tells if it may not know them. */
static void play(const char *spec, int is_silent) {
    tumi_ai_close(ai);
    OK(tumi_ai_open(spec, TUMI_GAME_PUYO, &ai, ERROR));
    TumiAiInfo info = TUMI_INIT(TumiAiInfo);
    OK(tumi_ai_info(ai, &info, ERROR));
    EXPECT(strcmp(info.honoured_rules, is_silent ? "" : "*") == 0);
    const TumiRulesExtension *declared = tumi_ai_extension(ai, TUMI_EXTENSION_RULES);
    EXPECT(is_silent || strcmp(declared->keys, "*") == 0);

    const char *const field = "RG..../BYRGBY/RGBYRG/BYRGBY/OOOOOO/RGBYRG";
    const char *const known[] = {"tsu", "tsu,offsetting=no,drop-cap=6,points-per-nuisance=9"};
    const char *const other[] = {"classic", "tsu,pop=3", "tsu,rows=6,hidden-row=none,spawn=4"};
    for (int i = 0; i < 5; i++) {
        const TumiPuyoPosition at = position(i < 2 ? known[i] : other[i - 2], field, "RG,BY,RR,GG,BB,YY,RB,GY");
        OK(DECIDE(&at));
        EXPECT(decision.choice >= 0 && decision.flags & TUMI_DECISION_HAS_KEYS);
        EXPECT(!(decision.flags & TUMI_DECISION_RULES_IGNORED) == (!is_silent || i < 2));
    }
}

int main(int argc, char **argv) {
    EXPECT(argc >= 3);
    for (int i = argc - 1; i > 0; i--) play(argv[i], i > 1);
    specs();
    bad_rules();
    chains();
    landings();
    pace();
    tumi_ai_close(ai);
    return 0;
}
