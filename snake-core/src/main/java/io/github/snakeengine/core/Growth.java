package io.github.snakeengine.core;

/** When a meal begins to make the snake longer, which it does by one cell a move. */
public enum Growth {
    /** On the move that eats, as in the daily and lab games. */
    ON_MEAL,
    /** On the move after it, as in the classic game. */
    AFTER_MEAL
}
