package io.github.snakeengine.bot.internal.loop;

import io.github.snakeengine.bot.internal.play.CellIndex;
import io.github.snakeengine.bot.internal.play.News;
import io.github.snakeengine.bot.strategy.Plan;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Growth;
import io.github.snakeengine.core.Rules;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a fixed loop, and may skip ahead on it while the snake is short.
 *
 * <p>The snake stays in loop order: going round from the tail, one meets its cells from oldest to newest.
 *
 * <pre>
 *   ... T o o . . o H . . . s . . * . . . . g g g T ...     H may skip to a neighbour s that is
 *                                                           not past the food, nor in the gap g.
 * </pre>
 *
 * <p>So the next cell on the loop is free, or it is the tail. The tail holds no food, and with growth on the meal it
 * therefore leaves as the head arrives. A snake that never skips meets its tail only when the board is full.
 */
public final class LoopFollower extends LaneStrategy {
    private final Loop original;
    private final double skipsBelowLength;
    private final int gap;

    /** Absent while the snake is not in the order of a loop. */
    private @Nullable Loop loop;

    private int food;

    private LoopFollower(Rules rules, Lanes lanes, double cutOff, int gap) {
        super(rules, lanes);
        this.skipsBelowLength = cutOff * grid.area();
        this.gap = gap;
        original = loopFor(lanes, LaneSnake.atStart(lanes, rules));
    }

    public static LoopFollower cycle(Rules rules) {
        return new LoopFollower(rules, lanes(new Promise("cycle", rules)), 0, 0);
    }

    public static LoopFollower shortcuts(Rules rules, double cutOff, int gap) {
        Promise promise = new Promise("shortcuts", rules)
                .require(
                        rules.growth() == Growth.ON_MEAL,
                        "it needs growth on the meal, since a tail that stops a move later can be run into")
                .require(
                        rules.growthPerMeal() == 1,
                        "it needs growth of one cell a meal, since a tail that stops for longer can be run into")
                .growsOnlyByMeals();
        return new LoopFollower(rules, lanes(promise), cutOff, gap);
    }

    private static Lanes lanes(Promise promise) {
        // Food on a twin is passed by once if the tail is on the other.
        int laps = promise.area() % 2 == 0 ? 1 : 2;
        return promise.mayFastFor(laps * promise.area())
                .lanes((lanes, start) ->
                        promise.neverOwesGrowth() && loopFor(lanes, start).holdsInOrder(start));
    }

    /** The loop along a safe snake, and for any other the plain weave. */
    private static Loop loopFor(Lanes lanes, LaneSnake snake) {
        return Loop.along(lanes, snake, snake.debt() == 0 ? 0 : snake.headTime());
    }

    @Override
    protected int nextPlace(Game game, News news) {
        boolean lost = news == News.SURPRISE || loop == null;
        if (lost) {
            loop = loopInOrder(game);
        }
        if (loop == null) {
            return CellIndex.NONE;
        }
        if (lost || news == News.ATE) {
            food = loop.first(head(game), twins.places(game.foods()));
        }
        return step(game, loop);
    }

    @Override
    protected void dropPlan() {
        loop = null;
    }

    /** Plays on to the next meal on a copy. */
    @Override
    protected Plan sketchOnLanes(Game game) {
        if (loop == null) {
            return Plan.NONE;
        }
        IntStream.Builder path = IntStream.builder();
        Game copy = game.copy();
        copy.clearTurns();
        int place;
        do {
            place = step(copy, loop);
            path.add(place);
            copy.turn(grid.direction(grid.head(copy), twins.cell(copy, place)));
            copy.move();
        } while (place != food && head(copy) == place);
        return drawn(game, loop, path.build().toArray());
    }

    private @Nullable Loop loopInOrder(Game game) {
        body.read(game);
        if (original.holdsInOrder(body)) {
            return original;
        }
        return body.debt() == 0 ? Loop.along(lanes, body, 0) : null;
    }

    private int step(Game game, Loop loop) {
        int head = head(game);
        int best = loop.next(head);
        if (game.length() >= skipsBelowLength || game.growing() > 0 || !twins.isFree(game, food)) {
            return best;
        }
        int toTail = loop.distance(head, twins.place(grid.tail(game)));
        int furthest = Math.min(loop.distance(head, food), toTail - 1 - gap);
        for (Direction direction : CellIndex.DIRECTIONS) {
            int cell = grid.neighbor(grid.head(game), direction);
            if (cell != CellIndex.NONE && !twins.isTwin(cell)) {
                int skip = loop.distance(head, cell);
                if (skip <= furthest && skip > loop.distance(head, best)) {
                    best = cell;
                }
            }
        }
        return best;
    }
}
