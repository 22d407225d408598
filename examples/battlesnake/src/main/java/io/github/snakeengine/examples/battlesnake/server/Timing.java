package io.github.snakeengine.examples.battlesnake.server;

import io.github.snakeengine.examples.battlesnake.protocol.Limit;
import java.util.concurrent.TimeUnit;

/**
 * Shares out a request's timeout. All are milliseconds.
 *
 * @param margin what is left for the network, though never more than half of the timeout
 * @param think the longest that a brain may think, whatever the timeout
 */
public record Timing(int margin, int think) {
    public static final int DEFAULT_MARGIN = 100;

    /** A longer timeout counts as this one. */
    public static final int MAX_MILLIS = 10_000;

    public Timing {
        Limit.check("--margin", margin, 0, MAX_MILLIS);
        Limit.check("--think", think, 1, MAX_MILLIS);
    }

    /** The nanoseconds from a request's arrival to its answer, at most. */
    long answerNanos(int timeout) {
        long whole = TimeUnit.MILLISECONDS.toNanos(Math.min(timeout, MAX_MILLIS));
        return whole - Math.min(TimeUnit.MILLISECONDS.toNanos(margin), whole / 2);
    }

    /** The nanoseconds until the brain is told to stop. A tenth is held back, since a busy machine is slow to run it. */
    long thinkNanos(int timeout) {
        return Math.min(TimeUnit.MILLISECONDS.toNanos(think), answerNanos(timeout) / 10 * 9);
    }
}
