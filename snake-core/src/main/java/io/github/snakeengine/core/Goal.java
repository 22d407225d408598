package io.github.snakeengine.core;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.internal.Require;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What wins a game, as an immutable value. Give it to {@link Rules#withGoal}.
 *
 * <p>With no exit, the game ends as {@link Cause#WON} in the tick that meets the goal. With one, from {@link #thenExit}
 * or from the map, that tick opens the exit for good, and the head's arrival there wins.
 */
public final class Goal {
    /** What a goal counts. Later releases may add constants. */
    public enum Measure {
        /** {@link Game#eaten()}. */
        MEALS,
        /** {@link Game#score()}. */
        SCORE,
        /** {@link Game#length()}, without the growth that is owed. */
        LENGTH,
        /** {@link Game#ticks()}. */
        TICKS
    }

    private final Measure measure;
    private final long target;
    private final Optional<Cell> exit;

    private Goal(Measure measure, long target, Optional<Cell> exit) {
        this.measure = measure;
        this.target = Require.inRange("the goal", target, 0, Long.MAX_VALUE);
        this.exit = exit;
    }

    /**
     * {@return the goal of eating so many foods}
     *
     * @param count 0 or more; with 0, an exit is open from the start
     */
    public static Goal meals(int count) {
        return new Goal(Measure.MEALS, count, Optional.empty());
    }

    /**
     * {@return the goal of reaching a score}
     *
     * @param points 0 or more
     */
    public static Goal score(long points) {
        return new Goal(Measure.SCORE, points, Optional.empty());
    }

    /**
     * {@return the goal of growing to a length}
     *
     * @param cells 0 or more
     */
    public static Goal length(int cells) {
        return new Goal(Measure.LENGTH, cells, Optional.empty());
    }

    /**
     * {@return the goal of living through so many ticks}
     *
     * @param count 0 or more
     */
    public static Goal ticks(long count) {
        return new Goal(Measure.TICKS, count, Optional.empty());
    }

    /**
     * {@return this goal, after which the snake must reach a cell} The cell is a wall until the goal is met.
     *
     * @param cell open or a wall, such as a door in the border; it takes the place of the map's exit
     */
    public Goal thenExit(Cell cell) {
        return new Goal(measure, target, Optional.of(requireNonNull(cell, "cell")));
    }

    /** {@return what it counts} */
    public Measure measure() {
        return measure;
    }

    /** {@return the count that meets it} */
    public long target() {
        return target;
    }

    /** {@return the cell that {@link #thenExit} named} {@link Game#exit()} knows of a map's exit too. */
    public Optional<Cell> exit() {
        return exit;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Goal goal && measure == goal.measure && target == goal.target && exit.equals(goal.exit);
    }

    @Override
    public int hashCode() {
        return Objects.hash(measure.name(), target, exit);
    }

    @Override
    public String toString() {
        return "Goal[" + measure + " " + target
                + exit.map(cell -> ", then " + cell).orElse("") + "]";
    }
}
