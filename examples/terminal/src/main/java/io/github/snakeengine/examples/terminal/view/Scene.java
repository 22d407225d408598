package io.github.snakeengine.examples.terminal.view;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Segment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What is on the board in one frame: all that a skin needs to know. */
public final class Scene {
    /** A snake, head first. */
    public record Snake(List<Segment> segments, boolean dead) {
        Segment head() {
            return segments.get(0);
        }
    }

    private final Board board;
    private final Map<Cell, Thing> things = new HashMap<>();
    private final List<Snake> snakes = new ArrayList<>();

    public Scene(Board board) {
        this.board = board;
    }

    public void put(Cell cell, Thing thing) {
        things.put(cell, thing);
    }

    public void add(Snake snake) {
        snakes.add(snake);
    }

    Board board() {
        return board;
    }

    List<Snake> snakes() {
        return snakes;
    }

    Thing at(int x, int y) {
        return things.getOrDefault(new Cell(x, y), board.isWall(x, y) ? Thing.WALL : Thing.FLOOR);
    }

    /** Each cell's two characters, by row and column, before the snakes are drawn. */
    String[][] marks(Look look) {
        String[][] marks = new String[board.rows()][board.cols()];
        for (int y = 0; y < board.rows(); y++) {
            for (int x = 0; x < board.cols(); x++) {
                marks[y][x] = at(x, y).mark(look);
            }
        }
        return marks;
    }
}
