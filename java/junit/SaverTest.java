import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import tumi.Driver;
import tumi.PuyoPosition;
import tumi.Snapshots;

/** Snapshot tests of a decider in Java: one for each Puyo file under {@code positions}. */
@RunWith(Parameterized.class)
public class SaverTest {
    @Parameterized.Parameter public Path file;

    @Parameterized.Parameters(name = "{0}")
    public static List<Path> positions() throws IOException {
        return Snapshots.positionsIn(Paths.get("positions"), "puyo");
    }

    @Test
    public void decidesAsBefore() throws IOException {
        String snapshot = Driver.snapshot(new sample.Saver(), PuyoPosition.load(file));
        Snapshots.assertUnchanged(Snapshots.beside(file), snapshot);
    }
}
