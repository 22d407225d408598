package io.github.snakeengine.bot.internal.match.evaluation;

import static io.github.snakeengine.bot.internal.match.evaluation.BitboardLayout.word;

import io.github.snakeengine.core.match.Match;
import java.util.Arrays;

/** The position that is being evaluated, as bitboards. */
final class Position {
    final BitboardLayout layout;
    final Terrain terrain;

    /** The first {@link #living} are the living snakes, longest first. */
    final SnakeTrack[] snakes = new SnakeTrack[Match.MAX_SNAKES];

    int living;
    long[] food;
    /** The cells that are open, and that no snake is on. */
    final long[] free;

    private SnakeTrack[] seats = {};
    /** By ticks from the root. */
    private final long[][] foods;

    Position(BitboardLayout layout) {
        this.layout = layout;
        terrain = new Terrain(layout);
        foods = new long[Evaluator.MAX_TICKS + 1][layout.words];
        food = foods[0];
        free = layout.newSet();
    }

    void begin(Match root) {
        if (seats.length != root.snakeCount()) {
            seats = new SnakeTrack[root.snakeCount()];
            Arrays.setAll(seats, snake -> new SnakeTrack(layout, snake));
        }
        terrain.begin(root);
        loadSnakesAndFood(root, 0);
    }

    /** Reads the whole position, in which anything may have changed. */
    void reload(Match match, int ticks) {
        terrain.refresh(match);
        loadSnakesAndFood(match, ticks);
    }

    private void loadSnakesAndFood(Match match, int ticks) {
        food = foods[ticks];
        System.arraycopy(terrain.food, 0, food, 0, food.length);
        living = 0;
        for (SnakeTrack track : seats) {
            if (match.isAlive(track.snake)) {
                track.load(match, ticks);
                insert(track);
            }
        }
        findFreeCells();
    }

    /** Follows a tick in which every snake moved, from the last position with one tick fewer. */
    void advance(Match match, int ticks) {
        long[] before = foods[ticks - 1];
        food = foods[ticks];
        for (int word = 0; word < food.length; word++) {
            food[word] = before[word];
        }
        living = 0;
        for (SnakeTrack track : seats) {
            if (match.isAlive(track.snake)) {
                track.advance(match, ticks);
                food[word(track.head)] &= ~(1L << track.head);
                insert(track);
            }
        }
        findFreeCells();
    }

    private void insert(SnakeTrack track) {
        int at = living++;
        for (; at > 0 && snakes[at - 1].length < track.length; at--) {
            snakes[at] = snakes[at - 1];
        }
        snakes[at] = track;
    }

    private void findFreeCells() {
        for (int word = 0; word < free.length; word++) {
            long cells = terrain.open[word];
            for (int i = 0; i < living; i++) {
                cells &= ~snakes[i].body[word];
            }
            free[word] = cells;
        }
    }
}
