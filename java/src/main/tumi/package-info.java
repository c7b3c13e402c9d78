/**
 * Computer players for Puyo Puyo and tetromino games. Start at {@link tumi.Deciders}.
 *
 * <p>Columns count from 0 at the left, and rows from 0 at the bottom. Fields, boards, positions and
 * results are immutable: a {@code with} method gives a changed copy.
 *
 * <p>An argument may be null only where that is said. Any other null, a value out of range or a
 * position that cannot occur throws {@link java.lang.IllegalArgumentException}, and a closed AI
 * throws {@link java.lang.IllegalStateException}. Other failures are {@link tumi.TumiException}s.
 */
package tumi;
