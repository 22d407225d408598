package io.github.snakeengine.bot.internal.safety;

import io.github.snakeengine.bot.internal.play.CellIndex;
import java.util.Arrays;
import java.util.List;

/**
 * Shows that a snake can live on, wherever the next food falls. Any of these {@link WayOut}s will do:
 *
 * <ul>
 *   <li><b>A way to the tail</b>, if a meal adds one cell at once. Each meal shortens the way by a cell, and when none
 *       is left there is nowhere for food to fall between head and tail.
 *   <li><b>Two ways that share no free cell.</b> The one new food lies on one at most. On the other the snake eats
 *       nothing, so no more food falls. They may share their first step, as they must from a corner, if they allow
 *       for a meal on it.
 *   <li><b>A roomy way</b>, with cells to spare for so many meals that food is all but sure to fall elsewhere first.
 * </ul>
 */
final class RefugeFinder {
    private static final int[] NO_CELLS = {};
    private static final double HOPELESS = Double.POSITIVE_INFINITY;

    private final CellIndex grid;
    private final Timetable table;
    private final Pickups pickups;
    private final Effort effort;

    // By cell.
    private final int[] seenIn;
    private final int[] stepOf;
    private final int[] cameFrom;

    // By step of the way that is being tried, from the head. The first is also the queue of toTail.
    private final int[] cells;
    private final int[] grown;
    private final int[] taken;
    private final byte[] ways;
    private final byte[] turnsTried;

    private int search;
    private TailClock clock = TailClock.at(0);

    RefugeFinder(CellIndex grid, Timetable table, Pickups pickups, Effort effort) {
        this.grid = grid;
        this.table = table;
        this.pickups = pickups;
        this.effort = effort;
        seenIn = new int[grid.size()];
        stepOf = new int[grid.size()];
        cameFrom = new int[grid.size()];
        cells = new int[grid.area() + 1];
        grown = new int[cells.length];
        taken = new int[cells.length];
        ways = new byte[cells.length];
        turnsTried = new byte[cells.length];
    }

    /** The safest that it finds for the snake as it lies in the timetable, having taken whatever is under its head. */
    Refuge find() {
        clock = pickups.after(table.head(), table.moves());
        Refuge best = toTail();
        for (int hand = -1; hand <= 1 && !best.isSafe(); hand += 2) {
            Refuge first = walk(hand, NO_CELLS, true);
            if (first.isSafe()) {
                return first;
            }
            Refuge both = withSecondWay(first, -hand);
            if (both.exists()) {
                return both;
            }
            best = best.orSafer(walk(hand, NO_CELLS, false));
            if (!best.exists()) {
                break; // The other hand seldom does better in a pocket.
            }
        }
        return best.exists() && !best.isSafe() && clock.isHeld() ? best.orSafer(forkAfterOneStep()) : best;
    }

    private Refuge withSecondWay(Refuge first, int hand) {
        Refuge second = first.exists() ? walk(hand, first.ways().get(0).cells(), true) : Refuge.NONE;
        return second.exists()
                ? new Refuge(List.of(first.ways().get(0), second.ways().get(0)), 0)
                : Refuge.NONE;
    }

    /** Reckons with a meal on that step. The tail is held meanwhile, so it frees no cell for the food after that. */
    private Refuge forkAfterOneStep() {
        clock = new TailClock(clock.gone(), clock.time() + 1 - pickups.mealGrowth());
        Refuge fork = Refuge.NONE;
        for (int way = 0; way < CellIndex.WAYS && !fork.exists(); way++) {
            int cell = grid.neighbor(table.head(), way);
            if (table.release(cell) <= clock.gone() && !pickups.has(cell)) {
                table.push(cell);
                for (int hand = -1; hand <= 1 && !fork.exists(); hand += 2) {
                    fork = withSecondWay(walk(hand, NO_CELLS, true), -hand).after(cell);
                }
                table.pop();
            }
        }
        return fork;
    }

    /** The shortest way that does not reach the tail before it leaves. */
    private Refuge toTail() {
        int head = begin();
        int tail = table.tail(clock);
        int wait = clock.stepsUntil(table.release(tail));
        for (int read = 0, end = 1; read < end; read++) {
            effort.spend(1);
            int cell = cells[read];
            for (int way = 0; way < CellIndex.WAYS; way++) {
                int next = grid.neighbor(cell, way);
                if (next == tail && stepOf[cell] + 1 >= wait && (cell != head || next != table.neck())) {
                    return joinIfSafer(tail, retrace(cell), Refuge.NONE);
                }
                if (isOpen(next) && pickups.growsAtOnce(next)) {
                    seenIn[next] = search;
                    stepOf[next] = stepOf[cell] + 1;
                    cameFrom[next] = cell;
                    cells[end++] = next;
                }
            }
        }
        return Refuge.NONE;
    }

