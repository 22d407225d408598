package io.github.snakeengine.core.internal.grid.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.snakeengine.core.Board;
import org.junit.jupiter.api.Test;

class CellGridTest {
    @Test
    void dividingByMultiplyingIsExactAtBothEndsOfEveryRow() {
        for (int cols = Board.MIN_SIDE; cols <= Board.MAX_SIDE; cols++) {
            CellGrid grid = new CellGrid(cols, Board.MAX_SIDE, false);
            for (int y = -1; y <= grid.rows; y++) {
                assertEquals(y, grid.y(grid.cell(-1, y)));
                assertEquals(y, grid.y(grid.cell(cols, y)));
            }
        }
    }
}
