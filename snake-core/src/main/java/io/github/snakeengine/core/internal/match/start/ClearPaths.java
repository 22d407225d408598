package io.github.snakeengine.core.internal.match.start;

import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.internal.grid.geometry.Directions;
import io.github.snakeengine.core.internal.match.state.BoardLayout;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.internal.match.state.Placement;

/** Chooses headings and first foods for snakes whose cells are known, by the length of the clear path ahead of each. */
final class ClearPaths {
    /** The cells that a snake should be able to cross before its player must react. */
    static final int LENGTH = 4;

    private final BoardLayout layout;
    private final boolean choosesHeadings;

    /** Snakes head up or, with {@code choosesHeadings}, in the direction with the longest clear path. */
    ClearPaths(BoardLayout layout, boolean choosesHeadings) {
        this.layout = layout;
        this.choosesHeadings = choosesHeadings;
    }

    /** Starts each snake on a cell of its own, with its heading and its food. */
    void place(MatchState state, int[] heads) {
        int foodAhead = LENGTH - 1;
        for (int snake = 0; snake < state.snakeCount; snake++) {
            Placement.addStartingSnake(state, snake, layout.coordinates(heads[snake]));
            Placement.setHeading(state, snake, heading(heads, snake));
            foodAhead = Math.min(foodAhead, length(heads, snake, heading(heads, snake)));
        }
        for (int snake = 0; snake < state.snakeCount && foodAhead > 0; snake++) {
            state.addFood(ahead(heads[snake], heading(heads, snake), foodAhead));
        }
    }

    Direction heading(int[] heads, int snake) {
        Direction best = Direction.UP;
        int longest = length(heads, snake, best);
        for (int code = 0; choosesHeadings && code < 4 && longest < LENGTH; code++) {
            int clear = length(heads, snake, Directions.of(code));
            if (clear > longest) {
                best = Directions.of(code);
                longest = clear;
            }
        }
        return best;
    }

    /** The cells straight ahead that are open and nearer to this snake than to any other, up to {@link #LENGTH}. */
    int length(int[] heads, int snake, Direction direction) {
        int cell = heads[snake];
        for (int clear = 0; clear < LENGTH; clear++) {
            cell = layout.step(cell, Directions.code(direction));
            if (!layout.isOpen(cell) || cell == heads[snake]) {
                return clear;
            }
            for (int other = 0; other < heads.length; other++) {
                if (other != snake && distance(cell, heads[other]) <= clear + 1) {
                    return clear;
                }
            }
        }
        return LENGTH;
    }

    private int ahead(int cell, Direction direction, int steps) {
        return steps == 0 ? cell : ahead(layout.step(cell, Directions.code(direction)), direction, steps - 1);
    }

    int distance(int from, int to) {
        Cell a = layout.coordinates(from);
        Cell b = layout.coordinates(to);
        return layout.board.grid.distance(a.x(), a.y(), b.x(), b.y());
    }
}
