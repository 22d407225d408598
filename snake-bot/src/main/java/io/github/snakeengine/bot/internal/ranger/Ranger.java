package io.github.snakeengine.bot.internal.ranger;

import io.github.snakeengine.bot.Bot;
import io.github.snakeengine.bot.internal.play.CellIndex;
import io.github.snakeengine.bot.internal.play.News;
import io.github.snakeengine.bot.internal.play.PlanningStrategy;
import io.github.snakeengine.bot.internal.play.Rehearsal;
import io.github.snakeengine.bot.internal.play.Route;
import io.github.snakeengine.bot.internal.ranger.Scout.Trip;
import io.github.snakeengine.bot.internal.safety.Lifeline;
import io.github.snakeengine.bot.strategy.Plan;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import java.util.List;

/**
 * Plays any board under any rules, for the goal or else for the score.
 *
 * <p>It plans a whole path at a time. The invariant is about where paths end: <b>there the snake holds a
 * {@link Lifeline}</b>, a way to go round for ever wherever the next food falls. From such a position, the first of
 * these that applies leads to another:
 *
 * <pre>
 *   for an errand of the {@link Agenda}, the {@link Scout} finds a path  --&gt;  take it
 *   it finds none                                        --&gt;  follow the lifeline a little, and look again
 * </pre>
 *
 * <p>So it would rather starve than crash. The search and its weights decide only how much it scores. They were tuned
 * on other seeds and maps than the benchmarks report.
 */
public final class Ranger extends PlanningStrategy {
    /** A failed search is tried again so many times while the snake goes its own length, or doubles its wait. */
    private static final int TRIES_A_LAP = 8;

    private final Lifeline lifeline;
    private final Flood flood;
    private final Compass compass;
    private final Scout scout;
    private final Rehearsal rehearsal;
    private final Route route = new Route();

    /** The moves since a search last found a path. */
    private int waited;

    public Ranger(Rules rules) {
        super(rules, CellIndex.of(rules.board()));
        lifeline = new Lifeline(grid);
        flood = new Flood(grid, lifeline.table(), lifeline.effort());
        compass = new Compass(grid, lifeline.table(), lifeline.pickups(), lifeline.effort());
        scout = new Scout(grid, lifeline, flood, compass);
        rehearsal = new Rehearsal(grid);
    }

    @Override
    protected Direction decide(Game game, News news) {
        if (news == News.SURPRISE || route.isDisturbed(game, grid) || lifeline.isSpoiled(game)) {
            route.clear();
            lifeline.letGo();
        }
        if (news == News.SURPRISE || news == News.ATE) {
            waited = 0;
        }
        if (route.isDone()) {
            route.begin(game, grid, nextPath(game));
        }
        return route.isDone() ? Bot.choose(game).orElseThrow() : grid.direction(grid.head(game), route.take());
    }

    @Override
    protected Plan sketch(Game game) {
        return new Plan(List.of(), grid.cells(route.ahead()));
    }

    /** It is empty if the snake has no way out, and finds none. */
    private int[] nextPath(Game game) {
        lifeline.read(game);
        for (Errand errand : new Agenda(game, grid, lifeline.table(), flood, compass).errands()) {
            Trip trip = scout.find(errand, path -> rehearsal.wins(game, path));
            if (trip != null) {
                lifeline.hold(trip.refuge());
                waited = 0;
                return trip.path();
            }
        }
        int[] way = lifeline.follow(2 + Math.min(grid.area(), Math.max(game.length(), waited)) / TRIES_A_LAP);
        waited += way.length;
        return way;
    }
}
