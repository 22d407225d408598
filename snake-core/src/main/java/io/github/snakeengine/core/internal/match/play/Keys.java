package io.github.snakeengine.core.internal.match.play;

import io.github.snakeengine.core.Turn;
import io.github.snakeengine.core.internal.grid.geometry.Directions;
import io.github.snakeengine.core.internal.match.state.Lanes;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.internal.match.state.PackedSnake;

/** Every snake's queue of two moves. They are kept in {@link Lanes}, so that a tick takes them all in one step. */
final class Keys {
    private Keys() {}

    static void steer(MatchState state, int lane, int code) {
        state.moves = Lanes.with(state.moves, lane, code);
        state.waiting = Lanes.with(state.waiting, lane, 1);
    }

    static Turn turn(MatchState state, int lane, int code) {
        int judge = Lanes.get(state.moves, lane);
        boolean first = Lanes.get(state.waiting, lane) == 0;
        boolean neckless = first && PackedSnake.links(state.snake(lane)) == 0;
        if (code == judge) {
            return Turn.SAME_DIRECTION;
        }
        if (code == Directions.opposite(judge) && !neckless) {
            return Turn.REVERSE;
        }
        if (first) {
            steer(state, lane, code);
        } else {
            state.laterMoves = Lanes.with(state.laterMoves, lane, code);
            state.waiting = Lanes.with(state.waiting, lane, 2);
        }
        return Turn.ACCEPTED;
    }

    /** Returns this tick's moves, and brings forward those that wait behind them. */
    static int take(MatchState state) {
        int moves = state.moves;
        int withLater = state.waiting >>> 1 & Lanes.LOW_BITS;
        state.moves = moves ^ ((moves ^ state.laterMoves) & (3 * withLater));
        state.waiting = withLater;
        return moves;
    }
}
