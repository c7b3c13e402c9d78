package tumi;

import java.util.List;

/** A key press. */
public enum Key {
    /** Shift one column left. */
    LEFT,
    /** Shift one column right. */
    RIGHT,
    /** Turn clockwise. */
    TURN_RIGHT,
    /** Turn anticlockwise. Puyo only. */
    TURN_LEFT,
    /** Press a turn button twice between two walls, so that the puyos trade cells. Puyo only. */
    QUICK_TURN,
    /** Sink one row. */
    DOWN,
    /** Go all the way down, and lock. */
    DROP,
    /** Use the hold box. Tetromino only. */
    HOLD;

    static List<Key> decode(byte[] codes) {
        return Lists.decode(codes, values(), 1);
    }
}
