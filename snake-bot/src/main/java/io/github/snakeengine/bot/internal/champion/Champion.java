package io.github.snakeengine.bot.internal.champion;

import io.github.snakeengine.bot.internal.champion.Planner.Meal;
import io.github.snakeengine.bot.internal.loop.LaneStrategy;
import io.github.snakeengine.bot.internal.loop.Lanes;
import io.github.snakeengine.bot.internal.loop.Loop;
import io.github.snakeengine.bot.internal.loop.Promise;
import io.github.snakeengine.bot.internal.play.CellIndex;
import io.github.snakeengine.bot.internal.play.News;
import io.github.snakeengine.bot.internal.play.Route;
import io.github.snakeengine.bot.strategy.Plan;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Fills the board in few moves, and cannot lose.
 *
 * <p>It drives on {@link Lanes}, where a test in constant time tells whether the snake lies on a loop through every
 * cell, or how long it will be in debt until it does: see {@code LaneSnake}. Between meals nothing is left to chance, so the
 * snake may run up any debt. The invariant is about meals alone: <b>after each, the snake is safe or holds an
 * {@link Escape}</b>. From such a position, the first of these that applies leads to another:
 *
 * <pre>
 *   the {@link Planner} finds a path  --&gt;  take it, and eat
 *   the snake is safe         --&gt;  follow its loop to the food
 *   it is in debt             --&gt;  take the escape, and so become safe
 * </pre>
 *
 * <p>The search and its weights decide only how fast the board is filled. With no search at all, it would still be.
 */
public class Champion extends LaneStrategy {
    /** Each path of the search carries a set of all cells, so its work grows with the square of the area. */
    public static final int MAX_CELLS = 128 * 128;

    private final EscapeFinder escapes;
    private final Planner planner;
    private final Route route = new Route();

    /** The way out of the debt that the route ends in. */
    private @Nullable Escape escape;

    /** Whether the route is the stem of that escape. */
    private boolean escaping;

    /** Whether someone else has left the snake where no safe way is known. */
    private boolean lost;

    public Champion(Rules rules) {
        this(rules, Weights::tuned);
    }

    public Champion(Rules rules, Weights weights) {
        this(rules, area -> weights);
    }

    private Champion(Rules rules, IntFunction<Weights> weightsForArea) {
        super(rules, lanes(rules));
        escapes = new EscapeFinder(lanes, body);
        planner = new Planner(lanes, body, escapes, weightsForArea.apply(grid.area()));
    }

    private static Lanes lanes(Rules rules) {
        Promise promise = new Promise("champion", rules);
        int area = promise.area();
        return promise.growsOnlyByMeals()
                .require(
                        area <= MAX_CELLS,
                        "the board has " + area + " cells, and it plans for " + MAX_CELLS + " at most")
                .mayFastFor(EscapeFinder.longestEscape(area) + area)
                .lanes((lanes, start) -> mayBorrow(rules) && new EscapeFinder(lanes, start).find(0) != null);
    }

    @Override
    protected int nextPlace(Game game, News news) {
        if (news == News.SURPRISE) {
            dropPlan();
            lost = false;
        }
        while (route.isDone()) {
            if (!planRoute(game)) {
                return CellIndex.NONE;
            }
        }
        return route.take();
    }

    @Override
    protected void dropPlan() {
        route.clear();
        escape = null;
        escaping = false;
    }

    /** The loop is the one along the snake as it will lie at the end of its path. */
    @Override
    protected Plan sketchOnLanes(Game game) {
        int[] path = route.ahead();
        body.read(game);
        for (int place : path) {
            body.push(place);
        }
        return drawn(game, Loop.along(lanes, body, Math.max(0, path.length - 1)), path);
    }

    private boolean planRoute(Game game) {
        int[] foods = twins.places(game.foods());
        if (escaping && escape != null) {
            int[] branch = escape.branchWithout(foods);
            dropPlan();
            route.begin(branch);
            return true;
        }
        body.read(game);
        // A search that has just failed is too dear to repeat on every move.
        lost &= body.debt() > 0;
        Meal meal = foods.length == 0 || lost ? null : search(game, foods);
        if (meal != null) {
            route.begin(meal.path());
            escape = meal.escape();
        } else if (body.debt() == 0) {
            route.begin(Loop.along(lanes, body, 0).path(body.head(), foods));
            escape = null;
        } else {
            escape = escape == null ? escapes.find(0) : escape;
            lost = escape == null;
            if (escape == null) {
                return false;
            }
            route.begin(escape.stem());
            escaping = true;
        }
        return true;
    }

    /** Tests make this give up, since the fallbacks are otherwise almost never needed. */
    @Nullable
    Meal search(Game game, int[] foods) {
        return planner.plan(foods, foods.length == 1 && mayBorrow(game.rules()));
    }

    /** An escape can dodge one food and no more, and its stem allows for one cell of growth a step. */
    private static boolean mayBorrow(Rules rules) {
        return rules.foodCount() == 1 && rules.growthPerMeal() == 1;
    }
}
