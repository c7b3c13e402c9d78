package tumi;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Finds the moves of a host that has its own rotation system or gravity, and the inputs for each.
 *
 * <p>The host says what one input does. The keys of the result go to {@link
 * TetrominoPosition#withCandidates} or {@link PuyoPosition#withAllowed}, and the AI's choice then
 * looks up its inputs.
 */
public final class Routes {
    /** Far more than a piece has, unless equal poses are not recognised. */
    private static final int MAX_POSES = 1 << 18;

    private Routes() {}

    /**
     * Tries every sequence of inputs, the shortest first.
     *
     * @param <P> the host's pose: whatever decides how the piece moves next. It needs {@code
     *     equals} and {@code hashCode}, as a record has them
     * @param <I> one input, such as the buttons of a frame
     * @param <L> a landing, such as a {@link TetrominoCandidate}
     * @param start where the piece is now
     * @param inputs what may be pressed; of two routes of one length, the earlier input wins
     * @param maxInputs the longest route, such as the host's limit on lock resets
     * @param press the pose after an input, or null if that input is of no use there
     * @param drop where the piece lands if it is dropped from a pose, or null to leave that out
     * @return each landing and a shortest route to it, without the drop, in order of length
     */
    public static <P, I, L> Map<L, List<I>> search(
            P start,
            Collection<? extends I> inputs,
            int maxInputs,
            BiFunction<? super P, ? super I, ? extends P> press,
            Function<? super P, ? extends L> drop) {
        List<I> choices = Check.list(inputs, 0, Integer.MAX_VALUE, "inputs");
        Check.notNegative(maxInputs, "maxInputs");
        Check.notNull(press, "press");
        Check.notNull(drop, "drop");

        Map<L, List<I>> landings = new LinkedHashMap<>();
        Map<P, List<I>> routes = new HashMap<>();
        routes.put(Check.notNull(start, "start"), Collections.emptyList());
        List<P> poses = new ArrayList<>(routes.keySet());
        for (int next = 0; next < poses.size(); next++) {
            P pose = poses.get(next);
            List<I> route = routes.get(pose);
            L landing = drop.apply(pose);
            if (landing != null) {
                landings.putIfAbsent(landing, route);
            }
            for (I input : route.size() < maxInputs ? choices : Collections.<I>emptyList()) {
                P moved = press.apply(pose, input);
                if (moved != null && !routes.containsKey(moved)) {
                    routes.put(moved, followedBy(route, input));
                    poses.add(moved);
                }
            }
            if (poses.size() > MAX_POSES) {
                String cure = "give them equals and hashCode, or lower maxInputs";
                throw new IllegalArgumentException("over " + MAX_POSES + " poses: " + cure);
            }
        }
        return Collections.unmodifiableMap(landings);
    }

    private static <I> List<I> followedBy(List<I> route, I input) {
        List<I> longer = new ArrayList<>(route);
        longer.add(input);
        return Collections.unmodifiableList(longer);
    }
}
