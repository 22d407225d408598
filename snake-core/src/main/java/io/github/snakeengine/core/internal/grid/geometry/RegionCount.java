package io.github.snakeengine.core.internal.grid.geometry;

/**
 * Counts regions without a search, on a board that it {@link #suits} and whose only obstacle is the snake.
 *
 * <p>By Euler's formula, regions less holes equals the outer corners less the inner corners that face up and left:
 *
 * <pre>
 *   outer   ? #     inner   # .
 *           # .             . .
 * </pre>
 *
 * A snake is one piece, so it makes one hole while it is clear of the edge, and none once it touches it.
 */
public final class RegionCount {
    private RegionCount() {}

    /** Whether each row is one word, with no portal and no wrapping. */
    public static boolean suits(CellGrid grid) {
        return grid.rowWords == 1 && grid.isPlain();
    }

    public static int count(CellGrid grid, CellSet open) {
        long[] rows = open.words;
        int corners = 0;
        long above = 0;
        long openInEveryRow = -1;
        for (int i = 1; i < rows.length - 1; i++) {
            long row = rows[i];
            corners += Long.bitCount(row & ~((row << 1) | above));
            corners -= Long.bitCount(row & (row << 1) & above & ~(above << 1));
            openInEveryRow &= row;
            above = row;
        }
        long wholeRow = (2L << grid.cols) - 2;
        long sides = (1L << grid.cols) | 2;
        boolean clearOfEdge = (rows[1] & rows[grid.rows]) == wholeRow && (openInEveryRow & sides) == sides;
        return corners + (clearOfEdge ? 1 : 0);
    }
}
