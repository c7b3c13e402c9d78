package hosts;

import static hosts.Fixtures.PUYO;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.time.Duration;
import tumi.*;

/**
 * Prints by how many kB the process grows over 100,000 decisions. The Java heap has a fixed size
 * and is touched at the start, so all of that is native memory.
 */
public final class Endurance {
    private Endurance() {}

    public static void main(String[] arguments) throws IOException {
        decide(arguments[0], 20_000);
        long before = residentKilobytes();
        decide(arguments[0], 100_000);
        System.out.println(residentKilobytes() - before);
    }

    private static void decide(String spec, int count) {
        PuyoPosition position = PUYO.withAllowedMask(0b111);
        Limits limits = Limits.within(Duration.ofHours(1)).orUntil(new CancelToken());
        for (int done = 0; done < count; done += 100) {
            try (PuyoAi ai = Deciders.open(spec)) {
                for (int move = 0; move < 98; move++) {
                    Expect.that(ai.decide(position, limits).keys().isPresent());
                }
                Driver.decide(ai, position);
                ai.snapshot(PuyoPosition.parse(position.format()));
                Expect.refused("allowed_mask", () -> ai.decide(position.withAllowedMask(-1)));
            }
        }
    }

    private static long residentKilobytes() throws IOException {
        String status = String.join(" ", Files.readAllLines(Paths.get("/proc/self/status")));
        return Long.parseLong(status.replaceAll(".*RssAnon:\\s*(\\d+) kB.*", "$1"));
    }
}
