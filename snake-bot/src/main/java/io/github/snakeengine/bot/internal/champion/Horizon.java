package io.github.snakeengine.bot.internal.champion;

import io.github.snakeengine.bot.internal.loop.LaneSnake;
import io.github.snakeengine.bot.internal.loop.Lanes;
import io.github.snakeengine.bot.internal.play.CellIndex;
import java.util.Arrays;

/**
 * A lower bound on the moves from each cell to food, for paths that must eat by a deadline.
 *
 * <p>It is a breadth-first search backward from the food. A cell that is k moves from food is entered at the deadline
 * less k at the latest, so it counts only if the tail has released it by then.
 */
final class Horizon {
    private static final int OUT_OF_REACH = Integer.MAX_VALUE / 2;

    private final Lanes lanes;
    private final LaneSnake body;
    private final int[] distance;
    private final int[] queue;

    Horizon(Lanes lanes, LaneSnake body) {
        this.lanes = lanes;
        this.body = body;
        distance = new int[lanes.grid().size()];
        queue = new int[lanes.grid().area()];
    }

    /** It is 0 on food alone. */
    int movesToFood(int cell) {
        return distance[cell];
    }

    void survey(int[] foods, SearchBounds bounds) {
        Arrays.fill(distance, OUT_OF_REACH);
        int end = 0;
        for (int food : foods) {
            distance[food] = 0;
            queue[end++] = food;
        }
        int ways = bounds.ways(body);
        for (int read = 0; read < end; read++) {
            int cell = queue[read];
            int latest = bounds.deadline() - distance[cell] - 1;
            for (int way = 0; way < ways; way++) {
                int from = lanes.previous(cell, way);
                if (from != CellIndex.NONE
                        && distance[from] == OUT_OF_REACH
                        && body.release(from) <= latest
                        && (way >= Lanes.EXITS || mayTake(from, way, latest, bounds))) {
                    distance[from] = distance[cell] + 1;
                    queue[end++] = from;
                }
            }
        }
    }

    /** A gate that is forbidden now is open to a path that has first gone out through it. */
    private boolean mayTake(int cell, int exit, int time, SearchBounds bounds) {
        return body.release(lanes.doorkeeper(cell, exit)) <= time || body.debtOf(cell, exit) <= bounds.mostDebt();
    }
}
