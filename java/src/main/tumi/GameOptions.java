package tumi;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** What fixes a {@link Game} or a {@link Match}. Values are checked when one is started. */
public final class GameOptions {
    /** A game for two on seed 1, as {@code tumi versus} plays it. */
    public static final GameOptions DEFAULT = new GameOptions(Collections.singletonMap("seed", 1L));

    private static final String ONE_SIDED = "one_sided";
    private static final String FOLDER = "folder";

    /** The numbers and texts of {@code TumiGameSetup} by their names, and those of a match. */
    private final Map<String, Object> values;

    private GameOptions(Map<String, Object> values) {
        this.values = values;
    }

    /** Fixes the pieces and the garbage: 0 to 65535 in Puyo. A match goes on with the next seeds. */
    public GameOptions withSeed(long seed) {
        return with("seed", seed);
    }

    /** A rules spec or file. With one, the tetromino game is a guideline game, and not tetrix. */
    public GameOptions withRules(String spec) {
        return with("rules", Check.notNull(spec, "spec"));
    }

    /** A game for one player. */
    public GameOptions alone() {
        return with("seats", 1);
    }

    /** The pairs or pieces in sight, the falling one included. */
    public GameOptions withVisible(int count) {
        return withCount("visible", count);
    }

    /** The moves of one player after which the game ends. The default is 1000. */
    public GameOptions withMaxTurns(int turns) {
        return withCount("max_turns", turns);
    }

    /** Puyo: how many colours the queue deals. The default is 4. */
    public GameOptions withColors(int count) {
        return withCount("colors", count);
    }

    /** Puyo for two: when margin time starts. The default is 96. */
    public GameOptions withMarginSeconds(int seconds) {
        return withCount("margin_seconds", seconds);
    }

    /** Puyo alone: the points of a chain that ends the game. */
    public GameOptions withTargetPoints(int points) {
        return withCount("target_points", points);
    }

    /** Alone: so many nuisance puyos or rows of guideline garbage after every so many moves. */
    public GameOptions withRain(int amount, int everyMoves) {
        return with("rain", amount + "/" + everyMoves);
    }

    /** What the record of a {@link Game} calls its players. */
    public GameOptions withPlayers(String first, String second) {
        return with("first_player", Check.notNull(first, "first"))
                .with("second_player", Check.notNull(second, "second"));
    }

    /** A match plays each seed once, and not from both sides. That suits Puyo. */
    public GameOptions oneSided() {
        return with(ONE_SIDED, true);
    }

    /** A match saves the record of each game in this folder. */
    public GameOptions savedIn(Path folder) {
        return with(FOLDER, Check.notNull(folder, "folder"));
    }

    /** The address of a {@code TumiGameSetup}. */
    long write(Scratch scratch, Family game) {
        Block setup = scratch.struct(Layouts.GAME_SETUP).set("game", game.code);
        values.forEach(
                (member, value) -> {
                    if (value instanceof Number) {
                        setup.set(member, ((Number) value).longValue());
                    } else if (value instanceof String) {
                        setup.set(member, scratch.text((String) value, member));
                    }
                });
        return setup.address;
    }

    int matchFlags() {
        return values.containsKey(ONE_SIDED) ? Abi.MATCH_ONE_SIDED : 0;
    }

    long writeFolder(Scratch scratch) {
        return values.containsKey(FOLDER) ? scratch.path((Path) values.get(FOLDER)) : 0;
    }

    private GameOptions withCount(String member, int count) {
        return with(member, Check.range(count, 1, Integer.MAX_VALUE, member));
    }

    private GameOptions with(String member, Object value) {
        Map<String, Object> changed = new HashMap<>(values);
        changed.put(member, value);
        return new GameOptions(changed);
    }
}
