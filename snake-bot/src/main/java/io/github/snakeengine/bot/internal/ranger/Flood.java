package io.github.snakeengine.bot.internal.ranger;

import io.github.snakeengine.bot.internal.play.CellIndex;
import io.github.snakeengine.bot.internal.safety.Effort;
import io.github.snakeengine.bot.internal.safety.TailClock;
import io.github.snakeengine.bot.internal.safety.Timetable;

/**
 * Estimates how soon the head can be on each cell. It spreads a cell a move, and into each cell that the tail releases
 * beside it, as if the snake could wait anywhere.
 */
final class Flood {
    private final CellIndex grid;
    private final Timetable table;
    private final Effort effort;

    // By cell.
    private final int[] seenIn;
    private final int[] steps;

    /** The cells in the order in which they were reached. */
    private final int[] reached;

    private int flood;
    private int count;

    Flood(CellIndex grid, Timetable table, Effort effort) {
        this.grid = grid;
        this.table = table;
        this.effort = effort;
        seenIn = new int[grid.size()];
        steps = new int[grid.size()];
        reached = new int[grid.area()];
    }

    /** Spreads from the head until it has reached every cell that is free now, or all that it can. */
    void spread(TailClock clock) {
        flood++;
        count = 0;
        reach(table.head(), 0);
        int unreached = table.freeCount(clock);
        int lastRelease = table.release(table.head());
        for (int step = 1, read = 0; unreached > 0 && (read < count || clock.time() + step < lastRelease); step++) {
            int open = Math.max(clock.gone(), clock.time() + step);
            int front = count;
            int released = open > clock.gone() ? table.releasedOn(open) : CellIndex.NONE;
            if (released != CellIndex.NONE && seenIn[released] != flood && isBesideFlood(released)) {
                reach(released, step);
            }
            for (; read < front; read++) {
                for (int way = 0; way < CellIndex.WAYS; way++) {
                    int next = grid.neighbor(reached[read], way);
                    if (seenIn[next] != flood && table.release(next) <= open) {
                        reach(next, step);
                        unreached -= table.release(next) <= clock.gone() ? 1 : 0;
                    }
                }
            }
        }
        effort.spend(count);
    }

    /** The steps to a cell that is free now, or {@link Timetable#NEVER}. */
    int stepsTo(int cell) {
        return seenIn[cell] == flood ? steps[cell] : Timetable.NEVER;
    }

    int stepsToNearest(int[] cells) {
        int least = Timetable.NEVER;
        for (int cell : cells) {
            least = Math.min(least, stepsTo(cell));
        }
        return least;
    }

    int reachedCount() {
        return count;
    }

    int reached(int place) {
        return reached[place];
    }

    private boolean isBesideFlood(int cell) {
        for (int way = 0; way < CellIndex.WAYS; way++) {
            if (seenIn[grid.neighbor(cell, way)] == flood) {
                return true;
            }
        }
        return false;
    }

    private void reach(int cell, int step) {
        seenIn[cell] = flood;
        steps[cell] = step;
        reached[count++] = cell;
    }
}
