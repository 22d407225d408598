package io.github.snakeengine.core.internal.grid.geometry;

import io.github.snakeengine.core.Direction;

/** Directions as 2-bit codes. Hot paths store these, because an int needs no GC write barrier or null check. */
public final class Directions {
    /** It is apart, because TeaVM checks at each call of a static method that the class's initializer has run. */
    private static final class Table {
        static final Direction[] BY_CODE = Direction.values();
    }

    private Directions() {}

    @SuppressWarnings("EnumOrdinal") // no code is stored outside a running game
    public static int code(Direction direction) {
        return direction.ordinal();
    }

    public static Direction of(int code) {
        return Table.BY_CODE[code & 3];
    }

    /** The index offset of a step in each direction, at 16 bits per code. A shift is faster than a table lookup. */
    public static long offsets(int rowLength) {
        long packed = 0;
        for (Direction direction : Table.BY_CODE) {
            packed |= ((direction.dy() * rowLength + direction.dx()) & 0xFFFFL) << (Short.SIZE * code(direction));
        }
        return packed;
    }

    /** Extracts one offset from {@link #offsets}. Only the code's two lowest bits are used. */
    public static int offset(long offsets, int code) {
        return (short) (offsets >>> (Short.SIZE * code));
    }

    /** Opposites are declared in pairs. */
    public static int opposite(int code) {
        return code ^ 1;
    }
}
