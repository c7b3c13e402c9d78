import static mu.nu.nullpo.game.component.Controller.*;

import java.util.Optional;
import mu.nu.nullpo.game.component.Controller;
import mu.nu.nullpo.game.component.Piece;
import mu.nu.nullpo.game.play.GameEngine;
import mu.nu.nullpo.game.subsystem.ai.DummyAI;
import tumi.Key;
import tumi.RowOrder;

/** What both NullpoMino players share: the falling cells, and the buttons. */
public abstract class TumiPlayer extends DummyAI {
    static final String OPTIONS = System.getProperty("tumi.player", "");

    abstract Optional<Key> frame(GameEngine engine, RowOrder rows, int[] falling);

    @Override
    public void setControl(GameEngine engine, int player, Controller controller) {
        controller.setButtonBit(0);
        Piece piece = engine.nowPieceObject;
        if (engine.field == null || piece == null) {
            return;
        }
        RowOrder rows = RowOrder.downTo(engine.field.getHeight() - 1);
        boolean isFalling = engine.stat == GameEngine.STAT_MOVE && engine.statc[0] > 0;
        int[] cells = new int[isFalling ? 2 * piece.getMaxBlock() : 0];
        for (int at = 0; at < cells.length / 2; at++) {
            cells[2 * at] = rows.toTumi(engine.nowPieceY + piece.dataY[piece.direction][at]);
            cells[2 * at + 1] = engine.nowPieceX + piece.dataX[piece.direction][at];
        }
        frame(engine, rows, cells).ifPresent(key -> controller.setButtonBit(button(engine, key)));
    }

    private static int button(GameEngine engine, Key key) {
        return switch (key) {
            case LEFT -> BUTTON_BIT_LEFT;
            case RIGHT -> BUTTON_BIT_RIGHT;
            case DOWN -> BUTTON_BIT_DOWN;
            case DROP -> BUTTON_BIT_UP;
            case HOLD -> BUTTON_BIT_D;
            default -> (key == Key.TURN_RIGHT) == engine.isRotateButtonDefaultRight() ? BUTTON_BIT_A : BUTTON_BIT_B;
        };
    }
}
