package io.github.snakeengine.core.internal.match.play;

import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import io.github.snakeengine.core.internal.match.state.BitLanes;
import io.github.snakeengine.core.internal.match.state.Layout;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.internal.match.state.PackedSnake;
import java.util.Arrays;

/** Surveys any board, wrapped or with portals, by a breadth-first search of its table of steps. */
final class Wavefront implements Survey {
    private final MatchState state;
    private final Layout layout;

    /** The passable cells that no earlier step has reached. */
    private final CellSet unseen;

    private final int[] queue;

    /** For each cell in the queue, a bit for each snake that reaches it first; 0 for every other cell. */
    private final int[] claims;

    private int size;

    Wavefront(MatchState state) {
        this.state = state;
        layout = state.layout;
        unseen = layout.newCellSet();
        queue = new int[layout.area];
        claims = new int[layout.area];
    }

    @Override
    public int room(int cell, int limit) {
        begin();
        unseen.remove(cell);
        queue[size++] = cell;
        for (int next = 0; next < size && size < limit; next++) {
            for (int code = 0; code < 4; code++) {
                int to = layout.step(queue[next], code);
                if (isUnseen(to)) {
                    unseen.remove(to);
                    queue[size++] = to;
                }
            }
        }
        return Math.min(size, limit);
    }

    @Override
    public void territory(int[] counts) {
        Arrays.fill(counts, 0, state.count, 0);
        begin();
        for (int left = state.alive; left != 0; left = BitLanes.rest(left)) {
            int lane = BitLanes.first(left);
            claimAround(PackedSnake.head(state.snake(lane)), 1 << BitLanes.snake(lane));
        }
        for (int from = 0, to = size; from < to; from = to, to = size) {
            for (int i = from; i < to; i++) {
                unseen.remove(queue[i]);
            }
            for (int i = from; i < to; i++) {
                int snakes = claims[queue[i]];
                claims[queue[i]] = 0;
                if (Integer.bitCount(snakes) == 1) {
                    counts[Integer.numberOfTrailingZeros(snakes)]++;
                }
                claimAround(queue[i], snakes);
            }
        }
    }

    private void claimAround(int cell, int snakes) {
        for (int code = 0; code < 4; code++) {
            int to = layout.step(cell, code);
            if (isUnseen(to)) {
                if (claims[to] == 0) {
                    queue[size++] = to;
                }
                claims[to] |= snakes;
            }
        }
    }

    private boolean isUnseen(int cell) {
        return cell < layout.area && unseen.contains(cell);
    }

    private void begin() {
        size = 0;
        for (int word = 0; word < layout.words; word++) {
            unseen.words[word] = state.freeBits(word);
        }
        for (int left = state.alive; left != 0; left = BitLanes.rest(left)) {
            long snake = state.snake(BitLanes.first(left));
            int word = CellSet.wordOf(PackedSnake.tail(snake));
            unseen.words[word] |= Survey.leavingTail(snake, word);
        }
    }
}
