package tumi;

/**
 * A Puyo decider. It implements {@link TumiDeciderWithPruning}, {@link TumiDeciderWithPruning2} or
 * both, and {@link Driver} runs it.
 */
public interface TumiDecider {}
