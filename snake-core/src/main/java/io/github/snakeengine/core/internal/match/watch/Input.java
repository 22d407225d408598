package io.github.snakeengine.core.internal.match.watch;

/** What a host can do to a match, beside steering and ticking. */
public enum Input {
    PLACE_FOOD,
    REMOVE_FOOD,
    ADD_HAZARD,
    REMOVE_HAZARD,
    RESEED,
    STOP_CHANCE
}
