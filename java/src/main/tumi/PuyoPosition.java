package tumi;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** Everything that a Puyo player can see when it is to move. */
public final class PuyoPosition extends Position<PuyoMove> {
    private final TumiField field;
    private final byte[] queue;
    // Only a copy that no caller has seen yet is changed.
    private OptionalInt allowedMask = OptionalInt.empty();
    private OptionalInt landingMask = OptionalInt.empty();
    private int rowMillis;
    private int keyMillis;
    private PuyoRules rules = PuyoRules.TSU;
    private Standing standing = Standing.NONE;
    private List<PuyoEnemy> enemies = Collections.emptyList();

    /**
     * A solo position under the rules of Tsu.
     *
     * @param field the player's field, without the falling pair and with nothing floating
     * @param queue the pair to place and up to seven more, each as {@code {axis, child}}
     */
    public PuyoPosition(TumiField field, byte[]... queue) {
        super(Family.PUYO);
        this.queue = Pairs.pack(queue, 1, Abi.PUYO_MAX_PAIRS, "queue");
        this.field = Check.notNull(field, "field");
    }

    /** Reads the text of a position file. */
    public static PuyoPosition parse(String text) {
        return parse(Family.PUYO, text, PuyoPosition::read);
    }

    /** Reads a position file, in UTF-8 or UTF-16. */
    public static PuyoPosition load(Path file) throws IOException {
        return load(Family.PUYO, file, PuyoPosition::read);
    }

    /** The player's field. */
    public TumiField field() {
        return field;
    }

    /** The pair to place, and those after it. */
    public byte[][] queue() {
        return Pairs.unpack(queue);
    }

    /** {@code 1 << tumiIndex} for each placement that the host allows, if it restricts them. */
    public OptionalInt allowedMask() {
        return allowedMask;
    }

    /** Sets {@link #allowedMask}. It can only remove moves: see {@link #withLandingMask}. */
    public PuyoPosition withAllowedMask(int mask) {
        return change(copy -> copy.allowedMask = OptionalInt.of(mask));
    }

    /** Sets {@link #allowedMask} to the placements whose axis column and side pass a test. */
    public PuyoPosition withAllowed(BiPredicate<Integer, PuyoMove.Side> isAllowed) {
        return withAllowedMask(maskOf(Check.notNull(isAllowed, "isAllowed")));
    }

    /**
     * {@code 1 << tumiIndex} for each placement that the host's own rules can reach, if it tells
     * them. They replace what Tumi thinks reachable, and so may add to it.
     */
    public OptionalInt landingMask() {
        return landingMask;
    }

    /** Sets {@link #landingMask}. */
    public PuyoPosition withLandingMask(int mask) {
        return change(copy -> copy.landingMask = OptionalInt.of(mask));
    }

    /** Sets {@link #landingMask} to the placements whose axis column and side pass a test. */
    public PuyoPosition withLandings(BiPredicate<Integer, PuyoMove.Side> canLand) {
        return withLandingMask(maskOf(Check.notNull(canLand, "canLand")));
    }

    /** The milliseconds in which the pair sinks one row; 0 if there is no hurry. */
    public int rowMillis() {
        return rowMillis;
    }

    /** The milliseconds from one key press to the next. */
    public int keyMillis() {
        return keyMillis;
    }

    /**
     * Sets {@link #rowMillis} and {@link #keyMillis}. Unless the host tells its own landings, only
     * what the keys reach in time is then legal.
     */
    public PuyoPosition withPace(int rowMillis, int keyMillis) {
        return change(
                copy -> {
                    copy.rowMillis = Check.notNegative(rowMillis, "rowMillis");
                    copy.keyMillis = Check.notNegative(keyMillis, "keyMillis");
                });
    }

    /** The rules of the match. */
    public PuyoRules rules() {
        return rules;
    }

    /** Sets {@link #rules}. */
    public PuyoPosition withRules(PuyoRules rules) {
        return change(copy -> copy.rules = Check.notNull(rules, "rules"));
    }

    /** The player's nuisance account. */
    public Standing standing() {
        return standing;
    }

    /** Sets {@link #standing}. */
    public PuyoPosition withStanding(Standing standing) {
        return change(copy -> copy.standing = Check.notNull(standing, "standing"));
    }

