package io.github.snakeengine.core.internal.match.play;

import static io.github.snakeengine.core.internal.match.state.PackedSnake.head;
import static io.github.snakeengine.core.internal.match.state.PackedSnake.length;

import io.github.snakeengine.core.internal.match.state.Fate;
import io.github.snakeengine.core.internal.match.state.Lanes;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.match.Elimination.Reason;

/**
 * Judges the heads that have just moved, all at once. Each tries to take its cell, and in most ticks all can. Only when
 * one cannot is there anybody to eliminate or to blame.
 */
final class Collisions {
    private static final long SURVIVES = -1;

    private final MatchState state;
    private final long[] verdicts;

    Collisions(MatchState state) {
        this.state = state;
        this.verdicts = new long[state.count];
    }

    void judge() {
        int blocked = 0;
        for (int left = state.alive; left != 0; left = Lanes.rest(left)) {
            int lane = Lanes.first(left);
            int head = head(state.snake(lane));
            if (state.isTaken(head)) {
                blocked |= 1 << lane;
            } else {
                state.take(lane, head);
            }
        }
        if (blocked != 0) {
            settle(blocked);
        }
    }

    /** Snakes that die in a collision still kill, so every verdict comes before any removal. */
    private void settle(int blocked) {
        int judged = state.alive;
        for (int left = judged; left != 0; left = Lanes.rest(left)) {
            verdicts[Lanes.snake(Lanes.first(left))] = verdict(Lanes.first(left), blocked);
        }
        for (int left = judged; left != 0; left = Lanes.rest(left)) {
            long verdict = verdicts[Lanes.snake(Lanes.first(left))];
            if (verdict != SURVIVES) {
                state.eliminate(Lanes.first(left), verdict);
            }
        }
        for (int left = blocked & state.alive; left != 0; left = Lanes.rest(left)) {
            state.take(Lanes.first(left), head(state.snake(Lanes.first(left))));
        }
    }

    private long verdict(int lane, int blocked) {
        int cell = head(state.snake(lane));
        int heads = 0;
        int bodies = 0;
        for (int left = state.alive; left != 0; left = Lanes.rest(left)) {
            int other = Lanes.first(left);
            boolean headHere = head(state.snake(other)) == cell;
            boolean tookItJustNow = headHere && !Lanes.has(blocked, other);
            heads |= headHere && other != lane ? 1 << other : 0;
            bodies |= state.isTakenBy(other, cell) && !tookItJustNow ? 1 << other : 0;
        }
        if (Lanes.has(bodies, lane)) {
            return Fate.of(Reason.OWN_BODY, lane, state.ticks);
        }
        if (bodies != 0) {
            return Fate.of(Reason.OTHER_BODY, longest(bodies), state.ticks);
        }
        if (heads != 0 && length(state.snake(longest(heads))) >= length(state.snake(lane))) {
            return Fate.of(Reason.HEAD_ON, longest(heads), state.ticks);
        }
        return SURVIVES;
    }

    /** The first of the longest. */
    private int longest(int snakes) {
        int best = Lanes.first(snakes);
        for (int left = Lanes.rest(snakes); left != 0; left = Lanes.rest(left)) {
            if (length(state.snake(Lanes.first(left))) > length(state.snake(best))) {
                best = Lanes.first(left);
            }
        }
        return best;
    }
}
