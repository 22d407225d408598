package io.github.snakeengine.core.arena.net;

import io.github.snakeengine.core.arena.Arena;

/**
 * What steers a bot. {@code ArenaBot::steer}, from snake-bot, is one. If it throws, its bot is removed, and the
 * exception comes out of {@link ArenaHost#tick} once that has finished its work.
 */
@FunctionalInterface
public interface Pilot {
    /** Called 15 times a second while the snake is alive, before the tick. It should call {@link Arena#steer}. */
    void steer(Arena arena, int id);
}
