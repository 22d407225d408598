package io.github.snakeengine.core.internal.match.play;

import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import io.github.snakeengine.core.internal.match.state.BitLanes;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.internal.match.state.PackedSnake;

/** Measures the ground that snakes can reach. Walls and snakes block the way, but not a tail that is about to leave. */
public sealed interface Survey permits Checkerboard, Wavefront {
    /** The quickest survey of a state's board. */
    static Survey of(MatchState state) {
        return Checkerboard.fits(state.layout) ? new Checkerboard(state) : new Wavefront(state);
    }

    /** The cells that can be reached from one, itself included, or the limit if that is less. */
    int room(int cell, int limit);

    /** Gives each snake's count of the cells that it reaches before every other. */
    void territory(int[] counts);

    /** The cells of a word that do not block the way. */
    static long passable(MatchState state, int word) {
        long cells = state.freeBits(word);
        for (int left = state.alive; left != 0; left = BitLanes.rest(left)) {
            cells |= leavingTail(state.snake(BitLanes.first(left)), word);
        }
        return cells;
    }

    /** The bit of a snake's tail, if it lies in a word and the next tick frees it. */
    static long leavingTail(long snake, int word) {
        int tail = PackedSnake.tail(snake);
        int zeroIfSo = (CellSet.wordOf(tail) ^ word) | PackedSnake.stacked(snake);
        return (long) ((zeroIfSo - 1) >>> 31) << tail;
    }
}
