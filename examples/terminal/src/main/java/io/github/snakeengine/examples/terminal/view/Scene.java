package io.github.snakeengine.examples.terminal.view;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;

/** What is on the board in one frame: all that a skin needs to know. */
public final class Scene {
    /** A snake that plays alone, head first. */
    public record Snake(List<Segment> segments, boolean dead) {
        Segment head() {
            return segments.get(0);
        }
    }

    private final Board board;
    private final Thing[][] things;
    private final List<Snake> snakes = new ArrayList<>();
    private final List<Rival> rivals = new ArrayList<>();

    /** {@code ground} gives what lies on each cell, from its column and row. */
    public Scene(Board board, BiFunction<Integer, Integer, Thing> ground) {
        this.board = board;
        this.things = new Thing[board.rows()][board.cols()];
        for (int y = 0; y < board.rows(); y++) {
            for (int x = 0; x < board.cols(); x++) {
                things[y][x] = ground.apply(x, y);
            }
        }
    }

    public void put(Cell cell, Thing thing) {
        things[cell.y()][cell.x()] = thing;
    }

    public void add(Snake snake) {
        snakes.add(snake);
    }

    /** A later one is drawn over an earlier. */
    public void add(Rival rival) {
        rivals.add(rival);
    }

    Board board() {
        return board;
    }

    List<Snake> snakes() {
        return snakes;
    }

    Thing at(int x, int y) {
        return things[y][x];
    }

    /** Gives both ends of each portal, with its number from 0. */
    void forEachPortalEnd(ObjIntConsumer<Cell> action) {
        List<Board.Portal> portals = board.portals();
        for (int pair = 0; pair < portals.size(); pair++) {
            action.accept(portals.get(pair).a(), pair);
            action.accept(portals.get(pair).b(), pair);
        }
    }

    /** Gives each segment of each rival, with its place from the head, in the order that they are drawn. */
    void forEachRivalSegment(ObjIntConsumer<Rival> action) {
        for (Rival rival : rivals) {
            for (int segment = rival.cells().size() - 1; segment >= 0; segment--) {
                action.accept(rival, segment);
            }
        }
    }

    /** Each cell's two characters, by row and column. A lone snake is left to the skin. */
    String[][] marks(Look look) {
        String[][] marks = new String[board.rows()][board.cols()];
        for (int y = 0; y < board.rows(); y++) {
            for (int x = 0; x < board.cols(); x++) {
                marks[y][x] = at(x, y).mark(look);
            }
        }
        forEachPortalEnd((cell, pair) ->
                marks[cell.y()][cell.x()] = Integer.toString((pair + 1) % 10).repeat(2));
        forEachRivalSegment((rival, segment) -> {
            Cell cell = rival.cells().get(segment);
            marks[cell.y()][cell.x()] = rival.mark(segment, look);
        });
        return marks;
    }
}
