package io.github.snakeengine.core.internal.arena.terrain;

import io.github.snakeengine.core.internal.arena.geometry.Fine;

/**
 * The spatial hash, which is never rebuilt: it says which {@link Runs} lie near a place.
 *
 * <p>A cell is 256 units square and one cache line long. It lists runs, not points, so it has about three entries where
 * it would have fifty, and laying or dropping a point touches one cell, however long the snake.
 *
 * <pre>
 *   +---------+---------+      cell:  | header | entry | entry | entry | entry | entry | --&gt; overflow
 *   |   .-----|--.      |      header: the overflow block's number, and a bit for each entry in use
 *   |  /  run | run \   |      entry:  | box | owner | run |
 *   +-/-------+------@--+      box:    four bytes, in units from the cell's corner
 * </pre>
 *
 * Invariant: each run has one entry, in its own cell, whose box holds all its points. An entry never moves, and its box
 * never shrinks.
 */
public final class Grid extends Blocks {
    private static final int CELL_BITS = 8;

    /** In units. */
    public static final int CELL_SIZE = 1 << CELL_BITS;

    private static final int ENTRIES = 5;
    private static final int ALL_IN_USE = (1 << ENTRIES) - 1;
    private static final int ENTRY_SIZE = 3;
    private static final int BOX = 0;
    private static final int OWNER = 1;
    private static final int RUN = 2;

    /** Cells from the arena's centre to the grid's edge. */
    private final int half;

    /** Covers every point within {@code extent} of the centre. */
    Grid(int extent, int expectedRuns) {
        super(4 * halfFor(extent) * halfFor(extent), expectedRuns / ENTRIES);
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
        ints[entry + BOX] = box(inCell(x), inCell(y), inCell(x), inCell(y));
        ints[entry + OWNER] = owner;
        ints[entry + RUN] = run;
        return entry;
    }

    /** Widens an entry's box to hold one more point of the same cell. */
    void stretch(int entry, int x, int y) {
        int box = ints[entry + BOX];
        ints[entry + BOX] = box(
                Math.min(minX(box), inCell(x)),
                Math.min(minY(box), inCell(y)),
                Math.max(maxX(box), inCell(x)),
                Math.max(maxY(box), inCell(y)));
    }

    /** Removes an entry from the cell that holds (x, y). */
    void remove(int entry, int x, int y) {
        int previous = NONE;
        int block = cellAt(cellOf(x), cellOf(y));
        while (entry < block || entry >= block + BLOCK) {
            previous = block;
            block = overflowOf(block);
        }
        ints[block] &= ~(1 << ((entry - block) / ENTRY_SIZE));
        if (previous != NONE && (ints[block] & ALL_IN_USE) == 0) {
            setOverflow(previous, overflowOf(block));
            free(block);
        }
    }

    /** Finds every run that has a point within {@code reach} of a rectangle, and others whose box comes as near. */
    public void search(int minX, int minY, int maxX, int maxY, int reach, Hits hits) {
        int firstCol = Math.max(cellOf(minX - reach), -half);
        int lastCol = Math.min(cellOf(maxX + reach), half - 1);
        int lastRow = Math.min(cellOf(maxY + reach), half - 1);
        int widestGap = (reach >> Fine.BITS) + 1;
        hits.clear();
        for (int row = Math.max(cellOf(minY - reach), -half); row <= lastRow; row++) {
            int top = (minY >> Fine.BITS) - row * CELL_SIZE;
            int bottom = (maxY >> Fine.BITS) - row * CELL_SIZE;
            for (int col = firstCol, cell = cellAt(col, row); col <= lastCol; col++, cell += BLOCK) {
                int left = (minX >> Fine.BITS) - col * CELL_SIZE;
                int right = (maxX >> Fine.BITS) - col * CELL_SIZE;
                for (int block = cell; block != NONE; block = overflowOf(block)) {
                    sift(block, left, top, right, bottom, widestGap, hits);
                }
            }
        }
    }

    /** Adds the entries of one block that are near a rectangle, given in units from their cell's corner. */
    private void sift(int block, int left, int top, int right, int bottom, int widestGap, Hits hits) {
        hits.reserve(ENTRIES);
        for (int inUse = ints[block] & ALL_IN_USE; inUse != 0; inUse &= inUse - 1) {
            int entry = entryAt(block, Integer.numberOfTrailingZeros(inUse));
            hits.offer(
                    ints[entry + OWNER],
                    ints[entry + RUN],
                    gap(ints[entry + BOX], left, top, right, bottom),
                    widestGap);
        }
    }

    /** Reads a cell into the cache. */
    int touch(int x, int y) {
        return ints[cellAt(cellOf(x), cellOf(y))];
    }

    private int cellAt(int col, int row) {
        return FIRST_BLOCK + ((row + half) * 2 * half + col + half) * BLOCK;
    }

    private int overflowOf(int block) {
        int number = ints[block] >>> ENTRIES;
        return number == 0 ? NONE : FIRST_BLOCK + number * BLOCK;
    }

    private void setOverflow(int block, int overflow) {
        ints[block] = (ints[block] & ALL_IN_USE) | ((overflow / BLOCK) << ENTRIES);
    }

    private static int entryAt(int block, int place) {
        return block + 1 + place * ENTRY_SIZE;
    }

    private static int inCell(int coordinate) {
        return (coordinate >> Fine.BITS) & (CELL_SIZE - 1);
    }

    private static int gap(int box, int left, int top, int right, int bottom) {
        return Math.max(Math.max(minX(box) - right, left - maxX(box)), Math.max(minY(box) - bottom, top - maxY(box)));
    }

    private static int box(int minX, int minY, int maxX, int maxY) {
        return minX | (minY << 8) | (maxX << 16) | (maxY << 24);
    }

    private static int minX(int box) {
        return box & 0xFF;
    }

    private static int minY(int box) {
        return (box >>> 8) & 0xFF;
    }

    private static int maxX(int box) {
        return (box >>> 16) & 0xFF;
    }

    private static int maxY(int box) {
        return box >>> 24;
    }
}
