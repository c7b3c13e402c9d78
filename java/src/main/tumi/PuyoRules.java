package tumi;

import java.util.stream.IntStream;

/** The rules of a Puyo match, where editions differ. Start from {@link #TSU}. */
public final class PuyoRules {
    /** Puyo Puyo Tsu: 70 points a nuisance puyo, 30 a turn at most, and offsetting. */
    public static final PuyoRules TSU = new PuyoRules(0, 70, 30, true, false);

    private final int colorMask;
    private final int pointsPerNuisance;
    private final int dropCapPuyos;
    private final boolean hasOffsetting;
    private final boolean row13Clears;

    private PuyoRules(int colors, int points, int cap, boolean offsetting, boolean clears) {
        colorMask = colors;
        pointsPerNuisance = Check.range(points, 1, Integer.MAX_VALUE, "pointsPerNuisance");
        dropCapPuyos = Check.range(cap, 1, Integer.MAX_VALUE, "dropCapPuyos");
        hasOffsetting = offsetting;
        row13Clears = clears;
    }

    /** The {@link TumiField} colours that the queue deals. None means those in sight, or four. */
    public int[] colors() {
        return IntStream.rangeClosed(TumiField.RED, TumiField.PURPLE)
                .filter(color -> (colorMask >> color & 1) != 0)
                .toArray();
    }

    /** Sets {@link #colors}. */
    public PuyoRules withColors(int... colors) {
        int mask = 0;
        for (int color : Check.notNull(colors, "colors")) {
            mask |= 1 << Check.range(color, TumiField.RED, TumiField.PURPLE, "a colour");
        }
        return new PuyoRules(mask, pointsPerNuisance, dropCapPuyos, hasOffsetting, row13Clears);
    }

    /** The points that make one nuisance puyo now, with any margin time. */
    public int pointsPerNuisance() {
        return pointsPerNuisance;
    }

    /** Sets {@link #pointsPerNuisance}. */
    public PuyoRules withPointsPerNuisance(int points) {
        return new PuyoRules(colorMask, points, dropCapPuyos, hasOffsetting, row13Clears);
    }

    /** The most nuisance puyos that fall in one turn. */
    public int dropCapPuyos() {
        return dropCapPuyos;
    }

    /** Sets {@link #dropCapPuyos}. */
    public PuyoRules withDropCapPuyos(int puyos) {
        return new PuyoRules(colorMask, pointsPerNuisance, puyos, hasOffsetting, row13Clears);
    }

    /** Whether a chain cancels the nuisance that waits for its own player. */
    public boolean hasOffsetting() {
        return hasOffsetting;
    }

    /** Sets {@link #hasOffsetting}. */
    public PuyoRules withOffsetting(boolean offsetting) {
        return new PuyoRules(colorMask, pointsPerNuisance, dropCapPuyos, offsetting, row13Clears);
    }

    /** Whether nuisance in the hidden row goes when the puyo under it pops. */
    public boolean row13Clears() {
        return row13Clears;
    }

    /** Sets {@link #row13Clears}. */
    public PuyoRules withRow13Clears(boolean clears) {
        return new PuyoRules(colorMask, pointsPerNuisance, dropCapPuyos, hasOffsetting, clears);
    }

    long write(Scratch scratch) {
        return scratch.struct(Layouts.PUYO_RULES)
                .setFlag(Abi.RULES_NO_OFFSETTING, !hasOffsetting)
                .setFlag(Abi.RULES_ROW13_CLEARS, row13Clears)
                .set("color_mask", colorMask)
                .set("points_per_nuisance", pointsPerNuisance)
                .set("drop_cap_puyos", dropCapPuyos)
                .address;
    }

    static PuyoRules read(long address) {
        Block rules = Block.at(address, Layouts.PUYO_RULES);
        return new PuyoRules(
                rules.getInt("color_mask"),
                rules.getInt("points_per_nuisance"),
                rules.getInt("drop_cap_puyos"),
                !rules.hasFlag(Abi.RULES_NO_OFFSETTING),
                rules.hasFlag(Abi.RULES_ROW13_CLEARS));
    }
}