    /** Makes the way being tried the one by which toTail came to a cell, and returns its steps. */
    private int retrace(int last) {
        int steps = stepOf[last];
        for (int step = steps, cell = last; step > 0; step--, cell = cameFrom[cell]) {
            cells[step] = cell;
        }
        for (int step = 1; step <= steps; step++) {
            enter(step, cells[step]);
        }
        return steps;
    }

    /**
     * Goes depth first with one hand on the wall, which makes a long way, and leaves room for the other hand's.
     *
     * @param hand the turn that it tries first: -1 for left and 1 for right
     * @param fasting whether to keep off all that adds growth, and be content with any way; if not, it seeks a safe one
     */
    private Refuge walk(int hand, int[] shunned, boolean fasting) {
        ways[0] = (byte) grid.way(table.neck(), begin());
        turnsTried[0] = 0;
        for (int cell : shunned) {
            seenIn[cell] = search;
            stepOf[cell] = 0;
        }
        Refuge best = Refuge.NONE;
        for (int step = 0; step >= 0 && !best.isSafe() && !(fasting && best.exists()); ) {
            effort.spend(1);
            if (turnsTried[step] == 3) {
                stepOf[cells[step--]] = 0;
                continue;
            }
            int way = CellIndex.turned(ways[step], (1 - turnsTried[step]++) * hand);
            int next = grid.neighbor(cells[step], way);
            if (isOpen(next) && !(fasting && pickups.growth(next) > 0)) {
                enter(++step, next);
                ways[step] = (byte) way;
                turnsTried[step] = 0;
            } else {
                best = joinIfSafer(next, step, best);
            }
        }
        return best;
    }

    private void enter(int step, int cell) {
        seenIn[cell] = search;
        stepOf[cell] = step;
        cells[step] = cell;
        grown[step] = Math.min(grown[step - 1] + pickups.growth(cell), Timetable.NEVER);
        taken[step] = taken[step - 1] + (pickups.growth(cell) > 0 ? 1 : 0);
    }

    /** Tries ending the way, after some steps, on a cell of the snake or of the way itself. */
    private Refuge joinIfSafer(int cell, int steps, Refuge best) {
        boolean onWay = table.release(cell) <= clock.gone();
        int neck = steps == 0 ? table.neck() : cells[steps - 1];
        if (cell == neck || (onWay && (seenIn[cell] != search || stepOf[cell] == 0))) {
            return best;
        }
        int release = onWay ? table.release(table.head()) + stepOf[cell] : table.release(cell);
        double risk = risk(steps, steps + 1 - clock.stepsUntil(release), cell == table.tail(clock));
        if (risk >= best.risk()) {
            return best;
        }
        int[] snake = onWay ? NO_CELLS : table.snakeFrom(cell);
        int[] way = Arrays.copyOf(Arrays.copyOfRange(cells, 1, steps + 1), steps + snake.length);
        System.arraycopy(snake, 0, way, steps, snake.length);
        return Refuge.of(new WayOut(way, onWay ? stepOf[cell] - 1 : 0, risk));
    }

    /** The risk of the way being tried, which would come to its end some moves later than it must if it ate nothing. */
    private double risk(int steps, int spare, boolean endsAtTail) {
        int free = table.freeCount(clock);
        if (endsAtTail && steps == free) {
            return 0; // The board is full before the head can meet the tail.
        }
        if (spare < grown[steps]) {
            return HOPELESS;
        }
        int justTaken = pickups.growth(table.head());
        int falling = taken[steps] + (justTaken > 0 ? 1 : 0);
        if (falling == 0 || (endsAtTail && spare == steps && growsAtOnce(steps))) {
            return 0;
        }
        int growth = taken[steps] == 0 ? justTaken : pickups.largestGrowth();
        double risk = 1;
        for (int meals = 0; meals * growth <= spare - grown[steps] && risk > Refuge.SLIGHT_RISK; meals++) {
            risk *= Math.min(1, (double) falling * (steps - meals) / Math.max(1, free - meals));
        }
        return risk;
    }

    private boolean growsAtOnce(int steps) {
        return taken[steps] == 0 || Arrays.stream(cells, 1, steps + 1).allMatch(pickups::growsAtOnce);
    }

    private int begin() {
        search++;
        cells[0] = table.head();
        stepOf[cells[0]] = 0;
        return cells[0];
    }

    private boolean isOpen(int cell) {
        return table.release(cell) <= clock.gone() && seenIn[cell] != search;
    }
}
