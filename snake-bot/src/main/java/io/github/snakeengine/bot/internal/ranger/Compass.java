package io.github.snakeengine.bot.internal.ranger;

import io.github.snakeengine.bot.internal.play.CellIndex;
import io.github.snakeengine.bot.internal.safety.Effort;
import io.github.snakeengine.bot.internal.safety.Pickups;
import io.github.snakeengine.bot.internal.safety.Timetable;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The steps from each cell to the nearest target, round pickups and round what will not be released in time. */
final class Compass {
    private final CellIndex grid;
    private final Timetable table;
    private final Pickups pickups;
    private final Effort effort;
    private final int[] distance;
    private final int[] queue;
    private int count;

    Compass(CellIndex grid, Timetable table, Pickups pickups, Effort effort) {
        this.grid = grid;
        this.table = table;
        this.pickups = pickups;
        this.effort = effort;
        distance = new int[grid.size()];
        queue = new int[grid.area()];
    }

    /** It is 0 on a target alone, and the board's area where there is no way. */
    int stepsFrom(int cell) {
        return distance[cell];
    }

    /** @param deadline the last move on which a path may arrive */
    void aim(int[] targets, int deadline) {
        Arrays.fill(distance, grid.area());
        count = 0;
        for (int target : targets) {
            distance[target] = 0;
            queue[count++] = target;
        }
        for (int read = 0; read < count; read++) {
            int steps = distance[queue[read]] + 1;
            int latest = Math.max(table.moves(), deadline - steps);
            for (int way = 0; way < CellIndex.WAYS; way++) {
                int from = grid.neighbor(queue[read], way);
                if (distance[from] == grid.area() && table.release(from) <= latest && !pickups.has(from)) {
                    distance[from] = steps;
                    queue[count++] = from;
                }
            }
        }
        effort.spend(count);
    }

    /** The pickups that stand between the head and every target; none if there is a way round. */
    int[] blockers(int[] targets) {
        aim(targets, Timetable.NEVER - 1);
        if (distance[table.head()] < grid.area()) {
            return new int[0];
        }
        return Arrays.stream(queue, 0, count)
                .flatMap(cell -> IntStream.range(0, CellIndex.WAYS).map(way -> grid.neighbor(cell, way)))
                .filter(cell -> pickups.has(cell) && distance[cell] > 0)
                .distinct()
                .toArray();
    }
}
