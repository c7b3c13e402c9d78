package tumi;

import java.util.Locale;

/**
 * The functions of {@code tumi.h} that the binding calls. Each is bound on its first call.
 *
 * <p>A signature is a letter for the result, a colon, and a letter for each parameter: {@code p}
 * for a pointer, {@code b}, {@code i} and {@code l} for 8, 32 and 64 bits, and {@code v} for no
 * result. The JNI glue lists the signatures that it can call.
 */
enum Export {
    VERSION("p:"),
    LIST_AIS("i:ppiippi"),
    PLAYER_OPEN("i:pipppi"),
    PLAYER_CLOSE("v:p"),
    PLAYER_LEND_TURNS("i:ppppi"),
    PLAYER_REPORT("i:pppi"),
    PLAYER_FORMAT_REPORT("i:ppippi"),
    PUYO_PLAYER_FRAME("i:pppippi"),
    PUYO_PLAYER_GOAL("i:pppi"),
    TETROMINO_PLAYER_FRAME("i:pppippi"),
    TETROMINO_PLAYER_GOAL("i:pppi"),
    AI_OPEN("i:pippi"),
    AI_CLOSE("v:p"),
    AI_RELOAD("i:ppi"),
    AI_INFO("i:pppi"),
    AI_EXPLAIN("i:pippi"),
    AI_PRUNING("p:p"),
    AI_PRUNING2("p:p"),
    AI_TETROMINO("p:p"),
    AI_EXTENSION("p:pp"),
    AI_LAST_ERROR("i:pp"),
    CANCEL_NEW("p:"),
    CANCEL_SET("v:p"),
    CANCEL_FREE("v:p"),
    SERVE_OPEN("i:pppi"),
    SERVE_GREET("i:pippi"),
    SERVE_NEXT("i:pppi"),
    SERVE_ANSWER("i:pipi"),
    NEXT_CALLS("i:iipipppppi"),
    CHECK_SNAPSHOT("i:ppipippi"),
    LIST_POSITIONS("i:pppippi"),

    PUYO_DECIDE("i:pppppiipi"),
    PUYO_LIST_MOVES("i:ppiippi"),
    PUYO_KEYS("i:pipippi"),
    PUYO_POSITION_KEYS_FROM("i:piiiipippi"),
    PUYO_POSITION_REACHABLE("i:piiippi"),
    PUYO_SIMULATE("i:ppippi"),
    PUYO_PARSE_FIELD("i:pppi"),
    PUYO_FORMAT_FIELD("i:ppippi"),
    PUYO_FORMAT_LINK("i:ppippi"),
    PUYO_PARSE_QUEUE("i:ppippi"),
    PUYO_FORMAT_QUEUE("i:pipippi"),
    PUYO_PARSE_PLACEMENT("i:pppi"),
    PUYO_FORMAT_PLACEMENT("i:ipippi"),
    PUYO_PARSE_RULES("i:pppi"),
    PUYO_FORMAT_RULES("i:ppippi"),
    PUYO_GET_RULE("i:pppippi"),
    PUYO_SET_RULE("i:ppppi"),
    PUYO_IGNORED_RULES("i:pppippi"),
    PUYO_PARSE_POSITION("i:pippipi"),
    PUYO_FORMAT_POSITION("i:ppippi"),
    PUYO_FORMAT_SNAPSHOT("i:pppipipippi"),
    PUYO_SNAPSHOT("i:pppippi"),

    TETROMINO_DECIDE("i:pppppiipi"),
    TETROMINO_LIST_MOVES("i:ppiippi"),
    TETROMINO_KEYS("i:pipippi"),
    TETROMINO_SIMULATE("i:pppppi"),
    TETROMINO_PARSE_BOARD("i:pppi"),
    TETROMINO_FORMAT_BOARD("i:ppippi"),
    TETROMINO_PARSE_QUEUE("i:ppippi"),
    TETROMINO_PARSE_CANDIDATE("i:pppi"),
    TETROMINO_FORMAT_CANDIDATE("i:ppippi"),
    TETROMINO_IGNORED_RULES("i:pppippi"),
    TETROMINO_PARSE_POSITION("i:pippipi"),
    TETROMINO_FORMAT_POSITION("i:ppippi"),
    TETROMINO_FORMAT_SNAPSHOT("i:pppipipippi"),
    TETROMINO_SNAPSHOT("i:pppippi"),
    TETROMINO_PARSE_FUMEN("i:ppppippi"),
    TETROMINO_FORMAT_FUMEN("i:ppiipippi"),

    GAME_START("i:pppi"),
    GAME_COPY("i:pppi"),
    GAME_FREE("v:p"),
    GAME_STATE("i:pppi"),
    GAME_STEP("i:pipi"),
    GAME_PLAY("i:piipi"),
    GAME_RUN_TO("i:pipi"),
    GAME_FORFEIT("i:pippi"),
    GAME_FORMAT_RECORD("i:ppippi"),
    PUYO_GAME_POSITION("i:pippipi"),
    TETROMINO_GAME_POSITION("i:pippipi"),
    MATCH_START("i:piipppi"),
    MATCH_GAME("i:pippi"),
    MATCH_ADD("i:pppi"),
    MATCH_RESULT("i:pppi"),
    MATCH_FREE("v:p"),

    GUIDELINE_PARSE_RULES("i:pppi"),
    GUIDELINE_FORMAT_RULES("i:ppippi"),
    GUIDELINE_GET_RULE("i:pppippi"),
    GUIDELINE_SET_RULE("i:ppppi"),
    GUIDELINE_SIMULATE("i:ppipppipi");

    final String signature;
    private volatile BackEnd.Downcall bound;

    Export(String signature) {
        this.signature = signature;
    }

    String symbol() {
        return "tumi_" + name().toLowerCase(Locale.ROOT);
    }

    long call(long... arguments) {
        if (bound == null) {
            try {
                bound = Loader.backEnd().bind(Loader.backEnd().find(symbol()), signature);
            } catch (UnsatisfiedLinkError error) {
                throw Loader.failure("the libraries do not suit this jar: " + error, error);
            }
        }
        return bound.call(arguments);
    }
}
