package tumi;

import java.util.OptionalInt;

/** How a {@link Game} stands at one moment. Seats count from 0. */
public final class GameState {
    /** Why a game has stopped. */
    public enum Ending {
        /** It goes on. */
        NONE,
        /** A player's next piece could not appear. */
        TOP_OUT,
        /** That happened to both players in one frame. */
        DOUBLE_TOP_OUT,
        /** A player alone fired a chain that reached the target. */
        TARGET,
        /** The turns ran out. */
        LIMIT,
        /** A player failed or gave up. */
        FORFEIT
    }

    private final Block state;

    GameState(Block state) {
        this.state = state.copy();
    }

    /** Why the game has stopped. */
    public Ending ending() {
        return Ending.values()[state.getInt("ending")];
    }

    /** The seat that has won; none in a draw, alone, or before the end. */
    public OptionalInt winner() {
        return seat("winner");
    }

    /** The first seat that has a move due. */
    public OptionalInt toMove() {
        return seat("to_move");
    }

    /** Whether a seat has a move due. */
    public boolean isToMove(int seat) {
        return (state.get("due_mask") >> Check.range(seat, 0, 1, "seat") & 1) != 0;
    }

    /** The frames of 1/60 second since the start. Tetrix has no clock, and stays at 0. */
    public int frame() {
        return state.getInt("frame");
    }

    /** The pairs or pieces that a seat has placed. */
    public int moves(int seat) {
        return state.getOfSeat("moves", seat);
    }

    /** Puyo: the steps of its chain that scored most. */
    public int chainSteps(int seat) {
        return state.getOfSeat("chain_steps", seat);
    }

    /** The points of that chain, or those of a guideline game. */
    public int points(int seat) {
        return state.getOfSeat("points", seat);
    }

    /** The tetromino game: the rows that it has removed. */
    public int clearedRows(int seat) {
        return state.getOfSeat("cleared_rows", seat);
    }

    /** The nuisance puyos or garbage rows that it has made. */
    public int attacks(int seat) {
        return state.getOfSeat("attacks", seat);
    }

    int firstPlayerSeat() {
        return state.getInt("first_player_seat");
    }

    private OptionalInt seat(String member) {
        int seat = (int) state.get(member);
        return seat < 0 ? OptionalInt.empty() : OptionalInt.of(seat);
    }
}
