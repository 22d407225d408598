package io.github.snakeengine.core.internal.grid.format;

import io.github.snakeengine.core.Cause;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.internal.ByteReader;
import io.github.snakeengine.core.internal.ByteWriter;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import io.github.snakeengine.core.internal.grid.geometry.Directions;
import io.github.snakeengine.core.internal.grid.play.Position;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The fields that replays and saves both store, each with its writer beside its reader. */
public final class GridFields {
    private static final List<Direction> DIRECTIONS =
            List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);
    private static final List<Cause> CAUSES = List.of(Cause.WALL, Cause.BODY, Cause.FULL, Cause.STARVED, Cause.QUIT);

    /** UTF-8 takes three bytes at most for each of Java's chars. */
    private static final int MAX_SEED_BYTES = 3 * Game.MAX_SEED_LENGTH;

    private GridFields() {}

    public static String readSeed(ByteReader in) {
        String seed = in.text("the seed", MAX_SEED_BYTES);
        in.check(!seed.isEmpty() && seed.length() <= Game.MAX_SEED_LENGTH, "the seed is empty or too long");
        return seed;
    }

    public static void writeCause(ByteWriter out, Cause cause) {
        out.oneOf(cause, CAUSES);
    }

    public static Cause readCause(ByteReader in) {
        return in.oneOf("the cause", CAUSES);
    }

    public static void writeDirection(ByteWriter out, Direction direction) {
        out.oneOf(direction, DIRECTIONS);
    }

    public static Direction readDirection(ByteReader in, String field) {
        return in.oneOf(field, DIRECTIONS);
    }

    public static void writeTurns(ByteWriter out, List<Direction> turns) {
        out.varint(turns.size());
        turns.forEach(turn -> writeDirection(out, turn));
    }

    public static List<Direction> readTurns(ByteReader in) {
        return IntStream.range(0, in.varint("the number of waiting turns", 0, 2))
                .mapToObj(unused -> readDirection(in, "a waiting turn"))
                .toList();
    }

    public static void writeCell(ByteWriter out, Cell cell) {
        out.varint(cell.x());
        out.varint(cell.y());
    }

    public static Cell readCell(ByteReader in, String field, int cols, int rows) {
        return new Cell(in.varint(field + "'s x", 0, cols - 1), in.varint(field + "'s y", 0, rows - 1));
    }

    public static int readCell(ByteReader in, String field, CellGrid grid) {
        return grid.pack(readCell(in, field, grid.cols, grid.rows));
    }

    /** A bit for each cell in row-major order, lowest first, set for a wall. */
    public static void writeWalls(ByteWriter out, CellGrid grid, CellSet open) {
        byte[] bits = new byte[bytesFor(grid.cols * grid.rows)];
        for (int i = 0; i < grid.cols * grid.rows; i++) {
            if (!open.contains(grid.cell(i % grid.cols, i / grid.cols))) {
                bits[i / Byte.SIZE] |= (byte) (1 << (i % Byte.SIZE));
            }
        }
        out.bytes(bits);
    }

    /** Returns the cells with no wall. */
    public static CellSet readWalls(ByteReader in, CellGrid grid) {
        BitSet bits = BitSet.valueOf(in.bytes("the walls", bytesFor(grid.cols * grid.rows)));
        in.check(bits.length() <= grid.cols * grid.rows, "a wall is off the board");
        CellSet open = grid.allCells();
        bits.stream().forEach(i -> open.remove(grid.cell(i % grid.cols, i / grid.cols)));
        return open;
    }

    /** The length, the tail's cell, then each step toward the head in two bits, lowest first. */
    public static void writeSnake(ByteWriter out, Cell tail, List<Direction> links) {
        out.varint(links.size() + 1L);
        writeCell(out, tail);
        byte[] bits = new byte[bytesFor(2 * links.size())];
        for (int i = 0; i < links.size(); i++) {
            bits[i / 4] |= (byte) (DIRECTIONS.indexOf(links.get(i)) << (2 * (i % 4)));
        }
        out.bytes(bits);
    }

    /** Lays a stored snake between a position's walls, and refuses one that could not lie there. */
    public static void readSnake(ByteReader in, Position position) {
        CellGrid grid = position.grid;
        int links = in.varint("the snake's length", 2, grid.cols * grid.rows) - 1;
        int tail = readCell(in, "the tail", grid);
        byte[] bits = in.bytes("the snake", bytesFor(2 * links));
        in.check(BitSet.valueOf(bits).length() <= 2 * links, "the snake goes on past its length");
        in.check(!position.walls.contains(tail), "the tail is on a wall");
        position.startSnake(tail);
        for (int i = 0; i < links; i++) {
            Direction link = DIRECTIONS.get((bits[i / 4] >> (2 * (i % 4))) & 3);
            int next = position.ahead(link);
            in.check(!position.isFatal(next), "the snake runs into itself, a wall or the edge");
            position.extend(Directions.code(link), next);
        }
    }

    private static int bytesFor(int bits) {
        return (bits + Byte.SIZE - 1) / Byte.SIZE;
    }
}
