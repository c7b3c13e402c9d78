package engine;

import java.util.Arrays;
import tumi.CellCodes;
import tumi.RowOrder;

/** The engine's types as Tumi's and back. The adapters know nothing else of the engine. */
final class Convert {
    private static final RowOrder ROWS = RowOrder.downTo(12);
    private static final CellCodes CODES = new CellCodes(0, 2, 3, 4, 5, 6, 1);

    private Convert() {}

    static tumi.TumiField toTumi(TumiField field) {
        return tumi.TumiField.from((x, y) -> field.cells[y][x], ROWS, CODES);
    }

    static tumi.TumiField[] toTumi(TumiField[] fields) {
        return Arrays.stream(fields).map(Convert::toTumi).toArray(tumi.TumiField[]::new);
    }

    static tumi.Tumi toTumi(Tumi pair) {
        byte[] colors = CODES.pair(pair.color[0], pair.color[1]);
        int[] rows = {ROWS.toTumi(pair.y[0]), ROWS.toTumi(pair.y[1])};
        return new tumi.Tumi(pair.x[0], rows[0], colors[0], pair.x[1], rows[1], colors[1]);
    }

    static byte[][] toTumi(byte[][] queue) {
        return Arrays.stream(queue).map(it -> CODES.pair(it[0], it[1])).toArray(byte[][]::new);
    }

    static TumiField toEngine(tumi.TumiField field) {
        TumiField own = new TumiField();
        for (int row = 0; row < tumi.TumiField.ROWS; row++) {
            for (int x = 0; x < tumi.TumiField.COLUMNS; x++) {
                own.cells[ROWS.toHost(row)][x] = code(field.get(x, row));
            }
        }
        return own;
    }

    static TumiField[] toEngine(tumi.TumiField[] fields) {
        return Arrays.stream(fields).map(Convert::toEngine).toArray(TumiField[]::new);
    }

    static Tumi toEngine(tumi.Tumi pair) {
        Tumi own = new Tumi();
        own.x[0] = pair.axisColumn();
        own.y[0] = ROWS.toHost(pair.axisRow());
        own.color[0] = code(pair.axisColor());
        own.x[1] = pair.childColumn();
        own.y[1] = ROWS.toHost(pair.childRow());
        own.color[1] = code(pair.childColor());
        return own;
    }

    static byte[][] toEngine(byte[][] queue) {
        return Arrays.stream(queue)
                .map(pair -> new byte[] {code(pair[0]), code(pair[1])})
                .toArray(byte[][]::new);
    }

    private static byte code(byte cell) {
        return (byte) CODES.toHost(cell);
    }
}
