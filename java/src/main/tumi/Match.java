package tumi;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Matches between any two deciders, written in Java or native.
 *
 * <p>The games are those of {@code tumi versus}, played one after the other on the caller's thread.
 * A decider that throws a {@link RuntimeException} forfeits that game, whose record has the cause.
 */
public final class Match {
    private Match() {}

    /** Plays a match of Puyo. */
    public static MatchResult play(
            TumiDecider first, TumiDecider second, int games, GameOptions options) {
        return new Sides<TumiDecider, PuyoPosition, PuyoMove>(first, second, Match::decide)
                .play(Family.PUYO, PuyoPosition::read, games, options);
    }

    /** Plays a match of tetrix, or of a guideline game if the options have rules. */
    public static MatchResult play(
            TetrominoDecider first, TetrominoDecider second, int games, GameOptions options) {
        return new Sides<TetrominoDecider, TetrominoPosition, TetrominoMove>(
                        first, second, Match::decide)
                .play(Family.TETROMINO, TetrominoPosition::read, games, options);
    }

    private static Decision<PuyoMove> decide(TumiDecider decider, PuyoPosition at) {
        boolean isNative = decider instanceof PuyoAi;
        return isNative ? ((PuyoAi) decider).decide(at) : Driver.decide(decider, at);
    }

    private static Decision<TetrominoMove> decide(TetrominoDecider decider, TetrominoPosition at) {
        boolean isNative = decider instanceof TetrominoAi;
        return isNative ? ((TetrominoAi) decider).decide(at) : Driver.decide(decider, at);
    }

    /** The two deciders, and how one is asked. */
    private static final class Sides<D, P extends Position<M>, M extends Move> {
        private final D first;
        private final D second;
        private final BiFunction<D, P, Decision<M>> decide;

        Sides(D first, D second, BiFunction<D, P, Decision<M>> decide) {
            this.first = Check.notNull(first, "first");
            this.second = Check.notNull(second, "second");
            this.decide = decide;
        }

        MatchResult play(Family family, Function<Block, P> read, int games, GameOptions options) {
            Check.range(games, 1, Integer.MAX_VALUE, "games");
            GameOptions named = Check.notNull(options, "options").withPlayers(name(first), name(second));
            long match = 0;
            try (Scratch scratch = Scratch.borrow()) {
                long setup = named.write(scratch, family);
                long folder = named.writeFolder(scratch);
                match = scratch.open(Export.MATCH_START, setup, games, named.matchFlags(), folder);
                List<String> records = new ArrayList<>();
                for (int number = 0; number < games; number++) {
                    scratch.clear();
                    long started = scratch.open(Export.MATCH_GAME, match, number);
                    try (Game<P, M> game = new Game<>(family, read, started)) {
                        playOut(game);
                        scratch.run(Export.MATCH_ADD, match, started);
                        records.add(game.record());
                    }
                }
                Block totals = scratch.struct(Layouts.MATCH_RESULT);
                scratch.run(Export.MATCH_RESULT, match, totals.address);
                return new MatchResult(totals, records);
            } finally {
                Export.MATCH_FREE.call(match);
            }
        }

        private void playOut(Game<P, M> game) {
            for (GameState state; (state = game.state()).toMove().isPresent(); ) {
                int seat = state.toMove().getAsInt();
                D decider = seat == state.firstPlayerSeat() ? first : second;
                try {
                    game.step(decide.apply(decider, game.position(seat)).best().get());
                } catch (RuntimeException thrown) {
                    game.forfeit(seat, thrown.toString().replace('\0', ' '));
                    if (decider instanceof Ai) {
                        // One that has panicked would lose every later game.
                        ((Ai<?, ?>) decider).reload();
                    }
                }
            }
        }

        private static String name(Object decider) {
            return decider instanceof Ai ? ((Ai<?, ?>) decider).spec : decider.getClass().getName();
        }
    }
}
