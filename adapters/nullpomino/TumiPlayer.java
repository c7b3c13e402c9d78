import static mu.nu.nullpo.game.component.Controller.*;

import java.util.*;
import java.util.stream.*;
import mu.nu.nullpo.game.component.Controller;
import mu.nu.nullpo.game.component.Piece;
import mu.nu.nullpo.game.play.GameEngine;
import mu.nu.nullpo.game.subsystem.ai.DummyAI;
import tumi.*;

/** What both NullpoMino players share: the queue, the falling cells, and the buttons. */
public abstract class TumiPlayer extends DummyAI {
    static final String OPTIONS = System.getProperty("tumi.player", "");
    private static final Map<Key, Integer> BUTTONS =
            Map.of(Key.LEFT, BUTTON_BIT_LEFT, Key.RIGHT, BUTTON_BIT_RIGHT,
                    Key.TURN_RIGHT, BUTTON_BIT_A, Key.TURN_LEFT, BUTTON_BIT_B,
                    Key.DOWN, BUTTON_BIT_DOWN, Key.DROP, BUTTON_BIT_UP, Key.HOLD, BUTTON_BIT_D);

    abstract Optional<Key> frame(GameEngine engine, RowOrder rows, int[] falling);

    static Stream<Piece> queue(GameEngine game) {
        var next = IntStream.range(0, game.ruleopt.nextDisplay).map(at -> game.nextPieceCount + at);
        return Stream.concat(Stream.of(game.nowPieceObject), next.mapToObj(game::getNextObject));
    }

    @Override
    public void setControl(GameEngine engine, int player, Controller controller) {
        var piece = engine.nowPieceObject;
        if (engine.field == null || piece == null) return;
        RowOrder rows = RowOrder.downTo(engine.field.getHeight() - 1);
        boolean isFalling = engine.stat == GameEngine.STAT_MOVE && engine.statc[0] > 0;
        int[] cells = new int[isFalling ? 2 * piece.getMaxBlock() : 0];
        for (int at = 0; at < cells.length / 2; at++) {
            cells[2 * at] = rows.toTumi(engine.nowPieceY + piece.dataY[piece.direction][at]);
            cells[2 * at + 1] = engine.nowPieceX + piece.dataX[piece.direction][at];
        }
        // If a setting swaps the two turn buttons, the player finds that out.
        controller.setButtonBit(frame(engine, rows, cells).map(BUTTONS::get).orElse(0));
    }
}
