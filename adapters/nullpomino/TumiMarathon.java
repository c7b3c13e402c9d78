import java.util.*;
import mu.nu.nullpo.game.play.GameEngine;
import tumi.*;

/** Plays NullpoMino's Marathon with any Tumi tetromino AI. docs/engines.md explains it. */
public class TumiMarathon extends TumiPlayer {
    /** Tumi's pieces, in the order of the engine's ids. */
    private static final List<Piece> PIECES = Piece.parseQueue("ILOZTJS");

    private static final GuidelineRules RULES = GuidelineRules.parse(
            "ppt,spawn-row=21,spawn-rise=0,score=100+300+500+800,spin-score=800+1200+1600+1600,"
                    + "back-to-back-score=50,combo-score=50,perfect-clear-score=1800");

    final Player<TetrominoPosition> player =
            Player.tetromino(System.getProperty("tumi.ai", "spinner"), OPTIONS);

    @Override
    Optional<Key> frame(GameEngine game, RowOrder rows, int[] falling) {
        var queue = queue(game).map(piece -> PIECES.get(piece.id)).toList();
        var board = TetrominoBoard.from(10, 40, (x, y) -> game.field.getBlockColor(x, y) > 0, rows);
        var runs = TetrominoCounters.NONE.withCombo(game.combo).withBackToBack(game.b2bcount > 0);
        var held = game.holdPieceObject == null ? null : PIECES.get(game.holdPieceObject.id);
        var position = new TetrominoPosition(board, queue).withRules(RULES).withCounters(runs);
        return player.frame(position.withHold(held, false), falling);
    }
}
