package io.github.snakeengine.core.internal.grid.play;

import io.github.snakeengine.core.Cause;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Growth;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.internal.grid.board.GridBoard;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import io.github.snakeengine.core.internal.grid.geometry.FloodFill;
import io.github.snakeengine.core.internal.grid.geometry.RegionCount;
import org.jspecify.annotations.Nullable;

/**
 * The walls, the snake and the food, with the rules of collision and growth.
 *
 * <p>Invariant: {@link #passable} holds the cells with no wall and no snake, and the tail's too unless growth is owed.
 * Those are the cells that the head may enter, so a collision is one bit to test.
 */
public final class Position {
    public final CellGrid grid;
    final CellSet passable;
    public final Walls walls;
    public final Chain body;
    public final Foods foods;

    private final boolean growsOnMeal;
    private int growing;
    private @Nullable FloodFill scratchFill;

    public Position(Rules rules) {
        GridBoard board = (GridBoard) rules.board();
        grid = board.grid;
        passable = new CellSet(grid);
        walls = new Walls(board.open);
        body = new Chain(grid);
        foods = new Foods(rules.foodCount());
        growsOnMeal = rules.growth() == Growth.ON_MEAL;
    }

    /** Starts again from the walls, with a snake of one cell. Lay the rest with {@link #extend}, then set the growth. */
    public void startSnake(int tail) {
        passable.copyFrom(walls.open());
        passable.remove(tail);
        body.startAt(tail);
        foods.clear();
    }

    public void extend(int directionCode, int target) {
        passable.remove(target);
        body.extend(directionCode, target);
    }

    /** The cells of growth that are owed. */
    public int growing() {
        return growing;
    }

    public void setGrowing(int cells) {
        growing = cells;
        if (cells == 0) {
            passable.add(body.tail());
        } else {
            passable.remove(body.tail());
        }
    }

    public int ahead(Direction direction) {
        return grid.step(body.head(), direction);
    }

    public boolean isFatal(int target) {
        return !passable.contains(target);
    }

    public Cause causeOfCrash(int target) {
        return walls.contains(target) ? Cause.WALL : Cause.BODY;
    }

    /** Moves the snake onto a cell that is not fatal, and returns the cell that the tail left, if it did. */
    int advance(int directionCode, int target, boolean eats) {
        int owed = growing + (eats ? 1 : 0);
        if (grows(eats)) {
            extend(directionCode, target);
            setGrowing(owed - 1);
            return CellGrid.NONE;
        }
        int vacated = slide(directionCode, target);
        setGrowing(owed);
        return vacated;
    }

    /** A move with no growth owed. Returns the cell that the tail left. */
    int slide(int directionCode, int target) {
        extend(directionCode, target);
        int vacated = body.dropTail();
        passable.add(body.tail());
        return vacated;
    }

    /** Takes a cell off the tail, and returns it. */
    int shrink() {
        int vacated = body.dropTail();
        passable.add(vacated);
        setGrowing(growing);
        return vacated;
    }

    void raiseWall(int cell) {
        walls.raise(cell);
        passable.remove(cell);
    }

    void removeWall(int cell) {
        walls.remove(cell);
        passable.add(cell);
    }

    public boolean isFree(int cell) {
        return passable.contains(cell) && cell != body.tail();
    }

    public int freeCount() {
        return walls.openCount() - body.length();
    }

    /** Overwrites a set with the cells that have no wall and no snake. */
    CellSet freeCellsInto(CellSet cells) {
        cells.copyFrom(passable);
        cells.remove(body.tail());
        return cells;
    }

    /** The free cells among the 64 of a row that start at a column. */
    long freeBits(int x, int y) {
        int from = grid.cell(x, y);
        int toTail = body.tail() - from;
        long tail = toTail >= 0 && toTail < Long.SIZE ? 1L << toTail : 0;
        long inRow = -1L >>> Math.max(0, x + Long.SIZE - grid.cols);
        return passable.bitsFrom(from) & inRow & ~tail;
    }

    int reachable(int target, int limit) {
        if (isFatal(target)) {
            return 0;
        }
        if (!grows(foods.contains(target))) {
            return countFrom(target, limit, freeCount() + 1);
        }
        passable.remove(body.tail());
        int count = countFrom(target, limit, freeCount());
        setGrowing(growing);
        return count;
    }

    private int countFrom(int start, int limit, int passableCount) {
        // Most positions are all one region, which is quicker to prove than to fill.
        if (limit > passableCount / 2 && isBareAndNarrow() && RegionCount.count(grid, passable) == 1) {
            return Math.min(limit, passableCount);
        }
        if (scratchFill == null) {
            scratchFill = new FloodFill(grid, passable);
        }
        return scratchFill.count(start, limit);
    }

    private boolean isBareAndNarrow() {
        return grid.rowWords == 1 && !grid.wraps && walls.openCount() == grid.cols * grid.rows;
    }

    void copyFrom(Position other) {
        passable.copyFrom(other.passable);
        walls.copyFrom(other.walls);
        body.copyFrom(other.body);
        foods.copyFrom(other.foods);
        growing = other.growing;
    }

    private boolean grows(boolean eats) {
        return growing > 0 || (eats && growsOnMeal);
    }
}
