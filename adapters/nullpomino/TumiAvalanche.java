import static mu.nu.nullpo.game.component.Block.*;

import java.util.Optional;
import java.util.stream.IntStream;
import mu.nu.nullpo.game.play.GameEngine;
import tumi.*;

/** Plays NullpoMino's Avalanche with any Tumi Puyo AI. docs/engines.md explains it. */
public class TumiAvalanche extends TumiPlayer {
    private static final CellCodes CODES =
            new CellCodes(BLOCK_COLOR_NONE, BLOCK_COLOR_RED, BLOCK_COLOR_GREEN, BLOCK_COLOR_BLUE,
                    BLOCK_COLOR_YELLOW, BLOCK_COLOR_PURPLE, BLOCK_COLOR_GRAY);

    /** The mode's default scoring: 2 for each further colour, and 1 for each further puyo. */
    private static final PuyoRules SCORING =
            PuyoRules.TSU.withColorBonus(0, 2, 4, 6, 8).withGroupBonus(IntStream.range(0, 24).toArray());

    final Player<PuyoPosition> player = Player.puyo(System.getProperty("tumi.ai", "beam"), OPTIONS);

    @Override
    Optional<Key> frame(GameEngine engine, RowOrder rows, int[] falling) {
        byte[][] queue = new byte[Math.min(1 + engine.ruleopt.nextDisplay, 8)][];
        for (int at = 0; at < queue.length; at++) {
            var piece = at == 0 ? engine.nowPieceObject : engine.getNextObject(engine.nextPieceCount + at - 1);
            queue[at] = CODES.pair(piece.block[0].color, piece.block[1].color);
        }
        int[] colors = IntStream.rangeClosed(1, engine.numColors).toArray();
        var position = new PuyoPosition(TumiField.from(engine.field::getBlockColor, rows, CODES), queue);
        return player.frame(position.withRules(SCORING.withPop(engine.colorClearSize).withColors(colors)), falling);
    }
}
