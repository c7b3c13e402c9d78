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
    private static final PuyoRules SCORING = PuyoRules.TSU.withColorBonus(0, 2, 4, 6, 8)
            .withGroupBonus(IntStream.range(0, 24).toArray());

    final Player<PuyoPosition> player = Player.puyo(System.getProperty("tumi.ai", "beam"), OPTIONS);

    @Override
    Optional<Key> frame(GameEngine game, RowOrder rows, int[] falling) {
        var pairs = queue(game).map(it -> CODES.pair(it.block[0].color, it.block[1].color));
        var field = TumiField.from(game.field::getBlockColor, rows, CODES);
        var position = new PuyoPosition(field, pairs.limit(8).toArray(byte[][]::new));
        var rules = SCORING.withColors(IntStream.rangeClosed(1, game.numColors).toArray());
        return player.frame(position.withRules(rules.withPop(game.colorClearSize)), falling);
    }
}
