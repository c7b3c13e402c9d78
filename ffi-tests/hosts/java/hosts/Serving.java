package hosts;

import tumi.Deciders;

/** Serves the native AI that its argument names through the Java interfaces, and prints. */
public final class Serving {
    private Serving() {}

    public static void main(String[] arguments) {
        System.out.print("end\nno line end");
        String spec = arguments[0];
        Deciders.serve(
                options -> {
                    System.out.println("end");
                    return spec.equals("tetrix")
                            ? Deciders.openTetromino(spec)
                            : Deciders.open(spec);
                });
    }
}
