package io.github.snakeengine.bot.internal.match.evaluation;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The geometry of a board as bitboards: arrays of longs, in which the cell (x, y) is bit {@code y * cols + x}. */
final class BitboardLayout {
    static final int NO_CELL = -1;

    final Board board;
    final int cols;
    final int cells;
    /** At least two. */
    final int words;

    final long[] all;
    /** The cells that have one beside them on the left, and on the right. */
    final long[] withLeft;

    final long[] withRight;
    /** One colour of a checkerboard. */
    final long[] dark;
    /** The moves that wrap or take a portal. A plain shift makes all the others. */
    final Jump[] jumps;

    /** Whether every move changes colour. */
    final boolean isBipartite;

    private final int[] neighbors;

    /** Moves that share a shift: rotating one word to the left, and masking it, gives cells that they reach in another. */
    record Jump(int fromWord, int toWord, int rotation, long mask) {}

    BitboardLayout(Board board) {
        this.board = board;
        cols = board.cols();
        cells = cols * board.rows();
        words = Math.max(2, (cells + Long.SIZE - 1) / Long.SIZE);
        all = newSet();
        withLeft = newSet();
        withRight = newSet();
        dark = newSet();
        neighbors = new int[4 * cells];
        Map<Integer, Jump> jumpsByShift = new TreeMap<>();
        for (int cell = 0; cell < cells; cell++) {
            Cell from = new Cell(cell % cols, cell / cols);
            set(all, cell, true);
            set(withLeft, cell, from.x() > 0);
            set(withRight, cell, from.x() < cols - 1);
            set(dark, cell, (from.x() + from.y()) % 2 == 0);
            int at = 4 * cell;
            for (Direction move : Direction.values()) {
                Cell to = board.neighbor(from, move).orElse(null);
                neighbors[at++] = to == null ? NO_CELL : cell(to.x(), to.y());
                if (to != null && !to.equals(from.plus(move))) {
                    addJump(jumpsByShift, cell, cell(to.x(), to.y()));
                }
            }
        }
        jumps = jumpsByShift.values().toArray(new Jump[0]);
        isBipartite = jumps.length == 0
                || IntStream.range(0, neighbors.length)
                        .allMatch(at -> neighbors[at] == NO_CELL || has(dark, at / 4) != has(dark, neighbors[at]));
    }

    private void addJump(Map<Integer, Jump> jumpsByShift, int from, int to) {
        int rotation = (to - from) & (Long.SIZE - 1);
        int key = (word(from) * words + word(to)) * Long.SIZE + rotation;
        long others = jumpsByShift.containsKey(key) ? jumpsByShift.get(key).mask() : 0;
        jumpsByShift.put(key, new Jump(word(from), word(to), rotation, others | 1L << to));
    }

    int cell(int x, int y) {
        return y * cols + x;
    }

    /** Where a move, from 0 to 3, ends; or {@link #NO_CELL}. */
    int neighbor(int cell, int move) {
        return neighbors[4 * cell + move];
    }

    /** Of some cells, how many a path from a head cannot use because it alternates colours. */
    int colorSurplus(int head, int cells, int darkCells) {
        int onHeadColor = has(dark, head) ? darkCells : cells - darkCells;
        int imbalance = cells - 2 * onHeadColor;
        // A path starts on the other colour, so it can use one cell more of that.
        return Math.max(imbalance - 1, -imbalance);
    }

    /** How many moves lead from a cell of one set to a cell of another. */
    int countMoves(long[] from, long[] to) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            int first = word * Long.SIZE;
            count += Long.bitCount(to[word] & window(from, first - 1) & withLeft[word])
                    + Long.bitCount(to[word] & window(from, first + 1) & withRight[word])
                    + Long.bitCount(to[word] & window(from, first - cols))
                    + Long.bitCount(to[word] & window(from, first + cols));
        }
        for (Jump jump : jumps) {
            count += Long.bitCount(
                    to[jump.toWord()] & Long.rotateLeft(from[jump.fromWord()], jump.rotation()) & jump.mask());
        }
        return count;
    }

    /** The 64 bits from a cell on, which may be off the board. */
    private static long window(long[] cells, int from) {
        int word = from >> 6;
        long low = word >= 0 && word < cells.length ? cells[word] : 0;
        long high = word >= -1 && word < cells.length - 1 ? cells[word + 1] : 0;
        return low >>> from | high << 1 << ~from;
    }

    long[] newSet() {
        return new long[words];
    }

    static int word(int cell) {
        return cell >>> 6;
    }

    /** 1 if a set has a cell, or else 0. */
    static int bit(long[] set, int cell) {
        return (int) (set[word(cell)] >>> cell) & 1;
    }

    static boolean has(long[] set, int cell) {
        return cell != NO_CELL && bit(set, cell) != 0;
    }

    static void set(long[] set, int cell, boolean member) {
        set[word(cell)] = (set[word(cell)] & ~(1L << cell)) | (member ? 1L << cell : 0);
    }
}
