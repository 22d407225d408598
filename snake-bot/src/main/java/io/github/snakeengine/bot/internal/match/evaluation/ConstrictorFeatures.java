package io.github.snakeengine.bot.internal.match.evaluation;

import static io.github.snakeengine.bot.internal.match.evaluation.BitboardLayout.has;

import io.github.snakeengine.core.match.Match;

/**
 * Measures the territory that each snake shares with no other. When tails never move, the snake that can fill more cells
 * wins. A plain count overrates corridors, since a snake can take only one at each fork, so adjacent pairs count too.
 * Finding the forks exactly, as articulation points, triples the cost of a position and wins no more games.
 */
final class ConstrictorFeatures {
    private final Position position;
    private final BitboardLayout layout;
    private final long[] territory;
    /** The other free cells. */
    private final long[] outside;

    // By living snake.
    private final int[] paths = new int[Match.MAX_SNAKES];
    private final int[] compactSizes = new int[Match.MAX_SNAKES];

    ConstrictorFeatures(Position position) {
        this.position = position;
        layout = position.layout;
        territory = layout.newSet();
        outside = layout.newSet();
    }

    void measure(int[][] bySeat) {
        for (int i = 0; i < position.living; i++) {
            SnakeTrack snake = position.snakes[i];
            findTerritory(i);
            paths[i] = longestAlternatingPath(snake.head);
            compactSizes[i] = paths[i] + layout.countMoves(territory, territory) / 4;
            int frontier = frontier(snake.head);
            Feature.FRONTIER.set(bySeat[snake.snake], frontier);
            Feature.ENCLOSED.set(bySeat[snake.snake], frontier == 0 ? 1 : 0);
        }
        for (int i = 0; i < position.living; i++) {
            int[] features = bySeat[position.snakes[i].snake];
            setLead(Feature.PATH_LEAD, features, paths, i);
            setLead(Feature.NARROW_PATH_LEAD, features, paths, i);
            setLead(Feature.COMPACT_LEAD, features, compactSizes, i);
        }
    }

    private void findTerritory(int index) {
        for (int word = 0; word < territory.length; word++) {
            long cells = position.snakes[index].region.cells[word];
            for (int i = 0; i < position.living; i++) {
                cells &= i == index ? -1 : ~position.snakes[i].region.cells[word];
            }
            territory[word] = cells;
            outside[word] = position.free[word] & ~cells;
        }
    }

    private int frontier(int head) {
        int moves = layout.countMoves(territory, outside);
        for (int move = 0; move < 4; move++) {
            moves += has(outside, layout.neighbor(head, move)) ? 1 : 0;
        }
        return moves;
    }

    private int longestAlternatingPath(int head) {
        int all = 0;
        int dark = 0;
        for (int word = 0; word < territory.length; word++) {
            all += Long.bitCount(territory[word]);
            dark += Long.bitCount(territory[word] & layout.dark[word]);
        }
        return layout.isBipartite ? all - layout.colorSurplus(head, all, dark) : all;
    }

    private void setLead(Feature feature, int[] features, int[] values, int index) {
        int best = 0;
        for (int i = 0; i < position.living; i++) {
            best = i == index ? best : Math.max(best, values[i]);
        }
        feature.set(features, Math.max(0, values[index] - best + feature.limit / 2));
    }
}
