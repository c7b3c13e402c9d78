package tumi;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Runs a decider as an {@code exec:} AI. The protocol is libtumi's. */
final class Server {
    private Server() {}

    /** Serves the deciders that {@code make} gives, until the host goes. */
    static void serve(Function<Map<String, String>, ?> make, String... options) {
        Check.notNull(make, "make");
        Check.notNull(options, "options");
        System.out.flush();
        Object decider;
        try (Scratch scratch = Scratch.borrow()) {
            Block defaults = scratch.room(Struct.POINTER_SIZE);
            long lines = scratch.text(String.join("\n", options), "options");
            scratch.run(Export.SERVE_OPEN, lines, defaults.address);
            // On Windows the JVM keeps the handle of the old stream.
            System.setOut(System.err);
            decider = make.apply(values(Block.textAt(defaults.asPointer())));
            greet(scratch, decider);
        }
        while (true) {
            try (Scratch scratch = Scratch.borrow()) {
                Block task = scratch.room(Integer.BYTES);
                Block lent = scratch.room(Struct.POINTER_SIZE);
                scratch.run(Export.SERVE_NEXT, task.address, lent.address);
                String text = Block.textAt(lent.asPointer());
                String answer = "";
                int hasFailed = 0;
                try {
                    if (task.asInt() == Abi.SERVE_END) {
                        return;
                    } else if (task.asInt() == Abi.SERVE_NEW_GAME) {
                        decider = make.apply(values(text));
                    } else {
                        answer = answer(decider, text, task.asInt() == Abi.SERVE_EXPLAIN);
                    }
                } catch (RuntimeException thrown) {
                    thrown.printStackTrace();
                    answer = thrown.toString().replace('\0', ' ');
                    hasFailed = 1;
                }
                scratch.run(Export.SERVE_ANSWER, scratch.text(answer, "answer"), hasFailed);
            }
        }
    }

    private static void greet(Scratch scratch, Object decider) {
        boolean isPuyo = decider instanceof TumiDecider;
        if (!isPuyo && !(decider instanceof TetrominoDecider)) {
            throw new IllegalArgumentException(
                    decider + " is neither a TumiDecider nor a TetrominoDecider");
        }
        List<String> rules =
                isPuyo
                        ? ((TumiDecider) decider).honouredRules()
                        : ((TetrominoDecider) decider).honouredRules();
        scratch.run(
                Export.SERVE_GREET,
                scratch.text(decider.getClass().getName(), "name"),
                isPuyo ? Abi.GAME_PUYO : Abi.GAME_TETROMINO,
                scratch.text(String.join(",", rules), "honouredRules"));
    }

    private static String answer(Object decider, String text, boolean explains) {
        if (decider instanceof TumiDecider) {
            TumiDecider puyo = (TumiDecider) decider;
            PuyoPosition position = PuyoPosition.parse(text);
            return explains
                    ? Driver.snapshot(puyo, position)
                    : choice(Driver.decide(puyo, position).best());
        }
        TetrominoDecider tetromino = (TetrominoDecider) decider;
        TetrominoPosition position = TetrominoPosition.parse(text);
        return explains
                ? Driver.snapshot(tetromino, position)
                : choice(Driver.decide(tetromino, position).best());
    }

    private static String choice(Optional<?> best) {
        return "choice: " + best.map(Object::toString).orElse("none");
    }

    private static Map<String, String> values(String lines) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String line : lines.split("\n")) {
            String[] parts = line.split("=", 2);
            if (parts.length == 2) {
                values.put(parts[0], parts[1]);
            }
        }
        return values;
    }
}
