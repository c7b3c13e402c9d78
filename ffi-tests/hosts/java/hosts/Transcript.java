package hosts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tumi.*;

/**
 * For each AI, prints its snapshot of every starter position, then a whole game. The arguments
 * come in threes: {@code puyo|tetrix SPEC QUEUE}. Moves go by turns through both kinds of call.
 */
public final class Transcript {
    private Transcript() {}

    public static void main(String[] arguments) throws IOException {
        for (int at = 0; at < arguments.length; at += 3) {
            if (arguments[at].equals("puyo")) {
                try (PuyoAi ai = Deciders.open(arguments[at + 1])) {
                    tell(ai, PuyoNotation.parseQueue(arguments[at + 2]));
                }
            } else {
                try (TetrominoAi ai = Deciders.openTetromino(arguments[at + 1])) {
                    tell(ai, Piece.parseQueue(arguments[at + 2]));
                }
            }
        }
    }

    private static void tell(PuyoAi ai, byte[][] pairs) throws IOException {
        for (Path file : Fixtures.starters("puyo")) {
            System.out.print(ai.snapshot(PuyoPosition.load(file)));
        }
        TumiField field = TumiField.EMPTY;
        for (int next = 0; next + 2 <= pairs.length; next++) {
            PuyoPosition at = new PuyoPosition(field, pairs[next], pairs[next + 1]);
            Optional<PuyoMove> best =
                    (next % 2 == 0 ? ai.decide(at) : Driver.decide(ai, at)).best();
            if (!best.isPresent()) {
                break;
            }
            Chain chain = best.get().afterField().simulate();
            System.out.println(best.get() + " " + chain.steps() + " " + chain.points());
            field = chain.field();
        }
    }

    private static void tell(TetrominoAi ai, List<Piece> pieces) throws IOException {
        for (Path file : Fixtures.starters("tetrix")) {
            System.out.print(ai.snapshot(TetrominoPosition.load(file)));
        }
        TetrominoBoard board = new TetrominoBoard(10, 23);
        for (int next = 0; next + 2 <= pieces.size(); next++) {
            TetrominoPosition at = new TetrominoPosition(board, pieces.subList(next, next + 2));
            Optional<TetrominoMove> best =
                    (next % 2 == 0 ? ai.decide(at) : Driver.decide(ai, at)).best();
            if (!best.isPresent()) {
                break;
            }
            Lock lock = board.simulate(best.get().candidate());
            System.out.println(best.get() + " " + lock.clearedRows());
            board = lock.board();
        }
    }
}
