package hosts;

import static hosts.Expect.*;
import static hosts.Fixtures.*;

import java.lang.reflect.*;
import java.nio.file.Paths;
import java.time.Duration;
import java.util.*;
import tumi.*;

/** Bad arguments give exceptions that name them, and leave the AI fit for the next move. */
final class BadInput {
    private static final TumiField AFTER = MOVE.afterField();
    private static final Tumi FALLEN = MOVE.fallenTumi();

    private BadInput() {}

    /** Calls every public method and constructor with null for each parameter in turn. */
    public static void nullIsRefusedEverywhere() throws Exception {
        TetrominoMove move = TETROMINO.moves().get(0);
        try (PuyoAi puyo = Deciders.open("rensa-yomi");
                TetrominoAi blocks = Deciders.openTetromino("tetrix")) {
            List<Object> samples =
                    Arrays.asList(
                            puyo, blocks, PUYO, TETROMINO, FIELD, FALLEN, MOVE, move.candidate(),
                            TETROMINO.board(), new TetrominoEnemy(TETROMINO.board(), 0),
                            new PuyoEnemy(FIELD), PuyoRules.TSU, Standing.NONE, Limits.NONE,
                            TetrominoCounters.NONE, CellCodes.TUMI, RowOrder.upFrom(0), Piece.I,
                            TetrominoCandidate.Spin.NONE, new CancelToken(), Duration.ZERO, "",
                            Paths.get(""), QUEUE, NOBODY, new int[0], TETROMINO.queue(),
                            (java.util.function.IntBinaryOperator) (x, y) -> 0,
                            (java.util.function.BiPredicate<Integer, PuyoMove.Side>) (x, side) -> true,
                            new FallingPair(FIELD, 2, 11, PuyoMove.Side.UP), PuyoMove.Side.UP,
                            (TetrominoBoard.Cells) (x, y) -> false,
                            GuidelineRules.parse("ppt"),
                            java.util.function.Function.identity(), new String[0],
                            new Explanation(""), new PlannedChain(1, 40, 0));
            int tried = 0;
            for (Object sample : samples) {
                tried += tryNulls(sample.getClass(), sample, samples);
            }
            Class<?>[] tools = {
                Deciders.class, Driver.class, PuyoNotation.class, Snapshots.class, Fumen.class
            };
            for (Class<?> type : tools) {
                tried += tryNulls(type, null, samples);
            }
            that(tried > 80);
        }
    }

    public static void raggedArraysAndBadCodesAreRefused() {
        refused("12 rows", () -> new TumiField(new byte[12][6]));
        refused("cells[0] is null", () -> new TumiField(new byte[13][]));
        byte[][] cells = FIELD.toArray();
        for (byte code : new byte[] {7, -1}) {
            cells[4][5] = code;
            refused("cells[4][5] is " + code, () -> new TumiField(cells));
        }
        cells[3] = new byte[7];
        refused("7 columns in cells[3]", () -> new TumiField(cells));
        refused("(0, 0): the code 9",
                () -> TumiField.from((x, y) -> 9, RowOrder.upFrom(0), CellCodes.TUMI));
        refused("repeated", () -> new CellCodes(0, 1, 2, 3, 4, 5, 0));
        refused("column is 6", () -> FIELD.get(6, 0));
        refused("axisColumn is 256", () -> new Tumi(256, 0, 1, 0, 1, 1));
        refused("childColor is 6", () -> new Tumi(0, 0, 1, 0, 1, 6));
        refused("pending is -1", () -> Standing.NONE.withPendingPuyos(-1));
        refused("width is 17", () -> new TetrominoBoard(17, 20));
        refused("3 rows", () -> new TetrominoCandidate(new int[4], new int[3]));
        refused("enemies[0] is null", () -> PUYO.withEnemies(Collections.singleton(null)));
        refused("17", () -> PUYO.withEnemies(Collections.nCopies(17, new PuyoEnemy(FIELD))));
        refused("65",
                () -> new TetrominoPosition(TETROMINO.board(), Collections.nCopies(65, Piece.I)));
    }

