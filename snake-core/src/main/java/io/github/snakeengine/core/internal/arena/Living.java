package io.github.snakeengine.core.internal.arena;

import io.github.snakeengine.core.arena.Snake.State;
import io.github.snakeengine.core.internal.arena.terrain.Bands;
import io.github.snakeengine.core.internal.arena.terrain.Shape;
import java.util.function.ToIntFunction;

/** The snakes that are in the world. No outcome depends on their order, so they are kept in {@link Bands}. */
public final class Living {
    /** Keeps the compiler from dropping those reads. */
    int touched;

    private SnakeState[] snakes;
    private SnakeState[] sorted;
    private int count;
    private int bodiesReturned;
    private final Bands bands;
    private final ToIntFunction<SnakeState> position;

    Living(int limit, int extent) {
        snakes = new SnakeState[limit];
        sorted = new SnakeState[limit];
        bands = new Bands(extent);
        position = snake -> bands.keyOf(snake.headX, snake.headY);
    }

    public int count() {
        return count;
    }

    public SnakeState get(int place) {
        return snakes[place];
    }

    /** Changes whenever a body appears whole, and not head first. */
    public int bodiesReturned() {
        return bodiesReturned;
    }

    /** Fetches what moving a batch will need. */
    void warmEnds(int from) {
        int to = warmSnakes(from);
        for (int i = from; i < to; i++) {
            touched += snakes[i].body.touchEnds();
        }
    }

    /** Fetches what judging a batch will need. */
    void warmSurroundings(int from) {
        int to = warmSnakes(from);
        for (int i = from; i < to; i++) {
            touched += snakes[i].body.touchSurroundings();
        }
    }

    private int warmSnakes(int from) {
        int to = Math.min(from + Bands.BATCH, count);
        for (int i = from; i < to; i++) {
            touched += snakes[i].id + snakes[i].shield + snakes[i].body.points();
        }
        return to;
    }

    /** Puts a snake into the world, with its head where it already is. */
    public void enter(SnakeState snake, Shape shape) {
        snake.body.place(shape);
        bodiesReturned += shape.directions.length > 0 ? 1 : 0;
        snake.state = State.ALIVE;
        snake.place = count;
        snakes[count++] = snake;
    }

    /** Takes a snake out of the world, and gives its place to the last. */
    void exit(SnakeState snake) {
        snake.body.clear();
        snake.boosting = false;
        SnakeState last = snakes[--count];
        last.place = snake.place;
        snakes[last.place] = last;
    }

    void sortByPosition() {
        bands.sort(snakes, count, position, sorted);
        SnakeState[] spare = snakes;
        snakes = sorted;
        sorted = spare;
        for (int i = 0; i < count; i++) {
            snakes[i].place = i;
        }
    }
}
