package tumi;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;

/**
 * Snapshot tests for any test framework, with the files of {@code tumi snapshot}.
 *
 * <p>The system property {@code tumi.accept=true} stores new and changed snapshots.
 */
public final class Snapshots {
    private static final String ACCEPT_PROPERTY = "tumi.accept";

    private Snapshots() {}

    /** The position files in a folder, at any depth and in order. It is an error if it has none. */
    public static List<Path> positionsIn(Path folder) throws IOException {
        return positionsIn(folder, null);
    }

    /** The same for one game: {@code "puyo"}, {@code "tetrix"} or {@code "guideline"}. */
    public static List<Path> positionsIn(Path folder, String game) throws IOException {
        try (Scratch scratch = Scratch.borrow()) {
            long only = scratch.textOrNull(game, "game");
            String lines = scratch.fetchText(Export.LIST_POSITIONS, scratch.path(folder), only);
            return Lists.map(Arrays.asList(lines.split("\n")), line -> Paths.get(line));
        }
    }

    /** Where {@code tumi snapshot} keeps the snapshot of a position file: beside it. */
    public static Path beside(Path position) {
        String name = String.valueOf(Check.notNull(position, "position").getFileName());
        return position.resolveSibling(name.replaceFirst("(?i)\\.position$", "") + ".snapshot");
    }

    /**
     * Throws an {@link AssertionError} unless the file holds this snapshot, however an editor saved
     * it. The message starts with the old and the new choice if they differ, and then has a diff.
     */
    public static void assertUnchanged(Path file, String snapshot) throws IOException {
        String complaint;
        try (Scratch scratch = Scratch.borrow()) {
            long path = scratch.path(file);
            long text = scratch.text(snapshot, "snapshot");
            try {
                int accept = Boolean.getBoolean(ACCEPT_PROPERTY) ? 1 : 0;
                complaint = scratch.fetchText(Export.CHECK_SNAPSHOT, path, text, accept);
            } catch (IllegalArgumentException unreadable) {
                throw new IOException(unreadable.getMessage());
            }
        }
        if (!complaint.isEmpty()) {
            throw new AssertionError(
                    complaint + "\n-D" + ACCEPT_PROPERTY + "=true stores the new one");
        }
    }
}
