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

/** Takes the shortest free path to the food: always, or only when it leaves the tail within reach. */
public final class ShortestPath extends PlanningStrategy {
    private final PathFinder finder;
    private final Route route = new Route();

    /** Absent if the snake is reckless. */
    private final @Nullable TailChaser chaser;

    private ShortestPath(Rules rules, boolean careful) {
        super(rules, new CellIndex(rules.board()));
        finder = new PathFinder(grid);
        chaser = careful ? new TailChaser(grid) : null;
    }

    public static ShortestPath reckless(Rules rules) {
        return new ShortestPath(rules, false);
    }

    public static ShortestPath careful(Rules rules) {
        return new ShortestPath(rules, true);
    }

    @Override
    protected Direction decide(Game game, News news) {
        if (news == News.SURPRISE || route.isDone()) {
            int[] path = finder.toFood(game);
            if (path.length == 0 || (chaser != null && !chaser.keepsTail(game, path))) {
                route.clear();
                return chaser == null ? Bot.choose(game).orElseThrow() : chaser.chase(game);
            }
            route.begin(path);
        }
        return grid.direction(grid.head(game), route.take());
    }

    @Override
    protected Plan sketch(Game game) {
        return new Plan(List.of(), grid.cells(route.ahead()));
    }
}
