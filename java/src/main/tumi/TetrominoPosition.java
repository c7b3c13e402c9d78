package tumi;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Everything that a tetromino player can see when it is to move. */
public final class TetrominoPosition extends Position<TetrominoMove> {
    private final TetrominoBoard board;
    // Only a copy that no caller has seen yet is changed.
    private List<Piece> queue;
    private Optional<GuidelineRules> rules = Optional.empty();
    private int bagMask;
    private boolean hasHold;
    private boolean isHoldUsed;
    private Optional<Piece> heldPiece = Optional.empty();
    /** 0 unless it was set. */
    private int playableRows;

    private int pendingGarbageRows;
    private List<Incoming> incoming = Collections.emptyList();
    private int solidRows;
    private int garbageRows;
    private int nodeBudget;
    private TetrominoCounters counters = TetrominoCounters.NONE;
    private List<TetrominoEnemy> enemies = Collections.emptyList();
    private Optional<List<TetrominoCandidate>> candidates = Optional.empty();

    /**
     * A solo position of tetrix, with no hold box.
     *
     * @param board the player's board, without the falling piece
     * @param queue the piece to place, then up to 63 previews
     */
    public TetrominoPosition(TetrominoBoard board, List<Piece> queue) {
        this(board);
        this.queue = Check.list(queue, 1, Abi.TETROMINO_MAX_QUEUE, "queue");
    }

    private TetrominoPosition(TetrominoBoard board) {
        super(Family.TETROMINO);
        this.board = Check.notNull(board, "board");
    }

    /** Reads the text of a position file. */
    public static TetrominoPosition parse(String text) {
        return parse(Family.TETROMINO, text, TetrominoPosition::read);
    }

    /** Reads a position file, in UTF-8 or UTF-16. */
    public static TetrominoPosition load(Path file) throws IOException {
        return load(Family.TETROMINO, file, TetrominoPosition::read);
    }

    /** The player's board. */
    public TetrominoBoard board() {
        return board;
    }

    /** The piece to place, then the previews. */
    public List<Piece> queue() {
        return queue;
    }

    /** The guideline rules. Without them, the game is tetrix. */
    public Optional<GuidelineRules> rules() {
        return rules;
    }

    /** Sets {@link #rules}. They need a board of 10x40, and decide whether there is a hold box. */
    public TetrominoPosition withRules(GuidelineRules rules) {
        return change(copy -> copy.rules = Optional.of(Check.notNull(rules, "rules")));
    }

    /** The pieces that the bag holds after the whole queue, if that is known. */
    public Optional<Set<Piece>> bag() {
        Set<Piece> pieces = EnumSet.allOf(Piece.class);
        pieces.removeIf(piece -> (bagMask & bit(piece)) == 0);
        return bagMask == 0 ? Optional.empty() : Optional.of(Collections.unmodifiableSet(pieces));
    }

    /** Sets {@link #bag}. An empty one is the same as a full one: a new bag comes next. */
    public TetrominoPosition withBag(Collection<Piece> pieces) {
        List<Piece> given = Check.list(pieces, 0, Piece.values().length, "pieces");
        int mask = given.stream().distinct().mapToInt(TetrominoPosition::bit).sum();
        if (Integer.bitCount(mask) != given.size()) {
            throw new IllegalArgumentException("the bag " + given + " has a piece twice");
        }
        return change(copy -> copy.bagMask = refilled(mask));
    }

    /** Appends a piece to the queue. If the bag is known, the piece must come out of it. */
    public TetrominoPosition withDealt(Piece piece) {
        int bit = bit(Check.notNull(piece, "piece"));
        if (bagMask != 0 && (bagMask & bit) == 0) {
            throw new IllegalArgumentException(piece + " is not in the bag " + bag().get());
        }
        List<Piece> longer = new ArrayList<>(queue);
        longer.add(piece);
        return change(
                copy -> {
                    copy.queue = Check.list(longer, 1, Abi.TETROMINO_MAX_QUEUE, "queue");
                    copy.bagMask = bagMask == 0 ? 0 : refilled(bagMask & ~bit);
                });
    }

    /** Whether the game has a hold box. */
    public boolean hasHold() {
        return rules.map(GuidelineRules::hasHold).orElse(hasHold);
    }

    /** The piece in the hold box. */
    public Optional<Piece> heldPiece() {
        return heldPiece;
    }

    /** Whether the box has been used, and is shut until the next move. */
    public boolean isHoldUsed() {
        return isHoldUsed;
    }

    /**
     * Gives the game a hold box.
     *
     * @param held the piece in it, or null if it is empty
     * @param used whether it has been used, and is shut until the next move
     */
    public TetrominoPosition withHold(Piece held, boolean used) {
        return change(
                copy -> {
                    copy.hasHold = true;
                    copy.heldPiece = Optional.ofNullable(held);
                    copy.isHoldUsed = used;
                });
    }

    /**
     * The rows from the floor to the top of a piece that has just spawned: 22 for a 10x40 board
     * whose pieces enter in the 21st and 22nd rows. Unless it is set, it follows from the guideline
     * rules, or else is the board's height.
     */
    public int playableRows() {
        return playableRows != 0 ? playableRows : usualPlayableRows();
    }

