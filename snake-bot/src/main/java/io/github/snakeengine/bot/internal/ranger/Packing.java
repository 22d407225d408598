package io.github.snakeengine.bot.internal.ranger;

import io.github.snakeengine.bot.internal.play.CellIndex;
import io.github.snakeengine.bot.internal.safety.Timetable;

/**
 * Prices one step by what it does to the free cells around it. Each effect counts for as long as it will last, as a
 * share of the snake's length, so a flaw beside the tail is cheap and one beside the neck is dear.
 *
 * <pre>
 *   . l L      The head H steps to c. It earns for hugging what lies on l, f and r. It pays if those
 *   H c f      or the corners L and R part the free cells around c in two, and if it leaves a cell
 *   . r R      beside H with one way in, or none.
 * </pre>
 */
final class Packing {
    private static final double HUGS_BODY = 0.9;
    private static final double HUGS_WALL = 1.35;
    private static final double SPLIT = 3.7;
    private static final double DEAD_END = 2.5;
    private static final double HOLE = 2.3;

    private final CellIndex grid;
    private final Timetable table;

    Packing(CellIndex grid, Timetable table) {
        this.grid = grid;
        this.table = table;
    }

    double price(int way) {
        int cell = grid.neighbor(table.head(), way);
        int front = grid.neighbor(cell, way);
        int left = grid.neighbor(cell, CellIndex.turned(way, -1));
        int right = grid.neighbor(cell, CellIndex.turned(way, 1));
        double price = SPLIT * split(way, left, front, right) - hug(left) - hug(front) - hug(right);
        for (int other = 0; other < CellIndex.WAYS; other++) {
            if (other != way) {
                price += passingBy(other);
            }
        }
        return price / table.span();
    }

    private double hug(int cell) {
        return (table.release(cell) == Timetable.NEVER ? HUGS_WALL : HUGS_BODY) * shutFor(cell);
    }

    /** The moves for which two of the three cells will be open, with something shut between them. */
    private int split(int way, int leftCell, int frontCell, int rightCell) {
        int left = shutFor(leftCell);
        int front = shutFor(frontCell);
        int right = shutFor(rightCell);
        int leftCorner = shutFor(grid.neighbor(leftCell, way));
        int rightCorner = shutFor(grid.neighbor(rightCell, way));
        int atCorner = Math.max(leftCorner - Math.max(left, front), rightCorner - Math.max(right, front));
        int across = Math.max(front, Math.max(leftCorner, rightCorner)) - Math.max(left, right);
        return Math.max(0, Math.max(atCorner, across));
    }

    /** The price of not entering the cell that lies one way from the head. */
    private double passingBy(int way) {
        int cell = grid.neighbor(table.head(), way);
        if (shutFor(cell) > 0) {
            return 0;
        }
        int front = shutFor(grid.neighbor(cell, way));
        int left = shutFor(grid.neighbor(cell, CellIndex.turned(way, -1)));
        int right = shutFor(grid.neighbor(cell, CellIndex.turned(way, 1)));
        int first = Math.min(front, Math.min(left, right));
        int second = Math.max(Math.min(left, right), Math.min(Math.max(left, right), front));
        return DEAD_END * (second - first) + HOLE * first;
    }

    /** The moves after this step for which a cell cannot be entered; the snake's length at most. */
    private int shutFor(int cell) {
        return Math.min(table.span(), Math.max(0, table.release(cell) - table.moves() - 1));
    }
}
