package io.github.snakeengine.bot.internal.play;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Tile;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A board's cells as array indexes. They run row by row inside a margin of one cell, so that every cell has all eight
 * neighbours at fixed offsets.
 */
public final class CellIndex {
    /** No cell. It is a corner of the margin, so it can be used as an index. */
    public static final int NONE = 0;

    public static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private final int cols;
    private final int rows;
    private final int stride;

    /** Where a step onto an index ends: there, across a wrapped edge, or nowhere. */
    private final int[] landing;

    public CellIndex(Board board) {
        cols = board.cols();
        rows = board.rows();
        stride = cols + 2;
        landing = new int[stride * (rows + 2)];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < cols; x++) {
                landing[index(x, y)] = index(x, y);
                if (x == 0 || y == 0 || x == cols - 1 || y == rows - 1) {
                    noteEdges(board, new Cell(x, y));
                }
            }
        }
    }

    private void noteEdges(Board board, Cell cell) {
        for (Direction direction : DIRECTIONS) {
            landing[index(cell) + offset(direction)] =
                    board.neighbor(cell, direction).map(this::index).orElse(NONE);
        }
    }

    public int cols() {
        return cols;
    }

    public int rows() {
        return rows;
    }

    /** The number of cells on the board. */
    public int area() {
        return cols * rows;
    }

    /** The length of an array with a place for each index. */
    public int size() {
        return landing.length;
    }

    /** What a step down adds to an index. */
    public int stride() {
        return stride;
    }

    public int index(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    public int index(Cell cell) {
        return index(cell.x(), cell.y());
    }

    public int[] indexes(List<Cell> cells) {
        return cells.stream().mapToInt(this::index).toArray();
    }

    /** Every cell of the board, row by row. */
    public IntStream all() {
        return IntStream.range(0, size()).filter(this::isOnBoard);
    }

    public int head(Game game) {
        return index(game.headX(), game.headY());
    }

    public int tail(Game game) {
        return index(game.tailX(), game.tailY());
    }

    public int x(int index) {
        return index % stride - 1;
    }

    public int y(int index) {
        return index / stride - 1;
    }

    public Cell cell(int index) {
        return new Cell(x(index), y(index));
    }

    public List<Cell> cells(int[] indexes) {
        return Arrays.stream(indexes).mapToObj(this::cell).toList();
    }

    public boolean isOnBoard(int index) {
        return index != NONE && landing[index] == index;
    }

    public boolean isFree(Game game, int index) {
        return game.isFree(x(index), y(index));
    }

    public boolean holds(Game game, int index, Tile tile) {
        return game.at(x(index), y(index)) == tile;
    }

    /** The cell one step away, or {@link #NONE}. */
    public int neighbor(int index, Direction direction) {
        return landing[index + offset(direction)];
    }

    /** The direction from a cell to its neighbour. */
    public Direction direction(int from, int to) {
        for (Direction direction : DIRECTIONS) {
            if (neighbor(from, direction) == to) {
                return direction;
            }
        }
        throw new IllegalArgumentException(cell(from) + " is not next to " + cell(to));
    }

    private int offset(Direction direction) {
        return direction.dx() + direction.dy() * stride;
    }
}
