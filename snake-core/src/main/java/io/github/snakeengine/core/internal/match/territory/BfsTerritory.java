package io.github.snakeengine.core.internal.match.territory;

import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import io.github.snakeengine.core.internal.match.state.BitLanes;
import io.github.snakeengine.core.internal.match.state.BoardLayout;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.internal.match.state.PackedSnake;
import io.github.snakeengine.core.match.Match;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Breadth-first search over the board's step table, for any board, including wrapped ones and those with portals. */
final class BfsTerritory implements Territory {
    private static final int ONE_MOVE = 1 << Match.MAX_SNAKES;
    private static final int UNREACHED = Integer.MAX_VALUE;

    private final MatchState state;
    private final BoardLayout layout;

    /** The passable cells that no earlier step has reached. */
    private final CellSet unvisited;

    private final int[] queue;

    /**
     * By cell, its distance times {@link #ONE_MOVE}, plus a bit for each snake that is nearest; or 0 if it is blocked. The
     * last stands for every cell off the board.
     */
    private final int[] labels;

    private @Nullable ScanlineFill scanline;

    BfsTerritory(MatchState state) {
        this.state = state;
        layout = state.layout;
        unvisited = layout.newCellSet();
        queue = new int[layout.cellLimit];
        labels = new int[layout.cellLimit + 1];
    }

    @Override
    public int costOfFilling(int cells) {
        return cells * 3 / 2;
    }

    @Override
    public int reachable(int cell, int limit) {
        Territory.copyPassable(state, unvisited.words);
        // Converting the board for the faster fill costs as much as visiting a few cells for each of its words.
        if (limit > 4 * (layout.words + 4)) {
            scanline = scanline == null ? new ScanlineFill(layout) : scanline;
            return scanline.count(unvisited.words, cell, limit);
        }
        unvisited.remove(cell);
        int size = 0;
        queue[size++] = cell;
        for (int next = 0; next < size && size < limit; next++) {
            for (int code = 0; code < 4; code++) {
                int to = layout.step(queue[next], code);
                if (isUnvisited(to)) {
                    unvisited.remove(to);
                    queue[size++] = to;
                }
            }
        }
        return Math.min(size, limit);
    }

    @Override
    public void countCells(int[] counts) {
        Arrays.fill(counts, 0, state.snakeCount, 0);
        Territory.copyPassable(state, unvisited.words);
        Arrays.fill(labels, 0, layout.cellLimit, UNREACHED);
        for (int word = 0; word < layout.words; word++) {
            for (long blocked = ~unvisited.words[word]; blocked != 0; blocked &= blocked - 1) {
                labels[word * Long.SIZE + Long.numberOfTrailingZeros(blocked)] = 0;
            }
        }
        int end = 0;
        for (int left = state.alive(); left != 0; left = BitLanes.rest(left)) {
            int lane = BitLanes.first(left);
            end = visitNeighbours(PackedSnake.head(state.snake(lane)), ONE_MOVE | 1 << BitLanes.snake(lane), end);
        }
        for (int next = 0; next < end; next++) {
            int label = labels[queue[next]];
            if (Integer.bitCount(label & (ONE_MOVE - 1)) == 1) {
                counts[Integer.numberOfTrailingZeros(label)]++;
            }
            end = visitNeighbours(queue[next], label + ONE_MOVE, end);
        }
    }

    /** Takes and returns the end of the queue. */
    private int visitNeighbours(int cell, int label, int end) {
        int last = end;
        for (int code = 0; code < 4; code++) {
            int to = Math.min(layout.step(cell, code), layout.cellLimit);
            int known = labels[to];
            if (known == UNREACHED) {
                labels[to] = label;
                queue[last++] = to;
            } else if (known >= (label & -ONE_MOVE)) {
                labels[to] = known | label;
            }
        }
        return last;
    }

    private boolean isUnvisited(int cell) {
        return cell < layout.cellLimit && unvisited.contains(cell);
    }
}
