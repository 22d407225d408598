package io.github.snakeengine.bench;

/**
 * What one operation costs.
 *
 * @param nanos the mean time
 * @param error half the width of the time's 99.9% confidence interval
 * @param bytes the mean number of bytes allocated
 */
public record Score(double nanos, double error, double bytes) {
    /** The score of a benchmark that {@code --only} left out. A report skips what it cannot work out without it. */
    public static final Score NOT_RUN = new Score(Double.NaN, Double.NaN, Double.NaN);

    /** {@return the cost of one part of an operation that has {@code parts} of them, such as a tick of a game} */
    public Score per(double parts) {
        return new Score(nanos / parts, error / parts, bytes / parts);
    }

    /** {@return whether the time is too unsure to divide by or to judge: its error is over a quarter of it} */
    public boolean isNoisy() {
        return error > nanos / 4;
    }

    /** {@return whether the benchmark was measured} */
    public boolean ran() {
        return !Double.isNaN(nanos);
    }
}
