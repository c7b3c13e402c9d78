package tumi;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Everything that a player can see when it is to move. It is checked as a whole when it is used.
 *
 * @param <M> the game's move
 */
public abstract class Position<M extends Move> {
    private static final int USUAL_KEYS = 256;

    final Family game;

    Position(Family game) {
        this.game = game;
    }

    /** The legal moves, in order of index. */
    public final List<M> moves() {
        try (Scratch scratch = Scratch.borrow()) {
            long position = write(scratch);
            Block count = scratch.room(Integer.BYTES);
            int size = game.move.size();
            for (int capacity = game.moveCapacity; ; capacity = count.asInt()) {
                Block moves = scratch.room(game.move, capacity);
                scratch.run(game.listMoves, position, moves.address, size, capacity, count.address);
                if (count.asInt() <= capacity) {
                    return Lists.map(moves.elements(count.asInt()), this::readMove);
                }
            }
        }
    }

    /**
     * The key presses from the spawn position to one of the {@link #moves}, ending in a drop. There
     * are none for a host's candidate that Tumi's rotation rules cannot reach.
     */
    public final Optional<List<Key>> keys(M move) {
        int index = Check.notNull(move, "move").index();
        try (Scratch scratch = Scratch.borrow()) {
            byte[] keys = scratch.fetch(game.keys, 1, USUAL_KEYS, write(scratch), index);
            return Optional.ofNullable(keys).map(Key::decode);
        }
    }

    /** The text of a position file, which {@code tumi think} reads. */
    public final String format() {
        try (Scratch scratch = Scratch.borrow()) {
            return scratch.fetchText(game.formatPosition, write(scratch));
        }
    }

    /** The same as {@link #format}, or else why the position cannot occur. */
    @Override
    public final String toString() {
        try {
            return format();
        } catch (IllegalArgumentException invalid) {
            return "invalid position: " + invalid.getMessage();
        }
    }

    /** The address of this position's C struct. */
    abstract long write(Scratch scratch);

    abstract M readMove(Block move);

    static <P> P parse(Family game, String text, Function<Block, P> read) {
        return parse(game, Check.notNull(text, "text").getBytes(StandardCharsets.UTF_8), read);
    }

    static <P> P load(Family game, Path file, Function<Block, P> read) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (InputStream in = Files.newInputStream(Check.notNull(file, "file"))) {
            // A file of any size must give an error, and not exhaust the heap.
            byte[] part = new byte[8192];
            for (int count; bytes.size() <= Scratch.MAX_INPUT && (count = in.read(part)) >= 0; ) {
                bytes.write(part, 0, count);
            }
            return parse(game, bytes.toByteArray(), read);
        } catch (IllegalArgumentException invalid) {
            throw new IllegalArgumentException(file + ": " + invalid.getMessage());
        }
    }

    private static <P> P parse(Family game, byte[] file, Function<Block, P> read) {
        try (Scratch scratch = Scratch.borrow()) {
            return read.apply(fill(scratch, game, game.parsePosition, scratch.copy(file), file.length));
        }
    }

    /** Runs a function that takes two arguments, and then a position and its storage to fill. */
    static Block fill(Scratch scratch, Family game, Export function, long first, long second) {
        Block position = scratch.struct(game.position);
        int size = Abi.POSITION_STORAGE_SIZE;
        scratch.run(function, first, second, position.address, scratch.room(size).address, size);
        return position;
    }
}
