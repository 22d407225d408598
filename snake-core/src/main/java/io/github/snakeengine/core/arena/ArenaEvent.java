package io.github.snakeengine.core.arena;

import java.util.OptionalInt;

/** Something that a tick did to a snake. It is not sealed, so that a new kind breaks no one. */
public interface ArenaEvent {
    /** The tick in which it happened, counting from 1. */
    long tick();

    /** The snake that it happened to. */
    int id();

    /**
     * A snake died, and its body is gone.
     *
     * @param tick when
     * @param id who
     * @param cause why
     * @param killer for {@link DeathCause#SNAKE}, the owner of the nearest piece of body that it hit, which may have died
     *     too, or empty if two were exactly as near; for {@link DeathCause#HOST}, whoever was named; otherwise empty
     * @param length its final score
     * @param x where its head was
     * @param y where its head was
     */
    record Died(long tick, int id, DeathCause cause, OptionalInt killer, double length, double x, double y)
            implements ArenaEvent {}

    /**
     * A snake ran on to the end after {@link Arena#park}, and left the world.
     *
     * @param tick when
     * @param id who
     */
    record Parked(long tick, int id) implements ArenaEvent {}
}
