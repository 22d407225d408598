package io.github.snakeengine.core;

/**
 * What lies on a cell. Later releases may add constants, so give a switch over it a default. They go at the end, so the
 * ordinals that {@link Game#tiles} gives never change.
 */
public enum Tile {
    /** Nothing. */
    EMPTY,
    /** A wall. */
    WALL,
    /** The snake's first cell. */
    HEAD,
    /** The snake, between head and tail. */
    BODY,
    /** The snake's last cell. */
    TAIL,
    /** A food. */
    FOOD,
    /** The bonus bug. */
    BONUS,
    /** An item; {@link Game#items()} tells its kind. */
    ITEM,
    /** One end of a portal. */
    PORTAL,
    /** The exit, once it is open. Until then it is a {@link #WALL}. */
    EXIT
}
