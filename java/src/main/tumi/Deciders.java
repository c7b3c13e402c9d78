package tumi;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Opens native AIs: the built-in ones, and those in any Tumi AI library.
 *
 * <pre>{@code
 * try (PuyoAi ai = Deciders.open("beam")) {
 *     PuyoPosition position = new PuyoPosition(TumiField.EMPTY, PuyoNotation.parseQueue("RG,BY"));
 *     ai.decide(position).best().ifPresent(System.out::println);
 * }
 * }</pre>
 *
 * <p>The native libraries are loaded on first use. The system property {@code tumi.backend} forces
 * {@code jni} or {@code panama}, and {@code tumi.library.path} names a folder whose libraries are
 * used in place of the jar's.
 */
public final class Deciders {
    private Deciders() {}

    /**
     * Opens a Puyo AI. Loading a library runs its code.
     *
     * @param spec {@code NAME[,key=value...]} for a built-in AI, such as {@code "beam,width=64"},
     *     or {@code PATH[#NAME][,key=value...]} for one in a library
     * @throws TumiException if the spec, the library or an option is at fault
     */
    public static PuyoAi open(String spec) {
        return new PuyoAi(spec);
    }

    /** Opens a tetromino AI, such as {@code "stacker"}. The spec is as for {@link #open}. */
    public static TetrominoAi openTetromino(String spec) {
        return new TetrominoAi(spec);
    }

    /**
     * Makes this program an AI that the {@code tumi} program can play, by a spec such as {@code
     * "exec:java,args=-cp tumi.jar:. Main"}. It returns when that program has finished with it.
     * Whatever is printed meanwhile goes to standard error, and an exception forfeits one game.
     *
     * <p>The one decider plays many games. If it remembers anything between moves, use {@link
     * #serve(Function, String...)}.
     */
    public static void serve(TumiDecider decider) {
        Check.notNull(decider, "decider");
        Server.serve(options -> decider);
    }

    /** The same for a tetromino decider. */
    public static void serve(TetrominoDecider decider) {
        Check.notNull(decider, "decider");
        Server.serve(options -> decider);
    }

    /**
     * The same, with a new decider for each game, and with options that specs can set and {@code
     * tumi tune} can vary.
     *
     * @param make gives a {@link TumiDecider} or a {@link TetrominoDecider}, from each option's value
     * @param options each one's name, default, range and help, as in {@code "depth=2 1..8 How far it
     *     looks"}. Other ranges are {@code 0.0..1.0}, {@code low|high} and {@code text}
     */
    public static void serve(Function<Map<String, String>, ?> make, String... options) {
        Server.serve(make, options);
    }

    /** The built-in AIs. */
    public static List<AiInfo> list() {
        return AiInfo.list(null);
    }

    /** The AIs of a library. Loading it runs its code. */
    public static List<AiInfo> list(Path library) {
        return AiInfo.list(Check.notNull(library, "library").toAbsolutePath().toString());
    }

    /** The version of the native library, such as {@code "1.2.3"}. */
    public static String version() {
        return Block.textAt(Export.VERSION.call());
    }

    /** The back end in use: {@code "jni"} or {@code "panama"}. */
    public static String backEnd() {
        return Loader.backEnd().name();
    }
}
