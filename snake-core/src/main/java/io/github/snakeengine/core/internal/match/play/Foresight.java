package io.github.snakeengine.core.internal.match.play;

import static io.github.snakeengine.core.internal.match.state.PackedSnake.head;
import static io.github.snakeengine.core.internal.match.state.PackedSnake.length;
import static io.github.snakeengine.core.internal.match.state.PackedSnake.stacked;
import static io.github.snakeengine.core.internal.match.state.PackedSnake.tail;

import io.github.snakeengine.core.internal.grid.geometry.Directions;
import io.github.snakeengine.core.internal.match.state.MatchState;

/** Tells which moves are certain death, from the referee's own stages. */
final class Foresight {
    private static final int[] BITS = {
        Directions.of(0).bit(),
        Directions.of(1).bit(),
        Directions.of(2).bit(),
        Directions.of(3).bit()
    };

    private final MatchState state;
    private final MatchReferee referee;

    Foresight(MatchState state, MatchReferee referee) {
        this.state = state;
        this.referee = referee;
    }

    int safeMoves(int lane) {
        int safe = 0;
        for (int code = 0; code < 4; code++) {
            safe |= isFatal(lane, code) ? 0 : BITS[code];
        }
        return safe;
    }

    boolean isFatal(int lane, int directionCode) {
        long snake = state.snake(lane);
        int cell = state.layout.step(head(snake), directionCode);
        if (referee.wouldFall(snake, cell)) {
            return true;
        }
        if (state.isTakenBy(lane, cell)) {
            return !leaves(snake, cell);
        }
        return state.isTaken(cell) ? rivalBlocks(cell) : length(snake) == 1 && state.hasFood(cell);
    }

    private boolean rivalBlocks(int cell) {
        long rival = state.snake(state.owner(cell));
        return !leaves(rival, cell) && !mustFall(rival);
    }

    private static boolean leaves(long snake, int cell) {
        return cell == tail(snake) && stacked(snake) == 0;
    }

    /** Such a snake is gone before collisions are judged. */
    private boolean mustFall(long snake) {
        for (int code = 0; code < 4; code++) {
            if (!referee.wouldFall(snake, state.layout.step(head(snake), code))) {
                return false;
            }
        }
        return true;
    }
}
