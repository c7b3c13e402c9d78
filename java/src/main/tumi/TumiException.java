package tumi;

/** A failure that is not the fault of one argument. Its message is the native one. */
public final class TumiException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What went wrong. Later versions may add kinds. */
    public enum Kind {
        /** Tumi's own native libraries cannot be loaded. */
        NO_LIBRARY,
        /** The spec, the AI's library or an option is at fault. */
        CANNOT_OPEN,
        /** The call needs another one first, such as {@code initEvaluator}. */
        OUT_OF_ORDER,
        /** Another call is running on the same AI. */
        BUSY,
        /** The AI panicked, now or earlier. Only {@link Ai#reload} revives it. */
        PANICKED,
        /** The AI reported an error of its own, or broke the protocol. */
        FAILED
    }

    /** What went wrong. */
    private final Kind kind;

    TumiException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    /** What went wrong. */
    public Kind kind() {
        return kind;
    }

    /** The exception for a {@code TumiStatus}. */
    static RuntimeException of(int status, String message) {
        switch (status) {
            case Abi.ERROR_INVALID_ARGUMENT:
                return new IllegalArgumentException(message);
            case Abi.ERROR_CANNOT_OPEN:
                return new TumiException(Kind.CANNOT_OPEN, message);
            case Abi.ERROR_OUT_OF_ORDER:
                return new TumiException(Kind.OUT_OF_ORDER, message);
            case Abi.ERROR_BUSY:
                return new TumiException(Kind.BUSY, message);
            case Abi.ERROR_PANICKED:
                return new TumiException(Kind.PANICKED, message);
            default:
                return new TumiException(Kind.FAILED, message);
        }
    }
}