    /** Sets {@link #playableRows}. */
    public TetrominoPosition withPlayableRows(int rows) {
        return change(copy -> copy.playableRows = Check.range(rows, 1, board.height(), "rows"));
    }

    /** The rows of garbage that rise after this move. */
    public int pendingGarbageRows() {
        return pendingGarbageRows;
    }

    /** Sets {@link #pendingGarbageRows}. */
    public TetrominoPosition withPendingGarbageRows(int rows) {
        return change(copy -> copy.pendingGarbageRows = Check.notNegative(rows, "rows"));
    }

    /** The attacks on their way, oldest first, behind {@link #pendingGarbageRows}: up to 64. */
    public List<Incoming> incoming() {
        return incoming;
    }

    /** Sets {@link #incoming}. */
    public TetrominoPosition withIncoming(Collection<Incoming> attacks) {
        List<Incoming> given = Check.list(attacks, 0, Abi.TETROMINO_MAX_INCOMING, "attacks");
        return change(copy -> copy.incoming = given);
    }

    /** How many of the full rows on the floor are never cleared. Under guideline rules, all are. */
    public int solidRows() {
        return solidRows;
    }

    /** Sets {@link #solidRows}. */
    public TetrominoPosition withSolidRows(int rows) {
        return change(copy -> copy.solidRows = Check.notNegative(rows, "rows"));
    }

    /** How many of the lowest rows, solid ones aside, came as garbage. */
    public int garbageRows() {
        return garbageRows;
    }

    /** Sets {@link #garbageRows}. */
    public TetrominoPosition withGarbageRows(int rows) {
        return change(copy -> copy.garbageRows = Check.notNegative(rows, "rows"));
    }

    /** The most boards that a search should look at, alike on every machine; 0 for no limit. */
    public int nodeBudget() {
        return nodeBudget;
    }

    /** Sets {@link #nodeBudget}. */
    public TetrominoPosition withNodeBudget(int nodes) {
        return change(copy -> copy.nodeBudget = Check.notNegative(nodes, "nodes"));
    }

    /** The player's game so far. */
    public TetrominoCounters counters() {
        return counters;
    }

    /** Sets {@link #counters}. */
    public TetrominoPosition withCounters(TetrominoCounters counters) {
        return change(copy -> copy.counters = Check.notNull(counters, "counters"));
    }

    /** The opponents: up to 128. */
    public List<TetrominoEnemy> enemies() {
        return enemies;
    }

    /** Sets {@link #enemies}. */
    public TetrominoPosition withEnemies(Collection<TetrominoEnemy> enemies) {
        List<TetrominoEnemy> given = Check.list(enemies, 0, Abi.TETROMINO_MAX_ENEMIES, "enemies");
        return change(copy -> copy.enemies = given);
    }

    /**
     * The legal moves, if the host has its own rotation system and lists them. If not, they are all
     * that the keys of the game reach.
     */
    public Optional<List<TetrominoCandidate>> candidates() {
        return candidates;
    }

    /** Sets {@link #candidates}: up to 4,096. A move's index is its place among them. */
    public TetrominoPosition withCandidates(Collection<TetrominoCandidate> candidates) {
        List<TetrominoCandidate> given =
                Check.list(candidates, 0, Abi.TETROMINO_MAX_CANDIDATES, "candidates");
        return change(copy -> copy.candidates = Optional.of(given));
    }

    /**
     * Plays a candidate by the guideline rules: holds, locks, clears, attacks, cancels, and lets
     * garbage rise with its holes in {@code holeColumn}.
     */
    public GuidelineLock simulate(TetrominoCandidate candidate, int holeColumn) {
        try (Scratch scratch = Scratch.borrow()) {
            Block lock = scratch.struct(Layouts.GUIDELINE_LOCK);
            Block next = scratch.struct(Layouts.TETROMINO_POSITION);
            scratch.run(
                    Export.GUIDELINE_SIMULATE,
                    write(scratch),
                    Check.notNull(candidate, "candidate").write(scratch),
                    Check.notNegative(holeColumn, "holeColumn"),
                    lock.address,
                    next.address,
                    scratch.room(Abi.POSITION_STORAGE_SIZE).address,
                    Abi.POSITION_STORAGE_SIZE);
            return new GuidelineLock(lock, read(next));
        }
    }

