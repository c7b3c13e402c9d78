package tumi;

import java.util.Arrays;

/** The numbers that a Puyo host has for the contents of a cell. */
public final class CellCodes {
    /** Tumi's own: the constants in {@link TumiField}. */
    public static final CellCodes TUMI = new CellCodes(0, 1, 2, 3, 4, 5, 6);

    private final int[] codes;

    /** Takes seven different numbers. For a colour that the host lacks, give one it never uses. */
    public CellCodes(
            int empty, int red, int green, int blue, int yellow, int purple, int nuisance) {
        codes = new int[] {empty, red, green, blue, yellow, purple, nuisance};
        if (Arrays.stream(codes).distinct().count() < codes.length) {
            throw new IllegalArgumentException("a code is repeated in " + Arrays.toString(codes));
        }
    }

    /** The {@link TumiField} constant for a host's code. */
    public byte toTumi(int hostCode) {
        for (byte cell = 0; cell < codes.length; cell++) {
            if (codes[cell] == hostCode) {
                return cell;
            }
        }
        String known = Arrays.toString(codes);
        throw new IllegalArgumentException("the code " + hostCode + " is not one of " + known);
    }

    /** The host's code for a {@link TumiField} constant. */
    public int toHost(int cell) {
        return codes[Check.range(cell, TumiField.NONE, TumiField.NUISANCE, "cell")];
    }

    /** A pair for a queue, from the host's codes for its colours. */
    public byte[] pair(int hostAxis, int hostChild) {
        return new byte[] {toTumi(hostAxis), toTumi(hostChild)};
    }
}