    public static void theMirroredCallsCheckTheirArguments() {
        byte[][][] queues = {{},       {null}, {{1}}, {{1, 2, 3}}, new byte[4][2], {{1, 2}, {0, 1}},
                             {{1, -1}}};
        TumiField floating = TumiField.parse("R...../......");
        try (PuyoAi ai = Deciders.open("rensa-yomi")) {
            fails(TumiException.Kind.OUT_OF_ORDER, "init", () -> evaluate(ai, 0, QUEUE));
            for (byte[][] queue : queues) {
                start(ai);
                refused("umos", () -> evaluate(ai, 0, queue));
                refused("umos",
                        () -> ai.prepareEvaluate(0, 0, FIELD, AFTER, FALLEN, queue, NOBODY, false));
                refused("", () -> ai.decide(new PuyoPosition(FIELD, queue)));
            }
            refused("index is 22", () -> evaluate(ai, 22, QUEUE));
            refused("index is -1", () -> evaluate(ai, -1, QUEUE));
            refused("pass is 64", () -> ai.prepareEvaluate(64, 0, FIELD, AFTER, FALLEN, QUEUE));
            refused("before_field", () -> ai.evaluateTumi(0, AFTER, AFTER, FALLEN, QUEUE));
            refused("fallen_tumi",
                    () -> ai.evaluateTumi(0, FIELD, AFTER, new Tumi(0, 9, 1, 5, 0, 2), QUEUE));
            refused("before_field", () -> ai.initEvaluator(floating, NOBODY, false));
            refused("enemyFields[0] is null",
                    () -> ai.initEvaluator(FIELD, new TumiField[1], false));
            refused("17 enemyFields", () -> ai.initEvaluator(FIELD, new TumiField[17], false));
            refused("enemy_jamas",
                    () -> ai.initEvaluator(FIELD, NOBODY, false, new int[1], false, 0));
            refused("my_jama is -1",
                    () -> ai.initEvaluator(FIELD, NOBODY, false, new int[0], false, -1));
            refused("field", () -> ai.decide(new PuyoPosition(floating, QUEUE)));
            refused("allowed_mask", () -> ai.decide(PUYO.withAllowedMask(-1)));
            mentions(new PuyoPosition(floating, QUEUE), "invalid position");
            that(Driver.decide(ai, PUYO).best().isPresent());
        }
        try (TetrominoAi ai = Deciders.openTetromino("stacker")) {
            TetrominoCandidate oneCell = new TetrominoCandidate(new int[4], new int[4]);
            ai.initEvaluator(TETROMINO);
            refused("", () -> ai.evaluateTumi(TETROMINO, oneCell));
            refused("a9b9c9d9",
                    () -> ai.prepareEvaluate(0, TETROMINO, TetrominoCandidate.parse("a9b9c9d9")));
            refused("", () -> TETROMINO.board().simulate(oneCell));
            mentions(oneCell, "invalid candidate");
            that(Driver.decide(ai, TETROMINO).best().isPresent());
        }
    }

    public static void aRefusalLastsUntilTheNextMove() {
        try (PuyoAi ai = Deciders.open('"' + System.getProperty("clump") + '"')) {
            start(ai);
            long score = evaluate(ai, 0, QUEUE);
            refused("index is 22", () -> evaluate(ai, 22, QUEUE));
            refused("index is 22", () -> evaluate(ai, 0, QUEUE));
            same(0, ai.getMaxPass());
            ai.setContext(PUYO);
            start(ai);
            same(score, evaluate(ai, 0, QUEUE));
        }
    }

    public static void badTextIsRefusedWithTheNativeMessage() {
        TumiException.Kind unopened = TumiException.Kind.CANNOT_OPEN;
        fails(unopened, "width", () -> Deciders.open("beam,wdth=1"));
        fails(unopened, "stacker", () -> Deciders.open("stacker"));
        fails(unopened, "beam", () -> Deciders.openTetromino("beam"));
        fails(unopened, "absent.so", () -> Deciders.list(Paths.get("absent.so")));
        // JNI's own form of UTF-8 would spoil the second character.
        fails(unopened, "\u7A4D\uD83D\uDE00", () -> Deciders.open("\u7A4D\uD83D\uDE00"));
        refused("NUL", () -> Deciders.open("beam\0,wdth=1"));
        refused("X", () -> TumiField.parse("RRX..."));
        refused("", () -> TumiField.parse("\uD800"));
        refused("", () -> TumiField.parse(new String(new char[3 << 20]).replace('\0', 'R')));
        refused("7U", () -> PuyoNotation.parsePlacement("7U"));
        refused("22", () -> PuyoNotation.formatPlacement(22));
        refused("X", () -> Piece.parseQueue("TX"));
        refused("puyo", () -> TetrominoPosition.parse(PUYO.format()));
    }

    private static void start(PuyoAi ai) {
        ai.initEvaluator(FIELD, NOBODY, false);
    }

    private static long evaluate(PuyoAi ai, int index, byte[][] queue) {
        return ai.evaluateTumi(index, FIELD, AFTER, FALLEN, queue);
    }

    private static int tryNulls(Class<?> type, Object receiver, List<Object> samples) {
        List<Executable> calls = new ArrayList<>(Arrays.asList(type.getMethods()));
        calls.addAll(Arrays.asList(type.getConstructors()));
        calls.removeIf(call -> !call.getDeclaringClass().getName().startsWith("tumi."));
        calls.removeIf(call -> call.getName().matches("equals|valueOf|withHold"));
        int tried = 0;
        for (Executable call : calls) {
            Class<?>[] types = call.getParameterTypes();
            for (int at = 0; at < types.length; at++) {
                if (!types[at].isPrimitive()) {
                    Object[] given =
                            Arrays.stream(types).map(it -> sample(it, receiver, samples)).toArray();
                    given[at] = null;
                    Throwable cause = thrown(InvocationTargetException.class,
                                             () -> invoke(call, receiver, given))
                                              .getCause();
                    mentions(call + ": " + cause, "IllegalArgumentException");
                    tried++;
                }
            }
        }
        return tried;
    }

    private static Object sample(Class<?> type, Object receiver, List<Object> samples) {
        if (type.isPrimitive()) {
            return type != boolean.class ? (Object) 4 : (Object) false;
        } else if (type.isEnum()) {
            return type.getEnumConstants()[0];
        } else if (type == Position.class) {
            return receiver instanceof PuyoAi ? PUYO : TETROMINO;
        }
        return samples.stream().filter(type::isInstance).findFirst().get();
    }

    private static void invoke(Executable call, Object receiver, Object[] given) throws Exception {
        if (call instanceof Method) {
            ((Method) call).invoke(receiver, given);
        } else {
            ((Constructor<?>) call).newInstance(given);
        }
    }
}