    @Override
    long write(Scratch scratch) {
        Block position = counters.write(scratch.struct(Layouts.TETROMINO_POSITION));
        Block pieces = position.member("queue");
        for (int at = 0; at < queue.size(); at++) {
            pieces.write(at, Byte.BYTES, queue.get(at).ordinal());
        }
        List<TetrominoCandidate> moves = candidates.orElse(Collections.emptyList());
        long moveArray =
                scratch.array(Layouts.TETROMINO_CANDIDATE, moves, TetrominoCandidate::fill);
        long enemyArray =
                scratch.array(Layouts.TETROMINO_ENEMY, enemies, (it, to) -> it.write(scratch, to));
        long attackArray = scratch.array(Layouts.TETROMINO_INCOMING, incoming, Incoming::write);
        return position.set("board", board.write(scratch))
                .set("queue_count", queue.size())
                .setFlag(Abi.TETROMINO_HAS_HOLD, hasHold)
                .setFlag(Abi.TETROMINO_HOLD_USED, isHoldUsed)
                .setFlag(Abi.TETROMINO_HAS_HELD_PIECE, heldPiece.isPresent())
                .set("held_piece", heldPiece.map(Piece::ordinal).orElse(0))
                .set("playable_rows", playableRows)
                .set("pending_garbage_rows", pendingGarbageRows)
                .set("rules", rules.map(it -> it.write(scratch)).orElse(0L))
                .set("bag_mask", bagMask)
                .set("incoming", attackArray)
                .set("incoming_size", Layouts.TETROMINO_INCOMING.size())
                .set("incoming_count", incoming.size())
                .set("solid_rows", solidRows)
                .set("garbage_rows", garbageRows)
                .set("node_budget", nodeBudget)
                .set("enemies", enemyArray)
                .set("enemy_size", Layouts.TETROMINO_ENEMY.size())
                .set("enemy_count", enemies.size())
                .setFlag(Abi.TETROMINO_HAS_CANDIDATES, candidates.isPresent())
                .set("candidates", moveArray)
                .set("candidate_size", Layouts.TETROMINO_CANDIDATE.size())
                .set("candidate_count", moves.size())
                .address;
    }

    @Override
    TetrominoMove readMove(Block move) {
        return new TetrominoMove(move);
    }

    static TetrominoPosition read(Block given) {
        Block board = Block.at(given.get("board"), Layouts.TETROMINO_BOARD);
        TetrominoPosition position = new TetrominoPosition(TetrominoBoard.read(board));
        position.queue = Piece.decode(given.member("queue").bytes(given.getInt("queue_count")));
        if (given.get("rules") != 0) {
            position.rules = Optional.of(GuidelineRules.read(given.get("rules")));
        }
        position.bagMask = given.getInt("bag_mask");
        position.hasHold = given.hasFlag(Abi.TETROMINO_HAS_HOLD);
        position.isHoldUsed = given.hasFlag(Abi.TETROMINO_HOLD_USED);
        if (given.hasFlag(Abi.TETROMINO_HAS_HELD_PIECE)) {
            position.heldPiece = Optional.of(Piece.values()[given.getInt("held_piece")]);
        }
        int playableRows = given.getInt("playable_rows");
        boolean followsRules =
                position.rules.isPresent() && playableRows == position.usualPlayableRows();
        position.playableRows = followsRules ? 0 : playableRows;
        Struct attack = Layouts.TETROMINO_INCOMING;
        List<Block> attacks = given.array("incoming", "incoming_size", "incoming_count", attack);
        position.incoming = Lists.map(attacks, Incoming::read);
        position.solidRows = given.getInt("solid_rows");
        position.garbageRows = given.getInt("garbage_rows");
        position.nodeBudget = given.getInt("node_budget");
        position.pendingGarbageRows = given.getInt("pending_garbage_rows");
        position.counters = new TetrominoCounters(given);
        List<Block> enemies =
                given.array("enemies", "enemy_size", "enemy_count", Layouts.TETROMINO_ENEMY);
        position.enemies = Lists.map(enemies, TetrominoEnemy::read);
        if (given.hasFlag(Abi.TETROMINO_HAS_CANDIDATES)) {
            List<Block> moves = given.array(
                    "candidates", "candidate_size", "candidate_count", Layouts.TETROMINO_CANDIDATE);
            position.candidates = Optional.of(Lists.map(moves, TetrominoCandidate::new));
        }
        return position;
    }

    private static int bit(Piece piece) {
        return 1 << piece.ordinal();
    }

    private static int refilled(int bagMask) {
        return bagMask == 0 ? (1 << Piece.values().length) - 1 : bagMask;
    }

    /** A piece is two rows tall, and one that may rise has a row more. */
    private int usualPlayableRows() {
        return rules.map(it -> it.spawnRow() + 1 + Math.min(it.spawnRise(), 1))
                .orElse(board.height());
    }

    private TetrominoPosition change(Consumer<TetrominoPosition> change) {
        TetrominoPosition copy = new TetrominoPosition(board);
        copy.queue = queue;
        copy.rules = rules;
        copy.bagMask = bagMask;
        copy.hasHold = hasHold;
        copy.isHoldUsed = isHoldUsed;
        copy.heldPiece = heldPiece;
        copy.playableRows = playableRows;
        copy.pendingGarbageRows = pendingGarbageRows;
        copy.incoming = incoming;
        copy.solidRows = solidRows;
        copy.garbageRows = garbageRows;
        copy.nodeBudget = nodeBudget;
        copy.counters = counters;
        copy.enemies = enemies;
        copy.candidates = candidates;
        change.accept(copy);
        return copy;
    }
}
