package io.github.snakeengine.core.internal.match.start;

import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.internal.match.play.Luck;
import io.github.snakeengine.core.internal.match.state.Layout;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.internal.match.state.Placement;
import java.util.ArrayList;
import java.util.List;

/**
 * Battlesnake's start, on a board with no wall. Its odds are not the same upside down, so this class counts y upward,
 * as Battlesnake does, and turns it over as it places things.
 */
final class OfficialStart {
    private static final int SMALL_SIDE = 7;
    private static final int MEDIUM_SIDE = 11;
    private static final int FIXED_POINTS = 8;
    private static final int FED_ON_SMALL_BOARD = 4;

    private final MatchState state;
    private final Layout layout;
    private final Luck luck;
    private final int side;
    private final Cell centre;

    OfficialStart(MatchState state, Luck luck) {
        this.state = state;
        this.luck = luck;
        layout = state.layout;
        side = layout.cols == layout.rows ? layout.cols : 0;
        centre = new Cell((layout.cols - 1) / 2, (layout.rows - 1) / 2);
    }

    void place() {
        List<Cell> heads = heads();
        for (int snake = 0; snake < state.count; snake++) {
            Placement.newborn(state, snake, turnedOver(heads.get(snake)));
        }
        if (side < SMALL_SIDE) {
            luck.scatterFood(state.count);
            return;
        }
        if (side >= MEDIUM_SIDE || state.count <= FED_ON_SMALL_BOARD) {
            heads.subList(0, state.count).forEach(this::placeFoodBy);
        }
        if (isEmpty(centre)) {
            Placement.food(state, turnedOver(centre));
        }
    }

    private List<Cell> heads() {
        if (side >= SMALL_SIDE && state.count <= FIXED_POINTS) {
            return cornersAndSides();
        }
        if (side >= MEDIUM_SIDE) {
            return quadrants();
        }
        List<Cell> even = evenCells();
        int room = side > 0 && side < SMALL_SIDE ? Math.min(FIXED_POINTS, even.size()) : even.size();
        if (state.count > room) {
            throw new IllegalArgumentException("a board of " + layout.cols + " by " + layout.rows + " starts at most "
                    + room + " snakes, not " + state.count);
        }
        return draw(even, state.count);
    }

    private List<Cell> cornersAndSides() {
        int far = side - 2;
        int middle = centre.x();
        List<Cell> corners = draw(List.of(new Cell(1, 1), new Cell(1, far), new Cell(far, 1), new Cell(far, far)), 4);
        List<Cell> sides = draw(
                List.of(new Cell(1, middle), new Cell(middle, 1), new Cell(middle, far), new Cell(far, middle)), 4);
        boolean cornersFirst = luck.below(2) == 0;
        List<Cell> heads = new ArrayList<>(cornersFirst ? corners : sides);
        heads.addAll(cornersFirst ? sides : corners);
        return heads;
    }

    private List<Cell> quadrants() {
        int near = side / 2 / 3;
        int far = side / 2 - near;
        List<Cell> offered =
                List.of(new Cell(near, near), new Cell(far, near), new Cell(near, far), new Cell(far, far));
        List<List<Cell>> orders = List.of(draw(offered, 4), draw(offered, 4), draw(offered, 4), draw(offered, 4));
        int first = luck.below(4);
        List<Cell> heads = new ArrayList<>();
        for (int snake = 0; snake < state.count; snake++) {
            int quadrant = (first + snake) % 4;
            Cell cell = orders.get(quadrant).get(snake / 4);
            heads.add(new Cell(
                    quadrant % 2 == 0 ? cell.x() : side - 1 - cell.x(), quadrant < 2 ? cell.y() : side - 1 - cell.y()));
        }
        return heads;
    }

    private List<Cell> evenCells() {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < layout.rows; y++) {
            for (int x = y % 2; x < layout.cols; x += 2) {
                cells.add(new Cell(x, y));
            }
        }
        cells.remove(centre);
        return cells;
    }

    private void placeFoodBy(Cell head) {
        List<Cell> diagonals = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            Cell cell = new Cell(head.x() + 2 * (corner % 2) - 1, head.y() + 2 * (corner / 2) - 1);
            boolean outward = isBeyond(cell.x(), head.x(), centre.x()) || isBeyond(cell.y(), head.y(), centre.y());
            boolean boardCorner = cell.x() % (side - 1) == 0 && cell.y() % (side - 1) == 0;
            if (outward && !boardCorner && !cell.equals(centre) && isEmpty(cell)) {
                diagonals.add(cell);
            }
        }
        if (!diagonals.isEmpty()) {
            Placement.food(state, turnedOver(diagonals.get(luck.below(diagonals.size()))));
        }
    }

    private static boolean isBeyond(int food, int head, int centre) {
        return (food - head) * (head - centre) > 0;
    }

    private boolean isEmpty(Cell upward) {
        int cell = layout.checked(turnedOver(upward));
        return !state.isTaken(cell) && !state.hasFood(cell);
    }

    private Cell turnedOver(Cell cell) {
        return new Cell(cell.x(), layout.rows - 1 - cell.y());
    }

    /** So many different cells, in random order. */
    private List<Cell> draw(List<Cell> cells, int count) {
        List<Cell> left = new ArrayList<>(cells);
        List<Cell> drawn = new ArrayList<>();
        while (drawn.size() < count) {
            drawn.add(left.remove(luck.below(left.size())));
        }
        return drawn;
    }
}
