package io.github.snakeengine.bot.internal.match.evaluation;

import static io.github.snakeengine.bot.internal.match.evaluation.BitboardLayout.has;

import java.util.Arrays;

/**
 * Shortest-path maps over the {@link Terrain}, by the queue-based Bellman-Ford algorithm, which is a breadth-first
 * search where there is no hazard. They ignore snakes, and no food appears during a search, so they are computed once,
 * before it.
 */
final class CostMaps {
    static final int UNREACHED = Short.MAX_VALUE;

    private static final int MAX_FOODS = 12;

    /** By cell, the health that it takes to get out of hazard. */
    final short[] toSafety;
    /** By cell, the moves to the nearest edge, wall or hazard. */
    final short[] clearance;

    /** The cells of the foods that are cheapest for the searching snake. */
    final int[] foods = new int[MAX_FOODS];
    /** By food and cell, the health spent on the way there. */
    final short[][] toFood;

    int foodCount;

    private final BitboardLayout layout;
    private final Terrain terrain;
    private final short[] fromHead;
    private final int[] queue;
    private final boolean[] queued;
    private int first;
    private int size;

    CostMaps(BitboardLayout layout, Terrain terrain) {
        this.layout = layout;
        this.terrain = terrain;
        toSafety = new short[layout.cells];
        clearance = new short[layout.cells];
        toFood = new short[MAX_FOODS][layout.cells];
        fromHead = new short[layout.cells];
        queue = new int[layout.cells];
        queued = new boolean[layout.cells];
    }

    void begin(int head) {
        Arrays.fill(toSafety, (short) 0);
        if (terrain.hasHazard) {
            for (int cell = 0; cell < layout.cells; cell++) {
                start(toSafety, cell, terrain.isSafe(cell));
            }
            relax(toSafety, true);
        }
        for (int cell = 0; cell < layout.cells; cell++) {
            start(clearance, cell, has(terrain.edge, cell) || has(terrain.hazard, cell));
        }
        relax(clearance, false);
        mapCostsTo(head, fromHead);
        for (foodCount = 0; foodCount < MAX_FOODS && takeCheapestFood(); foodCount++) {
            mapCostsTo(foods[foodCount], toFood[foodCount]);
        }
    }

    private boolean takeCheapestFood() {
        int cheapest = UNREACHED;
        for (int word = 0; word < layout.words; word++) {
            for (long left = terrain.food[word]; left != 0; left &= left - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                if (fromHead[cell] < cheapest) {
                    cheapest = fromHead[cell];
                    foods[foodCount] = cell;
                }
            }
        }
        if (cheapest == UNREACHED) {
            return false;
        }
        fromHead[foods[foodCount]] = UNREACHED;
        return true;
    }

    private void mapCostsTo(int target, short[] costs) {
        Arrays.fill(costs, (short) UNREACHED);
        start(costs, target, true);
        relax(costs, true);
    }

    private void start(short[] costs, int cell, boolean isTarget) {
        costs[cell] = (short) (isTarget ? 0 : UNREACHED);
        if (isTarget) {
            enqueue(cell);
        }
    }

    /** Works backward from the targets. Every move can be reversed, also through a portal. */
    private void relax(short[] costs, boolean countsDamage) {
        while (size > 0) {
            int cell = queue[first];
            first = first + 1 == queue.length ? 0 : first + 1;
            size--;
            queued[cell] = false;
            int cost = costs[cell] + 1 + (countsDamage ? terrain.damage[cell] : 0);
            for (int move = 0; move < 4; move++) {
                int from = layout.neighbor(cell, move);
                if (has(terrain.open, from) && cost < costs[from]) {
                    costs[from] = (short) cost;
                    enqueue(from);
                }
            }
        }
    }

    private void enqueue(int cell) {
        if (!queued[cell]) {
            queued[cell] = true;
            int last = first + size++;
            queue[last < queue.length ? last : last - queue.length] = cell;
        }
    }
}
