package io.github.snakeengine.core.internal.match.territory;

import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import io.github.snakeengine.core.internal.match.state.BitLanes;
import io.github.snakeengine.core.internal.match.state.BoardLayout;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.internal.match.state.PackedSnake;
import io.github.snakeengine.core.internal.match.territory.RowBitboard.Jump;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A Voronoi partition by dilation, on a {@link RowBitboard}, with or without wrapping and portals. In each step, every
 * snake's region takes the unvisited cells beside it. Regions overlap where snakes tie, so nothing is counted until the end.
 *
 * <p>A step costs the same however few cells it gains. So in a maze this gives up, and uses a {@link BfsTerritory}.
 */
final class RowTerritory implements Territory {
    private final MatchState state;
    private final BoardLayout layout;
    private final RowBitboard rows;
    private final int maxSteps;

    /** The living snakes' regions, and an empty one if their count is odd. */
    private final long[][] regions;

    private final long[] passable;
    private final long[] jumped;

    // Before and after a step.
    private long[] unvisited;
    private long[] stillUnvisited;
    /** 0 if the last sweep left no cell unvisited, which saves a step that could gain nothing. */
    private long remaining;

    private @Nullable BfsTerritory bfs;

    RowTerritory(MatchState state) {
        this.state = state;
        layout = state.layout;
        rows = new RowBitboard(layout);
        maxSteps = 2 * (layout.cols + layout.rows);
        regions = new long[state.snakeCount + 1][rows.words];
        passable = new long[layout.words];
        jumped = new long[2 * rows.jumps.length];
        unvisited = new long[rows.words];
        stillUnvisited = new long[rows.words];
    }

    @Override
    public int reachable(int cell, int limit) {
        return bfs().reachable(cell, limit);
    }

    @Override
    public void countCells(int[] counts) {
        int living = Integer.bitCount(state.alive());
        start(living);
        for (int left = state.alive(), i = 0; left != 0; left = BitLanes.rest(left), i++) {
            int head = PackedSnake.head(state.snake(BitLanes.first(left)));
            for (int code = 0; code < 4; code++) {
                add(layout.step(head, code), regions[i]);
            }
        }
        visitRegions(living);
        for (int steps = 0; living > 0 && step(living); steps++) {
            if (steps == maxSteps) {
                bfs().countCells(counts);
                return;
            }
        }
        countUntied(living, counts);
    }

    private void start(int snakes) {
        Territory.copyPassable(state, passable);
        rows.convert(passable, unvisited);
        for (int i = 0; i <= snakes; i++) {
            Arrays.fill(regions[i], 0);
        }
    }

    private void add(int cell, long[] region) {
        if (cell < layout.cellLimit && (passable[CellSet.wordOf(cell)] & 1L << cell) != 0) {
            Cell point = layout.coordinates(cell);
            region[rows.word(point)] |= 1L << rows.shift(point);
        }
    }

    private void visitRegions(int snakes) {
        for (int i = 0; i < snakes; i++) {
            for (int word = 0; word < unvisited.length; word++) {
                unvisited[word] &= ~regions[i][word];
            }
        }
    }

    /** Returns whether another step could gain a cell. */
    private boolean step(int snakes) {
        long gained = dilate(regions[0], regions[1], unvisited);
        for (int i = 2; i < snakes; i += 2) {
            gained |= dilate(regions[i], regions[i + 1], stillUnvisited);
        }
        long[] spare = unvisited;
        unvisited = stillUnvisited;
        stillUnvisited = spare;
        return gained != 0 && remaining != 0;
    }

    /** Grows two regions in one pass, and writes what they leave of a set to {@link #stillUnvisited}. */
    private long dilate(long[] a, long[] b, long[] left) {
        Jump[] jumps = rows.jumps;
        for (int i = 0; i < jumps.length; i++) {
            Jump jump = jumps[i];
            long open = jump.mask() & unvisited[jump.toWord()];
            jumped[2 * i] = Long.rotateLeft(a[jump.fromWord()], jump.rotation()) & open;
            jumped[2 * i + 1] = Long.rotateLeft(b[jump.fromWord()], jump.rotation()) & open;
        }
        long gained = sweep(a, b, unvisited, left, stillUnvisited);
        for (int i = 0; i < jumps.length; i++) {
            int word = jumps[i].toWord();
            a[word] |= jumped[2 * i];
            b[word] |= jumped[2 * i + 1];
            stillUnvisited[word] &= ~(jumped[2 * i] | jumped[2 * i + 1]);
            gained |= jumped[2 * i] | jumped[2 * i + 1];
        }
        return gained;
    }

    private long sweep(long[] a, long[] b, long[] open, long[] left, long[] stillLeft) {
        int last = a.length - 1;
        long column = rows.wrappingColumn;
        int across = layout.cols - 1;
        long aAbove = a[last] << rows.pitch;
        long bAbove = b[last] << rows.pitch;
        long aEnd = a[0] >>> rows.pitch;
        long bEnd = b[0] >>> rows.pitch;
        long gained = 0;
        long anyLeft = 0;
        for (int word = 0; word <= last; word++) {
            long aHere = a[word];
            long bHere = b[word];
            long aNext = aHere << 1 | aHere >>> 1 | aAbove | (word < last ? a[word + 1] : aEnd);
            long bNext = bHere << 1 | bHere >>> 1 | bAbove | (word < last ? b[word + 1] : bEnd);
            if (column != 0) {
                aNext |= (aHere & column) << across | (aHere >>> across & column);
                bNext |= (bHere & column) << across | (bHere >>> across & column);
            }
            aNext &= open[word];
            bNext &= open[word];
            a[word] = aHere | aNext;
            b[word] = bHere | bNext;
            stillLeft[word] = left[word] & ~(aNext | bNext);
            anyLeft |= stillLeft[word];
            gained |= aNext | bNext;
            aAbove = aHere;
            bAbove = bHere;
        }
        remaining = anyLeft;
        return gained;
    }

    private void countUntied(int living, int[] counts) {
        Arrays.fill(counts, 0, state.snakeCount, 0);
        for (int word = 0; word < rows.words; word++) {
            long seen = 0;
            long untied = -1;
            for (int i = 0; i < living; i++) {
                untied &= ~(seen & regions[i][word]);
                seen |= regions[i][word];
            }
            for (int left = state.alive(), i = 0; left != 0; left = BitLanes.rest(left), i++) {
                counts[BitLanes.snake(BitLanes.first(left))] += Long.bitCount(regions[i][word] & untied);
            }
        }
    }

    private BfsTerritory bfs() {
        if (bfs == null) {
            bfs = new BfsTerritory(state);
        }
        return bfs;
    }
}
