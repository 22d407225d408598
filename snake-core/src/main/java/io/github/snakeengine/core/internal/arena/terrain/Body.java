package io.github.snakeengine.core.internal.arena.terrain;

import static io.github.snakeengine.core.internal.arena.terrain.Blocks.NONE;

import io.github.snakeengine.core.internal.ByteWriter;
import io.github.snakeengine.core.internal.arena.geometry.Angles;
import io.github.snakeengine.core.internal.arena.geometry.Fine;

/**
 * The points of one snake, as a queue of {@link Runs} that keeps the {@link Grid} up to date as it goes.
 *
 * <pre>
 *   tail                        newest  head
 *    o--o--o--|--o--o--o--o--|--o--o- - -@
 *    tail run                 head run
 * </pre>
 *
 * Points are numbered in the order they were laid, and never move. So two numbers, the tail's and the newest's, tell
 * the netcode all that has changed since a client last heard.
 */
public final class Body {
    /** About as far as a collision test looks. */
    private static final int SURROUNDINGS = 6 * Fine.SPACING;

    private final Runs runs;
    private final Grid grid;
    private final int owner;

    private int tailRun = NONE;
    private int headRun = NONE;
    private int tail;
    private int newest = -1;
    private int newestX;
    private int newestY;

    private int recent;

    /** A body with no points. */
    public Body(Terrain terrain, int owner) {
        this.runs = terrain.runs;
        this.grid = terrain.grid;
        this.owner = owner;
    }

    /** Lays out an empty body. Its numbers carry on from before, so no point is taken for one that a client knows. */
    public void place(Shape shape) {
        newest = tail;
        newestX = shape.tailX;
        newestY = shape.tailY;
        headRun = openRun();
        tailRun = headRun;
        for (byte direction : shape.directions) {
            lay(Byte.toUnsignedInt(direction));
        }
    }

    /** Adds a point, one step from the newest. */
    public void lay(int direction) {
        int x = newestX + Angles.stepX(direction);
        int y = newestY + Angles.stepY(direction);
        boolean sameCell = Grid.cellOf((x ^ newestX) | (y ^ newestY)) == 0;
        runs.setDirection(headRun, newest, direction);
        recent = (recent << Byte.SIZE) | direction;
        newest++;
        newestX = x;
        newestY = y;
        if (sameCell && runs.count(headRun) < Runs.MAX_POINTS) {
            runs.addLast(headRun);
            grid.stretch(runs.entry(headRun), x, y);
        } else {
            int run = openRun();
            runs.setNext(headRun, run);
            headRun = run;
        }
    }

    public void dropTail() {
        tail++;
        if (runs.count(tailRun) > 1) {
            runs.dropFirst(tailRun);
        } else {
            closeTailRun();
        }
    }

    /** Drops every point. */
    public void clear() {
        while (tailRun != NONE) {
            closeTailRun();
        }
        tail = newest + 1;
    }

    public int points() {
        return newest - tail + 1;
    }

    /** The number of the oldest point. */
    public int tail() {
        return tail;
    }

    /** The number of the point nearest the head. */
    public int newest() {
        return newest;
    }

    public int tailX() {
        return runs.x(tailRun);
    }

    public int tailY() {
        return runs.y(tailRun);
    }

    public int newestX() {
        return newestX;
    }

    public int newestY() {
        return newestY;
    }

    /** The last four directions, with the latest in the low byte: all that a snapshot usually needs. */
    public int recent() {
        return recent;
    }

    /** Writes the directions that led to the last {@code count} points, oldest first. */
    public void writeDirections(int count, ByteWriter out) {
        int point = newest - count;
        for (int run = tailRun; run != NONE; run = runs.next(run)) {
            int end = run == headRun ? newest : runs.end(run);
            if (end - point > 0) {
                runs.writeDirections(run, point, end - point, out);
                point = end;
            }
        }
    }

    /** Reads what a move will change into the cache. The sum means nothing. */
    public int touchEnds() {
        return runs.count(headRun) + runs.count(tailRun) + grid.touch(newestX, newestY);
    }

    /** The same for what lies round the head. */
    public int touchSurroundings() {
        return runs.count(headRun)
                + grid.touch(newestX - SURROUNDINGS, newestY - SURROUNDINGS)
                + grid.touch(newestX + SURROUNDINGS, newestY - SURROUNDINGS)
                + grid.touch(newestX - SURROUNDINGS, newestY + SURROUNDINGS)
                + grid.touch(newestX + SURROUNDINGS, newestY + SURROUNDINGS);
    }

    /** Writes the whole body: its tail, and a counted list of directions. */
    public void write(ByteWriter out) {
        out.i32(tailX());
        out.i32(tailY());
        out.varint(points() - 1);
        writeDirections(points() - 1, out);
    }

    public Shape shape() {
        ByteWriter directions = new ByteWriter();
        writeDirections(points() - 1, directions);
        return new Shape(tailX(), tailY(), directions.toByteArray());
    }

    /** Writes x and y in units: the newest point at {@code offset}, and the tail last. */
    public void copyTo(double[] xy, int offset) {
        int at = offset + 2 * points();
        for (int run = tailRun; run != NONE; run = runs.next(run)) {
            int x = runs.x(run);
            int y = runs.y(run);
            for (int point = runs.first(run); point != runs.end(run); point++) {
                xy[--at] = Fine.toUnits(y);
                xy[--at] = Fine.toUnits(x);
                x += Angles.stepX(runs.direction(run, point));
                y += Angles.stepY(runs.direction(run, point));
            }
        }
    }

    private int openRun() {
        int run = runs.open(newestX, newestY, newest);
        runs.setEntry(run, grid.insert(newestX, newestY, owner, run));
        return run;
    }

    private void closeTailRun() {
        int run = tailRun;
        tailRun = runs.next(run);
        grid.remove(runs.entry(run), runs.x(run), runs.y(run));
        runs.free(run);
    }
}
