package io.github.snakeengine.core.internal.arena.terrain;

import io.github.snakeengine.core.internal.arena.geometry.Fine;

/**
 * The spatial hash, which is never rebuilt: it says which {@link Runs} lie near a place.
 *
 * <p>A cell is 256 units square and one cache line long. It lists runs, not points, so it has about two entries where
 * it would have thirty, and laying or dropping a point touches one cell, however long the snake.
 *
 * <pre>
 *   +---------+---------+      cell:  | header | 5 boxes | 5 owners | 5 runs | --&gt; overflow
 *   |   .-----|--.      |      header: the overflow block's number, and a bit for each entry in use
 *   |  /  run | run \   |      entry:  a {@link Box}, and the owner and run that go with it
 *   +-/-------+------@--+
 * </pre>
 *
 * Invariant: each run has one entry, in its own cell, whose box holds all its points. An entry never moves, and its box
 * never shrinks. {@link Hits} searches it.
 */
public final class Grid extends Blocks {
    private static final int CELL_BITS = 8;

    /** In units. */
    public static final int CELL_SIZE = 1 << CELL_BITS;

    static final int ENTRIES = 5;
    private static final int ALL_IN_USE = (1 << ENTRIES) - 1;
    private static final int BLOCK = 1 + 3 * ENTRIES;

    // From an entry, which is the index of its box.
    private static final int OWNER = ENTRIES;
    private static final int RUN = 2 * ENTRIES;

    /** Cells from the arena's centre to the grid's edge. */
    private final int half;

    /** Covers every point within {@code extent} of the centre. */
    Grid(int extent, int expectedRuns) {
        super(BLOCK, 4 * halfFor(extent) * halfFor(extent), expectedRuns / ENTRIES);
        half = halfFor(extent);
    }

    private static int halfFor(int extent) {
        return cellOf(extent) + 1;
    }

    public static int cellOf(int coordinate) {
        return coordinate >> (Fine.BITS + CELL_BITS);
    }

    /** Lists a run that has one point so far, and returns its entry. */
    int insert(int x, int y, int owner, int run) {
        int block = cellAt(cellOf(x), cellOf(y));
        while ((ints[block] & ALL_IN_USE) == ALL_IN_USE) {
            if (overflowOf(block) == NONE) {
                setOverflow(block, take());
            }
            block = overflowOf(block);
        }
        int place = Integer.numberOfTrailingZeros(~ints[block]);
        int entry = entryAt(block, place);
        ints[block] |= 1 << place;
        ints[entry] = Box.of(x, y);
        ints[entry + OWNER] = owner;
        ints[entry + RUN] = run;
        return entry;
    }

    /** Widens an entry's box to hold one more point of the same cell. */
    void stretch(int entry, int x, int y) {
        ints[entry] = Box.union(ints[entry], Box.of(x, y));
    }

    /** Removes an entry from the cell that holds (x, y). */
    void remove(int entry, int x, int y) {
        int previous = NONE;
        int block = cellAt(cellOf(x), cellOf(y));
        while (entry < block || entry >= block + BLOCK) {
            previous = block;
            block = overflowOf(block);
        }
        ints[block] &= ~(1 << (entry - block - 1));
        if (previous != NONE && (ints[block] & ALL_IN_USE) == 0) {
            setOverflow(previous, overflowOf(block));
            free(block);
        }
    }

    static int entryAt(int block, int place) {
        return block + 1 + place;
    }

    int owner(int entry) {
        return ints[entry + OWNER];
    }

    int run(int entry) {
        return ints[entry + RUN];
    }

    /** The first row or column of the grid that reaches a coordinate or lies beyond it. */
    int firstLineFrom(int coordinate) {
        return Math.max(-half, cellOf(coordinate));
    }

    int lastLineUpTo(int coordinate) {
        return Math.min(half - 1, cellOf(coordinate));
    }

    int cellAt(int col, int row) {
        return FIRST_BLOCK + ((row + half) * 2 * half + col + half) * BLOCK;
    }

    int overflowOf(int block) {
        int number = ints[block] >>> ENTRIES;
        return number == 0 ? NONE : FIRST_BLOCK + number * BLOCK;
    }

    private void setOverflow(int block, int overflow) {
        ints[block] = (ints[block] & ALL_IN_USE) | ((overflow / BLOCK) << ENTRIES);
    }
}
