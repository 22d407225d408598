package io.github.snakeengine.bot.internal.champion;

import static io.github.snakeengine.bot.internal.loop.Lanes.EXITS;

import io.github.snakeengine.bot.internal.loop.LaneSnake;
import io.github.snakeengine.bot.internal.loop.Lanes;
import io.github.snakeengine.bot.internal.play.CellIndex;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Looks for an {@link Escape}, depth first. One branch takes the exit that stays in its block whenever it can, and the
 * other the exit that leaves. They therefore hug opposite walls, and seldom want the same cell.
 */
final class EscapeFinder {
    private static final int LONGEST_STEM = 30;
    private static final int LONGEST_BRANCH = 150;

    /** An escape that is not found quickly is seldom found at all. */
    private static final int MOST_STEPS_TRIED = 2_000;

    private final Lanes lanes;
    private final LaneSnake body;
    private final int longestStem;
    private final int longestBranch;
    private final boolean[] taken;

    private int start;
    private int stemStart;
    private int stepsLeft;

    EscapeFinder(Lanes lanes, LaneSnake body) {
        this.lanes = lanes;
        this.body = body;
        int area = lanes.grid().area();
        longestStem = Math.min(LONGEST_STEM, area / 3);
        longestBranch = longestEscape(area) - longestStem;
        taken = new boolean[lanes.grid().size()];
    }

    /** The most moves that an escape takes on a board of so many cells. */
    static int longestEscape(int area) {
        return Math.min(LONGEST_STEM + LONGEST_BRANCH, area);
    }

    /** An escape for the snake at a time, or null. The body is left as it was. */
    @Nullable
    Escape find(int time) {
        start = time;
        stemStart = body.headTime();
        stepsLeft = MOST_STEPS_TRIED;
        return forkHereOrFurther();
    }

    private @Nullable Escape forkHereOrFurther() {
        Escape escape = null;
        for (int exit = 0; exit < EXITS && escape == null; exit++) {
            escape = fork(exit);
        }
        for (int exit = 0; exit < EXITS && escape == null && body.headTime() - stemStart < longestStem; exit++) {
            if (step(exit, start)) {
                escape = forkHereOrFurther();
                body.pop();
            }
        }
        return escape;
    }

    private @Nullable Escape fork(int firstExit) {
        int[] left = isOpen(1 - firstExit, start + 1) ? branch(firstExit) : null;
        if (left == null) {
            return null;
        }
        Arrays.stream(left).forEach(cell -> taken[cell] = true);
        int[] right = branch(1 - firstExit);
        Arrays.stream(left).forEach(cell -> taken[cell] = false);
        return right == null ? null : new Escape(body.pushedSince(stemStart), left, right);
    }

    private int @Nullable [] branch(int exit) {
        int fork = body.headTime();
        int[] cells = paysOff(exit, exit, start + 1) ? body.pushedSince(fork) : null;
        body.rewindTo(fork);
        return cells;
    }

    /** Whether a step by an exit begins a way out of debt. If so, the whole way is left pushed. */
    private boolean paysOff(int exit, int favorite, int time) {
        if (!step(exit, time)) {
            return false;
        }
        if (body.debt() <= time || paysOff(favorite, favorite, time + 1) || paysOff(1 - favorite, favorite, time + 1)) {
            return true;
        }
        body.pop();
        return false;
    }

    private boolean step(int exit, int time) {
        if (!isOpen(exit, time) || stepsLeft == 0) {
            return false;
        }
        stepsLeft--;
        body.push(lanes.next(body.head(), exit));
        return true;
    }

    private boolean isOpen(int exit, int time) {
        int cell = lanes.next(body.head(), exit);
        return cell != CellIndex.NONE
                && !taken[cell]
                && body.release(cell) <= time
                && Math.max(body.debt(), body.debtOf(body.head(), exit)) <= start + longestBranch;
    }
}
