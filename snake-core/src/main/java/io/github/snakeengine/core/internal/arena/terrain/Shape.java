package io.github.snakeengine.core.internal.arena.terrain;

import io.github.snakeengine.core.internal.ByteWriter;
import io.github.snakeengine.core.internal.arena.geometry.Angles;
import java.util.Arrays;

/** A body that is out of the world, in a save or parked: its tail, and the direction from each point to the next. */
public final class Shape {
    public final int tailX;
    public final int tailY;
    public final byte[] directions;

    public Shape(int tailX, int tailY, byte[] directions) {
        this.tailX = tailX;
        this.tailY = tailY;
        this.directions = directions;
    }

    /** A body that has yet to unroll. */
    public static Shape point(int x, int y) {
        return new Shape(x, y, new byte[0]);
    }

    /** The same body with its tail cut back, if it has more points than this. */
    public Shape limitedTo(int points) {
        int dropped = Math.max(0, directions.length + 1 - points);
        int x = tailX;
        int y = tailY;
        for (int i = 0; i < dropped; i++) {
            x += Angles.stepX(directions[i]);
            y += Angles.stepY(directions[i]);
        }
        return new Shape(x, y, Arrays.copyOfRange(directions, dropped, directions.length));
    }

    /** In the same bytes as {@link Body#write}. */
    public void write(ByteWriter out) {
        out.i32(tailX);
        out.i32(tailY);
        out.varint(directions.length);
        out.bytes(directions);
    }

    /** A piece of body, from one point to the next. */
    public interface PieceTest {
        boolean passes(int fromX, int fromY, int toX, int toY);
    }

    /** Whether every piece passes, the last one, which ends at the head, included. */
    public boolean allPieces(int headX, int headY, PieceTest test) {
        int x = tailX;
        int y = tailY;
        for (byte direction : directions) {
            int nextX = x + Angles.stepX(direction);
            int nextY = y + Angles.stepY(direction);
            if (!test.passes(x, y, nextX, nextY)) {
                return false;
            }
            x = nextX;
            y = nextY;
        }
        return test.passes(x, y, headX, headY);
    }
}
