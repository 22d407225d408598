package io.github.snakeengine.examples.battlesnake.referee;

import java.util.Optional;

/**
 * What came of asking a contestant.
 *
 * @param value empty if it failed
 * @param fault why it failed
 */
record Reply<T>(Optional<T> value, String fault, long nanos) {}
