package io.github.snakeengine.core.internal.grid.geometry;

import io.github.snakeengine.core.Direction;

/** Directions as 2-bit codes, which the hot paths store: a number needs no write barrier and no null check. */
public final class Directions {
    private static final Direction[] BY_CODE = Direction.values();

    private Directions() {}

    @SuppressWarnings("EnumOrdinal") // no code is stored outside a running game
    public static int code(Direction direction) {
        return direction.ordinal();
    }

    public static Direction of(int code) {
        return BY_CODE[code & 3];
    }

    /** Opposites are declared in pairs. */
    public static int opposite(int code) {
        return code ^ 1;
    }
}
