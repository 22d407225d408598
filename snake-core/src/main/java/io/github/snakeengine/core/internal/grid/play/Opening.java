package io.github.snakeengine.core.internal.grid.play;

import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.DefaultStart;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Pace;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.internal.grid.board.GridBoard;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.grid.geometry.CellList;
import java.util.Arrays;
import java.util.List;

/** Works out where the snake starts, and refuses rules whose choices do not fit together. */
public final class Opening {
    private static final List<Direction> MAP_HEADINGS =
            List.of(Direction.RIGHT, Direction.LEFT, Direction.DOWN, Direction.UP);

    private Opening() {}

    /** The starting cells, head first. */
    public static int[] snake(Rules rules) {
        if (rules.pace() instanceof Pace.Timed && rules.startSpeed().isPresent()) {
            throw new IllegalArgumentException(
                    "a start speed (" + rules.startSpeed().getAsInt()
                            + ") needs a pace in which each tick is a move, not " + rules.pace());
        }
        GridBoard board = (GridBoard) rules.board();
        List<Cell> cells = rules.start().isEmpty() ? layStraight(rules, board) : rules.start();
        int[] snake = new int[cells.size()];
        Arrays.setAll(snake, i -> packOpen(board, "the start", cells.get(i)));
        for (int i = 1; i < snake.length; i++) {
            link(board.grid, snake[i], snake[i - 1]);
        }
        if (snake.length == board.open.size()) {
            throw new IllegalArgumentException("the start, " + snake.length + " long, leaves no free cell for food");
        }
        rules.firstFood().ifPresent(food -> checkFirstFood(board, cells, food));
        return snake;
    }

    /** The step from one cell to the next. Where two lead there, on a wrapped side of 2, the one that does not wrap. */
    public static Direction link(CellGrid grid, int from, int to) {
        Direction found = null;
        for (Direction direction : MAP_HEADINGS) {
            if (grid.cell(grid.x(from) + direction.dx(), grid.y(from) + direction.dy()) == to) {
                return direction;
            }
            if (grid.step(from, direction) == to) {
                found = direction;
            }
        }
        if (found == null) {
            throw new IllegalArgumentException(
                    "the start's cells " + grid.unpack(to) + " and " + grid.unpack(from) + " are not adjacent");
        }
        return found;
    }

    private static List<Cell> layStraight(Rules rules, GridBoard board) {
        CellGrid grid = board.grid;
        int length = rules.startLength();
        if (board.start != CellGrid.NONE) {
            return straight(grid, board.start, headingOnMap(board, length), length);
        }
        boolean classic = rules.defaultStart() == DefaultStart.CLASSIC;
        int room = board.cols() - (classic ? grid.x(board.classicHead()) : 0);
        if (length > room) {
            throw new IllegalArgumentException("the start length is " + length + ", but on a board of " + board.cols()
                    + " columns it must be from 2 to " + room);
        }
        return classic
                ? straight(grid, board.classicHead(), Direction.LEFT, length)
                : straight(grid, grid.cell(length - 1, 0), Direction.RIGHT, length);
    }

    private static Direction headingOnMap(GridBoard board, int length) {
        return MAP_HEADINGS.stream()
                .filter(heading -> openRun(board, heading.opposite()) >= length - 1)
                .reduce((best, next) -> openRun(board, next) > openRun(board, best) ? next : best)
                .orElseThrow(
                        () -> new IllegalArgumentException("the start length is " + length + ", but the map's start "
                                + board.grid.unpack(board.start) + " has no straight room for a snake that long"));
    }

    private static int openRun(GridBoard board, Direction direction) {
        int run = 0;
        for (int cell = board.grid.step(board.start, direction);
                cell != board.start && board.open.contains(cell);
                cell = board.grid.step(cell, direction)) {
            run++;
        }
        return run;
    }

    private static List<Cell> straight(CellGrid grid, int head, Direction heading, int length) {
        int[] cells = new int[length];
        Arrays.setAll(cells, i -> i == 0 ? head : grid.step(cells[i - 1], heading.opposite()));
        return new CellList(grid, cells);
    }

    private static void checkFirstFood(GridBoard board, List<Cell> snake, Cell food) {
        packOpen(board, "the first food", food);
        if (snake.contains(food)) {
            throw new IllegalArgumentException("the first food at " + food + " is on the snake");
        }
    }

    private static int packOpen(GridBoard board, String what, Cell cell) {
        if (!board.grid.contains(cell.x(), cell.y())) {
            throw new IllegalArgumentException(
                    what + " at " + cell + " is off the " + board.cols() + "x" + board.rows() + " board");
        }
        if (board.isWall(cell.x(), cell.y())) {
            throw new IllegalArgumentException(what + " at " + cell + " is on a wall");
        }
        return board.grid.pack(cell);
    }
}
