package io.github.snakeengine.core;

/**
 * An item's hold on the snake's speed, at one moment.
 *
 * @param kind the item that was taken, whose {@link Item#speedPercent()} applies
 * @param movesLeft the moves still to be made under it, 1 or more
 */
public record Effect(Item kind, int movesLeft) {
    /** The slowest that effects make the snake, alone or together, as a percentage of the pace's speed. */
    public static final int MIN_PERCENT = 10;

    /** The fastest that effects make the snake, alone or together. */
    public static final int MAX_PERCENT = 1_000;
}
