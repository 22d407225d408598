package io.github.snakeengine.core.internal.grid.board;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.internal.Require;
import io.github.snakeengine.core.internal.grid.Seed;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one {@link Board}. */
public final class GridBoard implements Board {
    public final CellGrid grid;

    /** The cells with no wall. Games share it, so nobody may change it. */
    public final CellSet open;

    /** The map's {@code p}, or {@link CellGrid#NONE}. */
    public final int start;

    public GridBoard(CellGrid grid, CellSet open, int start) {
        this.grid = grid;
        this.open = open;
        this.start = start;
    }

    public static GridBoard empty(int cols, int rows) {
        CellGrid grid = new CellGrid(cols, rows, false);
        return new GridBoard(grid, grid.allCells(), CellGrid.NONE);
    }

    public static GridBoard walledIn(int cols, int rows, Cell start) {
        CellGrid grid = new CellGrid(cols, rows, false);
        CellSet open = new CellSet(grid);
        for (int y = 1; y < rows - 1; y++) {
            open.setRun(grid.cell(1, y), grid.cell(cols - 1, y), true);
        }
        return new GridBoard(grid, open, grid.pack(start));
    }

    /** Where the classic game's head starts. */
    public int classicHead() {
        return grid.cell(grid.cols * 375 / 1000, grid.rows * 643 / 1000);
    }

    @Override
    public Board wrapped() {
        return new GridBoard(new CellGrid(cols(), rows(), true), open, start);
    }

    @Override
    public Board withScatteredWalls(int count, String seed) {
        return new WallScatter(this).scatter(Require.inRange("count", count, 0, cols() * rows()), new Seed(seed));
    }

    @Override
    public int cols() {
        return grid.cols;
    }

    @Override
    public int rows() {
        return grid.rows;
    }

    @Override
    public boolean wraps() {
        return grid.wraps;
    }

    @Override
    public boolean isWall(int x, int y) {
        return !open.contains(grid.pack(x, y));
    }

    @Override
    public Optional<Cell> start() {
        return grid.unpackIfAny(start);
    }

    @Override
    public Optional<Cell> neighbor(Cell cell, Direction direction) {
        int next = grid.step(grid.pack(cell), requireNonNull(direction, "direction"));
        return grid.contains(next) ? Optional.of(grid.unpack(next)) : Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GridBoard board
                && cols() == board.cols()
                && rows() == board.rows()
                && wraps() == board.wraps()
                && start == board.start
                && open.equals(board.open);
    }

    @Override
    public int hashCode() {
        return Objects.hash(cols(), wraps(), open, start);
    }

    @Override
    public String toString() {
        return MapText.print(this);
    }
}
