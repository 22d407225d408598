package io.github.snakeengine.bot.internal.play;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.bot.strategy.Plan;
import io.github.snakeengine.bot.strategy.Strategy;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.Status;

/** A strategy that keeps a plan. It decides once for each position, however often it is asked. */
public abstract class PlanningStrategy implements Strategy {
    protected final CellIndex grid;

    private final Tracker tracker;
    private Direction choice = Direction.UP;

    protected PlanningStrategy(Rules rules, CellIndex grid) {
        this.grid = grid;
        this.tracker = new Tracker(rules, grid.isWholeBoard() ? grid : CellIndex.of(rules.board()));
    }

    @Override
    public final Direction choose(Game game) {
        if (requireNonNull(game, "game").status() == Status.FINISHED) {
            return game.heading();
        }
        News news = tracker.look(game);
        if (news != News.NOTHING) {
            choice = decide(game, news);
            tracker.expect(game, choice);
        }
        return choice;
    }

    @Override
    public final Plan plan(Game game) {
        choose(game);
        return game.status() == Status.FINISHED ? Plan.NONE : sketch(game);
    }

    /** Chooses the move from a new position. */
    protected abstract Direction decide(Game game, News news);

    /** Describes the plan behind the move that was just decided. */
    protected abstract Plan sketch(Game game);

    /** Whether the host has raised or removed a wall. */
    protected final boolean wallsHaveChanged() {
        return tracker.sawOtherWalls();
    }
}