    /** The other players. */
    public List<PuyoEnemy> enemies() {
        return enemies;
    }

    /** Sets {@link #enemies}: up to 16. */
    public PuyoPosition withEnemies(Collection<PuyoEnemy> enemies) {
        List<PuyoEnemy> given = Check.list(enemies, 0, Abi.PUYO_MAX_ENEMIES, "enemies");
        return change(copy -> copy.enemies = given);
    }

    @Override
    long write(Scratch scratch) {
        Block position = writeState(scratch, Layouts.PUYO_POSITION);
        position.member("field").put(field.cells);
        Pairs.write(queue, position);
        Block fields = scratch.room(enemies.size() * TumiField.SIZE);
        for (int at = 0; at < enemies.size(); at++) {
            fields.plus(at * TumiField.SIZE).put(enemies.get(at).field().cells);
        }
        return position.setFlag(Abi.PUYO_HAS_ALLOWED_MASK, allowedMask.isPresent())
                .set("allowed_mask", allowedMask.orElse(0))
                .setFlag(Abi.PUYO_HAS_LANDING_MASK, landingMask.isPresent())
                .set("landing_mask", landingMask.orElse(0))
                .set("row_ms", rowMillis)
                .set("key_ms", keyMillis)
                .set("enemy_fields", fields.address)
                .set("enemy_count", enemies.size())
                .address;
    }

    long writeContext(Scratch scratch) {
        Block context = writeState(scratch, Layouts.PUYO_CONTEXT);
        return context.set("enemy_state_count", enemies.size()).address;
    }

    @Override
    PuyoMove readMove(Block move) {
        return new PuyoMove(move);
    }

    /** Writes the members that a position and a context share. */
    private Block writeState(Scratch scratch, Struct struct) {
        Struct state = Layouts.PUYO_ENEMY_STATE;
        return standing.write(scratch.struct(struct))
                .set("rules", rules.write(scratch))
                .set("enemy_states", scratch.array(state, enemies, (it, to) -> it.write(to, rules)))
                .set("enemy_state_size", state.size());
    }

    static PuyoPosition read(Block position) {
        List<PuyoEnemy> enemies = new ArrayList<>();
        Struct layout = Layouts.PUYO_ENEMY_STATE;
        List<Block> all = position.array("enemy_states", "enemy_state_size", "enemy_count", layout);
        for (Block state : all) {
            Block fields = Block.at(position.get("enemy_fields"), null);
            enemies.add(new PuyoEnemy(fields.plus(enemies.size() * TumiField.SIZE), state));
        }
        TumiField field = TumiField.read(position.member("field"));
        PuyoPosition read = new PuyoPosition(field, Pairs.unpack(Pairs.read(position)));
        read.allowedMask = readMask(position, Abi.PUYO_HAS_ALLOWED_MASK, "allowed_mask");
        read.landingMask = readMask(position, Abi.PUYO_HAS_LANDING_MASK, "landing_mask");
        read.rowMillis = position.getInt("row_ms");
        read.keyMillis = position.getInt("key_ms");
        read.rules = PuyoRules.read(position.get("rules"));
        read.standing = Standing.read(position);
        read.enemies = Collections.unmodifiableList(enemies);
        return read;
    }

    private static OptionalInt readMask(Block position, int presence, String member) {
        return position.hasFlag(presence) || position.get(member) != 0
                ? OptionalInt.of(position.getInt(member))
                : OptionalInt.empty();
    }

    private int maskOf(BiPredicate<Integer, PuyoMove.Side> isIncluded) {
        int mask = 0;
        for (PuyoMove move : new PuyoPosition(TumiField.EMPTY, queue()).moves()) {
            mask |= isIncluded.test(move.column(), move.side()) ? 1 << move.index() : 0;
        }
        return mask;
    }

    private PuyoPosition change(Consumer<PuyoPosition> change) {
        PuyoPosition copy = new PuyoPosition(field, queue());
        copy.allowedMask = allowedMask;
        copy.landingMask = landingMask;
        copy.rowMillis = rowMillis;
        copy.keyMillis = keyMillis;
        copy.rules = rules;
        copy.standing = standing;
        copy.enemies = enemies;
        change.accept(copy);
        return copy;
    }
}
