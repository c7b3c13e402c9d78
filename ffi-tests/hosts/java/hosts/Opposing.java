package hosts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import tumi.Key;
import tumi.Piece;
import tumi.Player;
import tumi.PuyoPosition;
import tumi.TetrominoCandidate;
import tumi.TetrominoPosition;

/** The {@link Player}. */
final class Opposing {
    private static final int[] T = {19, 3, 19, 4, 19, 5, 20, 4};

    private Opposing() {}

    public static void itPressesTheKeysThatItPressesInC() {
        PuyoPosition forced = PuyoPosition.parse("R.....\nR.....\nqueue: RR,BY\nallowed: 2U");
        Player<PuyoPosition> player = Player.puyo("beam,target=40", "think=inline");
        Expect.same(Optional.empty(), player.frame(forced));
        Expect.same(Optional.empty(), player.goal());
        Expect.refused("not a pair", () -> player.frame(forced, 11, 5));
        Expect.refused("a row and a column", () -> player.frame(forced, 11));
        List<Key> keys = new ArrayList<>();
        while (!keys.contains(Key.DROP)) {
            int column = 5 - Collections.frequency(keys, Key.LEFT);
            keys.add(player.frame(forced, 11, column, 12, column).orElse(null));
        }
        Expect.same("[LEFT, null, LEFT, null, LEFT, null, LEFT, DROP]", keys.toString());
        Expect.same(Optional.of("2U"), player.goal());
        Expect.same(0, player.report().astray());
        Expect.mentions(player.report(), "0 astray");
        player.close();
        player.close();
        Expect.closed(() -> player.frame(forced));
    }

    public static void aGameLendsItItsTurns() {
        TetrominoPosition position = TetrominoPosition.parse("rules: ppt,hold=no\nqueue: TI\nboard: .....#....");
        List<String> asked = new ArrayList<>();
        try (Player<TetrominoPosition> player = Player.tetromino("stacker", "think=inline")) {
            player.lendTurns(
                    (piece, cells, turns, key) -> {
                        asked.add(piece + Arrays.toString(cells) + turns + key);
                        return null;
                    });
            player.frame(position, T);
            Expect.same(Piece.T + Arrays.toString(T) + 0 + Key.TURN_RIGHT, asked.get(0));
            TetrominoCandidate goal = TetrominoCandidate.parse(player.goal().get());
            Expect.same(2, goal.column(3) - goal.column(0));
        }
        try (Player<TetrominoPosition> player = Player.tetromino("stacker", "think=inline")) {
            player.lendTurns((piece, cells, turns, key) -> new int[1]);
            Expect.mentions(
                    Expect.thrown(IllegalStateException.class, () -> player.frame(position, T)),
                    "rows and columns");
        }
    }
}
