package io.github.snakeengine.bot.internal.ranger;

import io.github.snakeengine.bot.internal.play.CellIndex;
import io.github.snakeengine.bot.internal.safety.TailClock;
import io.github.snakeengine.bot.internal.safety.Timetable;

/**
 * Prices the position at the end of a path, by the free cells on which the next food or bug may fall. A cell is dear if
 * it is far off, and for as long as it is walled in: with one way in, it cannot be entered and left again.
 */
final class Prospects {
    /** For each move that the next meal is expected to take. */
    private static final double WAIT = 1.0;

    // For each free cell, times the share of the snake's length for which it stays so.
    private static final double DEAD_END = 3.6;
    private static final double HOLE = 2.6;
    private static final double WALLED_SIDE = 1.1;

    /** The reward for a bug that will be caught at once. */
    private static final double BUG = 700;

    /** The moves by which a real path to a bug is longer than the flood's. */
    private static final int BUG_DETOUR = 8;

    private final CellIndex grid;
    private final Timetable table;
    private final Flood flood;

    Prospects(CellIndex grid, Timetable table, Flood flood) {
        this.grid = grid;
        this.table = table;
        this.flood = flood;
    }

    /** @param bugMoves the moves for which a bug will stay, if one falls now; otherwise 0 */
    double price(TailClock clock, int bugMoves) {
        flood.spread(clock);
        int span = table.span();
        int cells = 0;
        int bugCells = 0;
        double waits = 0;
        double walls = 0;
        double bugShares = 0;
        for (int place = 1; place < flood.reachedCount(); place++) {
            int cell = flood.reached(place);
            if (table.release(cell) > clock.gone()) {
                continue;
            }
            // The steps until the first and the second of its sides are open.
            int first = span;
            int second = span;
            for (int way = 0; way < CellIndex.WAYS; way++) {
                int side = grid.neighbor(cell, way);
                int shut = side == table.head() ? 0 : Math.min(span, clock.stepsUntil(table.release(side)));
                second = Math.min(second, Math.max(first, shut));
                first = Math.min(first, shut);
                walls += WALLED_SIDE * shut;
            }
            walls += DEAD_END * second + HOLE * first;
            int wait = Math.max(flood.stepsTo(cell), second);
            waits += wait;
            cells++;
            if (bugMoves > 0 && mayGetBug(cell)) {
                bugShares += shareOfBug(Math.min(1, (double) (wait + BUG_DETOUR) / bugMoves));
                bugCells++;
            }
        }
        return WAIT * waits / Math.max(1, cells) + walls / span - BUG * bugShares / Math.max(1, bugCells);
    }

    /** A guess at where {@code BonusRule} lets a bug land. On a nearly full board it pays to leave it such a cell. */
    private boolean mayGetBug(int cell) {
        int across = Math.abs(grid.x(cell) - grid.x(table.head()));
        int down = Math.abs(grid.y(cell) - grid.y(table.head()));
        return across + down >= (grid.cols() + grid.rows()) / 4;
    }

    /** A bug's worth falls slowly with its age, and the chance of missing it rises steeply toward the end. */
    private static double shareOfBug(double age) {
        return 1 - age / 3 - 2 * age * age * age * age / 3;
    }
}
