package io.github.snakeengine.core.internal.match.territory;

import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.match.state.BoardLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * The layout of a bitboard whose words hold whole rows, dealt out in turn, with a spare bit after each. So a vertical
 * step leads to the same bit of the next word, and a horizontal step is a shift that needs no mask.
 *
 * <pre>
 *   word 0   row 0 | row 3 | row 6
 *   word 1   row 1 | row 4 | row 7
 *   word 2   row 2 | row 5
 * </pre>
 */
final class RowBitboard {
    final int words;
    /** The bits from one row of a word to the next. */
    final int pitch;
    /** The cells of the first column in any word, if the board wraps; or else none. */
    final long wrappingColumn;
    /** The steps through a portal, and across the top and bottom edges. */
    final Jump[] jumps;

    private final BoardLayout layout;
    private final RowReader reader;

    /** Rotating one word to the left, and masking it, gives cells that a step reaches in another. */
    record Jump(int fromWord, int toWord, int rotation, long mask) {}

    RowBitboard(BoardLayout layout) {
        this.layout = layout;
        pitch = layout.cols + 1;
        int rowsPerWord = Long.SIZE / pitch;
        // With two words or more, no shift by the pitch brings a row into its own word.
        words = Math.max(2, (layout.rows + rowsPerWord - 1) / rowsPerWord);
        reader = new RowReader(layout);
        List<Jump> all = new ArrayList<>();
        long column = 0;
        if (layout.board.wraps()) {
            for (int row = 0; row < rowsPerWord; row++) {
                column |= 1L << (row * pitch);
            }
            all.add(jump(new Cell(0, 0), new Cell(0, layout.rows - 1), layout.cols));
            all.add(jump(new Cell(0, layout.rows - 1), new Cell(0, 0), layout.cols));
        }
        CellGrid grid = layout.board.grid;
        int[] steps = grid.portalSteps();
        for (int i = 0; i < steps.length; i += 2) {
            all.add(jump(grid.unpack(steps[i]), grid.unpack(steps[i + 1]), 1));
        }
        wrappingColumn = column;
        jumps = all.toArray(new Jump[0]);
    }

    static boolean supports(BoardLayout layout) {
        return layout.cols < Long.SIZE - 1;
    }

    private Jump jump(Cell from, Cell to, int width) {
        return new Jump(word(from), word(to), shift(to) - shift(from), ((1L << width) - 1) << shift(to));
    }

    int word(Cell cell) {
        return cell.y() % words;
    }

    int shift(Cell cell) {
        return cell.y() / words * pitch + cell.x();
    }

    /** Converts a set of cells from the numbering of the {@link BoardLayout}. */
    void convert(long[] cells, long[] into) {
        reader.load(cells);
        for (int word = 0; word < words; word++) {
            long rows = 0;
            for (int y = word, shift = 0; y < layout.rows; y += words, shift += pitch) {
                rows |= reader.read(0, y, layout.cols) << shift;
            }
            into[word] = rows;
        }
    }
}
