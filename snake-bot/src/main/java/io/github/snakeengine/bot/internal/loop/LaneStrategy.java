package io.github.snakeengine.bot.internal.loop;

import io.github.snakeengine.bot.internal.path.ShortestPath;
import io.github.snakeengine.bot.internal.path.TailChaser;
import io.github.snakeengine.bot.internal.play.CellIndex;
import io.github.snakeengine.bot.internal.play.News;
import io.github.snakeengine.bot.internal.play.PlanningStrategy;
import io.github.snakeengine.bot.strategy.Plan;
import io.github.snakeengine.bot.strategy.Strategy;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import org.jspecify.annotations.Nullable;

/**
 * A strategy that drives on the lanes, and what it does when a player or a host has put it off them. No promise covers
 * those moves: it keeps its tail within reach while it steers back, and while the host has changed the walls it plays as safe-bfs.
 */
public abstract class LaneStrategy extends PlanningStrategy {
    protected final Lanes lanes;
    protected final Twins twins;
    protected final LaneSnake body;

    private final TailChaser chaser;
    private @Nullable Strategy amongWalls;

    protected LaneStrategy(Rules rules, Lanes lanes) {
        super(rules, lanes.grid());
        this.lanes = lanes;
        twins = lanes.twins();
        body = new LaneSnake(lanes);
        chaser = new TailChaser(grid);
    }

    /** The place to enter next, or {@link CellIndex#NONE} if no safe way is known. */
    protected abstract int nextPlace(Game game, News news);

    /** Describes the plan behind the place that was just chosen. */
    protected abstract Plan sketchOnLanes(Game game);

    /** Forgets a plan that the snake is not going to follow. */
    protected abstract void dropPlan();

    @Override
    protected final Direction decide(Game game, News news) {
        if (wallsHaveChanged()) {
            return amongWalls(game).choose(game);
        }
        int place = nextPlace(game, news);
        if (place != CellIndex.NONE) {
            Direction move = grid.direction(grid.head(game), twins.cell(game, place));
            // Growth that the host has added can outlast the room ahead.
            if (!game.isFatal(move)) {
                return move;
            }
        }
        dropPlan();
        return steerBack(game);
    }

    @Override
    protected final Plan sketch(Game game) {
        return wallsHaveChanged() ? amongWalls(game).plan(game) : sketchOnLanes(game);
    }

    protected final Plan drawn(Game game, Loop loop, int[] path) {
        return new Plan(twins.cellsToDraw(game, loop.places(), true), twins.cellsToDraw(game, path, false));
    }

    protected final int head(Game game) {
        return twins.place(grid.head(game));
    }

    /** Follows the loop along the safe part of the snake where it can, so that the unsafe part drops off the tail. */
    private Direction steerBack(Game game) {
        body.read(game);
        int head = grid.head(game);
        int neck = grid.neighbor(head, game.heading().opposite());
        int[] places = {
            Loop.along(lanes, body, 0).next(body.head()),
            lanes.next(body.head(), Lanes.STAY),
            lanes.next(body.head(), Lanes.LEAVE)
        };
        for (int place : places) {
            int cell = place == CellIndex.NONE ? neck : twins.cell(game, place);
            if (cell != neck && chaser.keepsTail(game, cell)) {
                return grid.direction(head, cell);
            }
        }
        return chaser.chase(game);
    }

    private Strategy amongWalls(Game game) {
        if (amongWalls == null) {
            amongWalls = ShortestPath.careful(game.rules());
        }
        return amongWalls;
    }
}
