package io.github.snakeengine.examples.terminal.session;

import io.github.snakeengine.core.Direction;

/** What a key asks for. */
public sealed interface Key {
    /** The side of the keyboard, so that two people can share one. */
    enum Hand {
        LEFT,
        RIGHT
    }

    record Steer(Hand hand, Direction direction) implements Key {}

    enum Order implements Key {
        PAUSE,
        RESTART,
        NEXT,
        FASTER,
        SLOWER,
        SUSPEND,
        QUIT,
        INTERRUPT
    }
}
