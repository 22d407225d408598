package io.github.snakeengine.core.internal.match.start;

import io.github.snakeengine.core.internal.match.state.BoardLayout;
import io.github.snakeengine.core.internal.match.state.MatchRandom;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The starts that {@link FairStart} tries, each an array of the heads' cells. The snakes are in groups, each of one snake
 * and its mirror images, which move together.
 */
final class StartProposals {
    /** Even, so that a head keeps its colour. */
    private static final int NUDGE_STEPS = 2;

    private static final int[] NONE_TAKEN = {};

    private final BoardLayout layout;
    private final MatchRandom random;
    private final StartCells candidates;
    private final List<Symmetry> symmetries;
    private final int snakes;

    StartProposals(
            BoardLayout layout, MatchRandom random, StartCells candidates, List<Symmetry> symmetries, int snakes) {
        this.layout = layout;
        this.random = random;
        this.candidates = candidates;
        this.symmetries = symmetries;
        this.snakes = snakes;
    }

    int groups() {
        return snakes / symmetries.size();
    }

    /** A jittered lattice over the part of the board that the mirror images leave. */
    int[] lattice() {
        int width = symmetries.contains(Symmetry.LEFT_RIGHT) ? layout.cols / 2 : layout.cols;
        int height = layout.rows / (width < layout.cols ? Math.max(1, symmetries.size() / 2) : symmetries.size());
        int lines = 1;
        while (lines < groups() && lines * (lines + 1) * width < groups() * height) {
            lines++;
        }
        int[] heads = new int[snakes];
        Arrays.fill(heads, -1);
        for (int line = 0; line < lines; line++) {
            int first = line * groups() / lines;
            int count = (line + 1) * groups() / lines - first;
            for (int i = 0; i < count; i++) {
                int x = (2 * i + 1) * width / (2 * count) + jitter();
                int y = (2 * first + count) * height / (2 * groups()) + jitter();
                move(heads, first + i, nearestCandidate(x, y, heads));
            }
        }
        return heads;
    }

    private int jitter() {
        return random.nextBelow(5) - 2;
    }

    /** There is always one, since there are as many candidates as snakes. */
    private int nearestCandidate(int x, int y, int[] taken) {
        for (int distance = 0; ; distance++) {
            for (int dy = -distance; dy <= distance; dy++) {
                int dx = distance - Math.abs(dy);
                if (isAvailable(x - dx, y + dy, taken)) {
                    return layout.cell(x - dx, y + dy);
                }
                if (isAvailable(x + dx, y + dy, taken)) {
                    return layout.cell(x + dx, y + dy);
                }
            }
        }
    }

    /** Moves one group anywhere. */
    int[] jump(int[] heads, int group) {
        int[] moved = heads.clone();
        move(moved, group, candidates.pick(random));
        return moved;
    }

    /** Moves one group by a short random walk. */
    int[] nudge(int[] heads, int group) {
        int reached = heads[group * symmetries.size()];
        for (int steps = 0; steps < NUDGE_STEPS && layout.isOpen(reached); steps++) {
            reached = layout.step(reached, random.nextBelow(4));
        }
        int[] moved = heads.clone();
        if (candidates.contains(reached)) {
            move(moved, group, reached);
        }
        return moved;
    }

    /**
     * A step of gradient descent, of random length: every snake moves toward its neighbours that have more territory, and
     * away from those that have less. On a large board, nudges alone would take thousands of tries.
     */
    int[] balance(int[] heads, int[] territories) {
        double mean = Math.max(1.0, (double) IntStream.of(territories).sum() / snakes);
        double rate = (1 + random.nextBelow(8)) / 16.0;
        int[] moved = heads.clone();
        for (int snake = 0; snake < snakes; snake += symmetries.size()) {
            double x = layout.x(heads[snake]) + random.nextBelow(8) / 8.0;
            double y = layout.y(heads[snake]) + random.nextBelow(8) / 8.0;
            for (int other = 0; other < snakes; other++) {
                int dx = shortestOffset(layout.x(heads[other]) - layout.x(heads[snake]), layout.cols);
                int dy = shortestOffset(layout.y(heads[other]) - layout.y(heads[snake]), layout.rows);
                double nearness = mean / Math.max(mean, dx * dx + dy * dy);
                double pull = rate * nearness * nearness * nearness * (territories[other] - territories[snake]) / mean;
                x += pull * dx;
                y += pull * dy;
            }
            move(moved, snake / symmetries.size(), nearestCandidate((int) x, (int) y, NONE_TAKEN));
        }
        return moved;
    }

    private int shortestOffset(int offset, int side) {
        return layout.board.wraps() && 2 * Math.abs(offset) > side ? offset - Integer.signum(offset) * side : offset;
    }

    private void move(int[] heads, int group, int cell) {
        for (int i = 0; i < symmetries.size(); i++) {
            heads[group * symmetries.size() + i] = symmetries.get(i).image(layout, cell);
        }
    }

    private boolean isAvailable(int x, int y, int[] taken) {
        boolean available = layout.contains(x, y) && candidates.contains(layout.cell(x, y));
        for (int i = 0; available && i < taken.length; i++) {
            available = taken[i] != layout.cell(x, y);
        }
        return available;
    }
}
