package io.github.snakeengine.core.internal.grid.board;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Direction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlawsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "p../..e|''",
                "p.1x1./...xx.|''",
                "p.x./..xx|The cell at (3,0) is sealed off from the snake, and food may fall there.",
                "p.e./..x.|2 cells, the first at (3,0), are sealed off from the snake, and food may fall there.",
                ".px/..x|The snake starts at (1,0) facing a wall, and dies on its first move right unless it turns.",
                ".p/..|The snake starts at (1,0) facing the edge, and dies on its first move right unless it turns.",
                "p.xe/..xx|The exit at (3,0) cannot be reached."
            })
    void namesWhatIsWrongForASnakeHeadingRight(String map, String flaws) {
        GridBoard board = (GridBoard) Board.parse(map.replace('/', '\n'));
        assertEquals(flaws, String.join(" ", Flaws.of(board, board.start, Direction.RIGHT, board.exit)));
    }
}
