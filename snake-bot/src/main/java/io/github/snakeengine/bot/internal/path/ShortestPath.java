package io.github.snakeengine.bot.internal.path;

import io.github.snakeengine.bot.Bot;
import io.github.snakeengine.bot.internal.play.CellIndex;
import io.github.snakeengine.bot.internal.play.News;
import io.github.snakeengine.bot.internal.play.PlanningStrategy;
import io.github.snakeengine.bot.internal.play.Route;
import io.github.snakeengine.bot.strategy.Plan;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the shortest free path to an open exit or the food: always, or only as far as {@link Caution} allows. */
public final class ShortestPath extends PlanningStrategy {
    private final PathFinder finder;
    private final Route route = new Route();

    /** Absent if the snake is reckless. */
    private final @Nullable Caution caution;

    private ShortestPath(Rules rules, boolean careful) {
        super(rules, CellIndex.of(rules.board()));
        finder = new PathFinder(grid);
        caution = careful ? new Caution(rules, grid) : null;
    }

    public static ShortestPath reckless(Rules rules) {
        return new ShortestPath(rules, false);
    }

    public static ShortestPath careful(Rules rules) {
        return new ShortestPath(rules, true);
    }

    @Override
    protected Direction decide(Game game, News news) {
        boolean astray =
                news == News.SURPRISE || route.isDisturbed(game, grid) || (caution != null && caution.isSpoiled(game));
        if (astray || route.isDone()) {
            int[] path = finder.toTarget(game);
            route.begin(game, grid, caution == null ? path : caution.allowed(game, path, astray));
            if (route.isDone()) {
                return caution == null ? Bot.choose(game).orElseThrow() : caution.bideTime(game);
            }
        }
        return grid.direction(grid.head(game), route.take());
    }

    @Override
    protected Plan sketch(Game game) {
        return new Plan(List.of(), grid.cells(route.ahead()));
    }
}
