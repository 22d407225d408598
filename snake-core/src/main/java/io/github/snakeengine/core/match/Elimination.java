package io.github.snakeengine.core.match;

import static java.util.Objects.requireNonNull;

import java.util.OptionalInt;

/**
 * How a snake left a match.
 *
 * @param reason what it died of
 * @param by the snake that it ran into, which may be itself; empty for hunger, a hazard or a wall. Of several, it is the
 *     longest, and then the first.
 * @param tick the ticks played when it happened, that tick included
 */
public record Elimination(Reason reason, OptionalInt by, long tick) {
    /** Checks that nothing is null. */
    public Elimination {
        requireNonNull(reason, "reason");
        requireNonNull(by, "by");
    }

    /** What a snake died of. */
    public enum Reason {
        /** Hunger took its last health. */
        STARVED,
        /** It had no health left on a hazard. */
        HAZARD,
        /** It ran into a wall, or off the board. */
        WALL,
        /** It ran into itself. */
        OWN_BODY,
        /** It ran into another snake, behind the head. */
        OTHER_BODY,
        /** Its head met that of a snake at least as long. */
        HEAD_ON
    }
}
