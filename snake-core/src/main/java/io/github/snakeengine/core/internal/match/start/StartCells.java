package io.github.snakeengine.core.internal.match.start;

import io.github.snakeengine.core.internal.match.state.BoardLayout;
import io.github.snakeengine.core.internal.match.state.MatchRandom;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The cells where a head may start. */
final class StartCells {
    private final int[] sorted;

    private StartCells(int[] sorted) {
        this.sorted = sorted;
    }

    /** A sorted region's cells of one colour, or all of them if neither colour has one for each snake. */
    static StartCells ofOneColour(BoardLayout layout, int[] region, int snakes, MatchRandom random) {
        int first = random.nextBelow(2);
        return new StartCells(IntStream.of(first, 1 - first)
                .mapToObj(colour -> IntStream.of(region)
                        .filter(cell -> layout.colour(cell) == colour)
                        .toArray())
                .filter(cells -> cells.length >= snakes)
                .findFirst()
                .orElse(region));
    }

    boolean contains(int cell) {
        return Arrays.binarySearch(sorted, cell) >= 0;
    }

    int pick(MatchRandom random) {
        return sorted[random.nextBelow(sorted.length)];
    }
}
