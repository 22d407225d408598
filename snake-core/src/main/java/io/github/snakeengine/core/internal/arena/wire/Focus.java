package io.github.snakeengine.core.internal.arena.wire;

import io.github.snakeengine.core.internal.ByteReader;
import io.github.snakeengine.core.internal.ByteWriter;
import io.github.snakeengine.core.internal.Require;
import io.github.snakeengine.core.internal.arena.SnakeState;
import io.github.snakeengine.core.internal.arena.geometry.Fine;

/**
 * What a spectator's view is centred on.
 *
 * @param id a snake, or {@link SnakeState#NOBODY} for the place
 * @param x in whole units
 * @param y in whole units
 */
public record Focus(int id, int x, int y) {
    /** Beyond the widest arena. */
    private static final int FARTHEST = 200_000;

    public static Focus onSnake(int id) {
        return new Focus(Require.inRange("id", id, 0, Integer.MAX_VALUE), 0, 0);
    }

    public static Focus onPlace(double x, double y) {
        return new Focus(SnakeState.NOBODY, toWhole("x", x), toWhole("y", y));
    }

    public boolean isPlace() {
        return id == SnakeState.NOBODY;
    }

    public void write(ByteWriter out) {
        write(id, x, y, out);
    }

    /** As {@link #write(ByteWriter)}, for a caller that must not allocate. */
    public static void write(int id, int x, int y, ByteWriter out) {
        out.varint(id + 1L);
        if (id == SnakeState.NOBODY) {
            out.i32(x);
            out.i32(y);
        }
    }

    public static Focus read(ByteReader in) {
        int id = Notices.readIdOrNobody(in, "focus");
        return id == SnakeState.NOBODY ? new Focus(id, readCoordinate(in), readCoordinate(in)) : onSnake(id);
    }

    private static int toWhole(String name, double units) {
        return Fine.round(Require.inRange(name, units, -FARTHEST, FARTHEST));
    }

    private static int readCoordinate(ByteReader in) {
        int units = in.i32("focus");
        in.check(units >= -FARTHEST && units <= FARTHEST, "the focus is outside any arena");
        return units;
    }
}
