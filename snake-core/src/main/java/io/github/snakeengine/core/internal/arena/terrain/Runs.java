package io.github.snakeengine.core.internal.arena.terrain;

import io.github.snakeengine.core.internal.ByteWriter;
import io.github.snakeengine.core.internal.arena.geometry.Angles;

/**
 * Where bodies are kept. A run is up to 32 consecutive points of one body that lie in one grid cell, and it fits one
 * cache line, because a point costs a byte: the direction from it to the next.
 *
 * <pre>
 *   | x | y | first | count | next | entry |   |   | 32 directions, by point number modulo 32 |
 * </pre>
 *
 * {@code (x, y)} is point number {@code first}, and the rest follow by adding steps. Point numbers may wrap, so they
 * are compared only by subtraction.
 */
public final class Runs extends Blocks {
    static final int MAX_POINTS = 32;

    private static final int X = 0;
    private static final int Y = 1;
    private static final int FIRST = 2;
    private static final int COUNT = 3;
    private static final int NEXT = 4;
    private static final int ENTRY = 5;
    private static final int DIRECTIONS = 8;

    Runs(int expected) {
        super(0, expected);
    }

    /** Starts a run with one point. */
    int open(int x, int y, int point) {
        int run = take();
        ints[run + X] = x;
        ints[run + Y] = y;
        ints[run + FIRST] = point;
        ints[run + COUNT] = 1;
        return run;
    }

    public int x(int run) {
        return ints[run + X];
    }

    public int y(int run) {
        return ints[run + Y];
    }

    public int first(int run) {
        return ints[run + FIRST];
    }

    public int count(int run) {
        return ints[run + COUNT];
    }

    /** The number after the run's last point. */
    public int end(int run) {
        return first(run) + count(run);
    }

    /** The next run toward the head, or {@link #NONE}. */
    int next(int run) {
        return ints[run + NEXT];
    }

    void setNext(int run, int next) {
        ints[run + NEXT] = next;
    }

    /** Where the grid lists this run. */
    int entry(int run) {
        return ints[run + ENTRY];
    }

    void setEntry(int run, int entry) {
        ints[run + ENTRY] = entry;
    }

    public int direction(int run, int point) {
        return (ints[wordOf(run, point)] >>> shiftOf(point)) & 0xFF;
    }

    void writeDirections(int run, int from, int count, ByteWriter out) {
        for (int i = 0; i < count; i++) {
            out.u8(direction(run, from + i));
        }
    }

    void setDirection(int run, int point, int direction) {
        int word = wordOf(run, point);
        ints[word] = (ints[word] & ~(0xFF << shiftOf(point))) | (direction << shiftOf(point));
    }

    void addLast(int run) {
        ints[run + COUNT]++;
    }

    void dropFirst(int run) {
        int direction = direction(run, first(run));
        ints[run + X] += Angles.stepX(direction);
        ints[run + Y] += Angles.stepY(direction);
        ints[run + FIRST]++;
        ints[run + COUNT]--;
    }

    private static int wordOf(int run, int point) {
        return run + DIRECTIONS + ((point & (MAX_POINTS - 1)) >> 2);
    }

    private static int shiftOf(int point) {
        return (point & 3) * Byte.SIZE;
    }
}
