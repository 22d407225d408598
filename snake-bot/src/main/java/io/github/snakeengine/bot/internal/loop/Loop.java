package io.github.snakeengine.bot.internal.loop;

import static io.github.snakeengine.bot.internal.loop.Lanes.LEAVE;
import static io.github.snakeengine.bot.internal.loop.Lanes.STAY;

import io.github.snakeengine.bot.internal.play.CellIndex;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A closed path through every place: the way round a spanning tree of blocks.
 *
 * <p>The tree starts from the gates that a snake has opened or closed, and is finished by Kruskal's method. Gates along
 * rows come first, so that from a corner the loop is the usual weave:
 *
 * <pre>
 *   &gt; &gt; &gt; v
 *   ^ v &lt; &lt;
 *   ^ &gt; &gt; v
 *   ^ &lt; &lt; &lt;
 * </pre>
 */
public final class Loop {
    private final int[] order;
    private final int[] position;

    private Loop(Lanes lanes, int first, Tree tree) {
        order = new int[lanes.twins().placeCount()];
        position = new int[lanes.grid().size()];
        for (int i = 0, cell = first; i < order.length; i++) {
            order[i] = cell;
            position[cell] = i;
            cell = lanes.next(cell, tree.open[cell] ? LEAVE : STAY);
        }
    }

    /** The loop along what is left of a snake at a time; if it is in debt then, along the part that outlasts the debt. */
    public static Loop along(Lanes lanes, LaneSnake body, int time) {
        Tree tree = new Tree(lanes);
        for (int t = Math.max(time, body.debt()) + 1; t < body.headTime(); t++) {
            int cell = body.releasedAt(t);
            tree.settle(cell, body.releasedAt(t + 1) == lanes.next(cell, LEAVE));
        }
        CellIndex grid = lanes.grid();
        grid.all().filter(cell -> Math.abs(lanes.next(cell, LEAVE) - cell) == 1).forEach(tree::openIfNeeded);
        grid.all().forEach(tree::openIfNeeded);
        return new Loop(lanes, body.head(), tree);
    }

    public int next(int place) {
        int at = position[place] + 1;
        return order[at == order.length ? 0 : at];
    }

    /** The steps along the loop from one place to another; 0 to itself. */
    int distance(int from, int to) {
        int steps = position[to] - position[from];
        return steps < 0 ? steps + order.length : steps;
    }

    /** The first of some goals that lies ahead of a place; that place itself if none does. */
    int first(int from, int[] goals) {
        return Arrays.stream(goals)
                .boxed()
                .min(Comparator.comparingInt(goal -> distance(next(from), goal)))
                .orElse(from);
    }

    /** The places after one, up to the first goal; a whole lap if there is none. */
    public int[] path(int from, int[] goals) {
        return IntStream.rangeClosed(1, 1 + distance(next(from), first(from, goals)))
                .map(steps -> order[(position[from] + steps) % order.length])
                .toArray();
    }

    /** Whether a snake's cells follow one another round the loop within one lap, gaps allowed. */
    boolean holdsInOrder(LaneSnake body) {
        int[] places = body.places();
        return IntStream.range(1, places.length)
                .allMatch(i -> distance(places[0], places[i - 1]) < distance(places[0], places[i]));
    }

    public int[] places() {
        return order.clone();
    }

    /** The gates, each known by either of the two cells that can leave through it. */
    private static final class Tree {
        private final Lanes lanes;
        private final boolean[] open;
        private final boolean[] settled;
        private final int[] parent;

        Tree(Lanes lanes) {
            this.lanes = lanes;
            int size = lanes.grid().size();
            open = new boolean[size];
            settled = new boolean[size];
            parent = IntStream.range(0, size).toArray();
        }

        void openIfNeeded(int cell) {
            int beyond = lanes.next(cell, LEAVE);
            if (beyond != CellIndex.NONE && !settled[cell] && root(cell) != root(beyond)) {
                settle(cell, true);
            }
        }

        void settle(int cell, boolean isOpen) {
            int beyond = lanes.next(cell, LEAVE);
            if (beyond == CellIndex.NONE) {
                return;
            }
            int opposite = lanes.doorkeeper(cell, LEAVE);
            settled[cell] = true;
            settled[opposite] = true;
            open[cell] = isOpen;
            open[opposite] = isOpen;
            if (isOpen) {
                parent[root(cell)] = root(beyond);
            }
        }

        private int root(int cell) {
            int block = lanes.block(cell);
            while (parent[block] != block) {
                parent[block] = parent[parent[block]];
                block = parent[block];
            }
            return block;
        }
    }
}
