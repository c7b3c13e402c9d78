/**
 * Computer players for Puyo Puyo and tetromino games. Start at {@link tumi.Deciders}.
 *
 * <p>Columns count from 0 at the left, and rows from 0 at the bottom. Fields, boards, positions and
 * results are immutable: a {@code with} method gives a changed copy.
 *
 * <p>An argument may be null only where that is said. Any other null, a value out of range or a
 * position that cannot occur throws {@link java.lang.IllegalArgumentException}, and a closed AI
 * throws {@link java.lang.IllegalStateException}. Other failures are {@link tumi.TumiException}s.
 *
 * <p>The system property {@code tumi.backend} forces {@code jni} or {@code panama}. The property
 * {@code tumi.library.path} names a folder whose {@code libtumi} is loaded in place of the jar's,
 * and its {@code libtumi_jni} if it has one. Panama needs only the first.
 *
 * <p>Otherwise the libraries are unpacked into a private folder under {@code java.io.tmpdir},
 * loaded and deleted. Windows cannot delete a loaded library, so a later run removes the copies
 * once they are an hour old. Any number of class loaders may load the jar; under JNI, each after
 * the first puts its own copy of {@code libtumi_jni} in {@code java.io.tmpdir}. On Android nothing
 * is unpacked: the jar has the libraries in {@code lib/arm64-v8a} and {@code lib/x86_64}, and loads
 * them by name through JNI.
 */
package tumi;
