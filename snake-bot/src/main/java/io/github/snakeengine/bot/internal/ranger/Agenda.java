package io.github.snakeengine.bot.internal.ranger;

import io.github.snakeengine.bot.internal.play.CellIndex;
import io.github.snakeengine.bot.internal.safety.TailClock;
import io.github.snakeengine.bot.internal.safety.Timetable;
import io.github.snakeengine.core.Bonus;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Goal;
import io.github.snakeengine.core.Item;
import io.github.snakeengine.core.PlacedItem;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What is worth going for in one position, best first: an open exit, the bug, an item that pays better than food for
 * the steps that it takes, food, and last an item that bars the way. With no goal, the score is the goal.
 */
final class Agenda {
    /** From this share of the board on, room is worth having. */
    private static final double CROWDED = 0.5;

    private final Game game;
    private final Rules rules;
    private final CellIndex grid;
    private final Timetable table;
    private final Flood flood;
    private final Compass compass;
    private final Goal.Measure measure;
    private final int[] foods;

    /** The moves until the snake starves, or more than any path takes. */
    private final int movesLeft;

    Agenda(Game game, CellIndex grid, Timetable table, Flood flood, Compass compass) {
        this.game = game;
        this.grid = grid;
        this.table = table;
        this.flood = flood;
        this.compass = compass;
        rules = game.rules();
        measure = rules.goal().map(Goal::measure).orElse(Goal.Measure.SCORE);
        foods = grid.indexes(game.foods());
        movesLeft = movesIn(game.hungerLeft().orElse(Integer.MAX_VALUE));
    }

    List<Errand> errands() {
        flood.spread(TailClock.at(0));
        List<Errand> errands = new ArrayList<>();
        Optional<int[]> exit = game.exit()
                .map(grid::index)
                .filter(cell -> grid.holds(game, cell, Tile.EXIT))
                .map(cell -> new int[] {cell});
        exit.ifPresent(cells -> errands.add(new Errand(cells, movesLeft, true, 0)));
        Optional<Bonus> bug = game.bonus().filter(any -> exit.isEmpty() && countsPoints());
        bug.ifPresent(bonus -> errands.add(sideTrip(grid.index(bonus.cell()), bonus.life())));
        Optional<PlacedItem> item = exit.isEmpty() ? bestItem() : Optional.empty();
        boolean itemFirst = item.isPresent() && rate(item.get()) > foodRate();
        item.filter(any -> itemFirst).ifPresent(best -> errands.add(sideTrip(best)));
        if (!mustSaveRoom()) {
            errands.add(new Errand(foods, movesLeft, bug.isPresent(), bugMovesAfterMeal()));
        }
        item.filter(any -> !itemFirst).ifPresent(best -> errands.add(sideTrip(best)));
        if (!game.items().isEmpty()) {
            int[] wanted = exit.orElse(
                    foods.length > 0 || errands.isEmpty()
                            ? foods
                            : errands.get(0).targets());
            errands.add(new Errand(compass.blockers(wanted), movesLeft, false, 0));
        }
        errands.removeIf(errand -> flood.stepsToNearest(errand.targets()) > errand.deadline());
        return errands;
    }

    private Errand sideTrip(PlacedItem item) {
        return sideTrip(grid.index(item.cell()), item.life().orElse(Integer.MAX_VALUE));
    }

    /** It must arrive before the thing goes, and leave half of what hunger allows for the next meal. */
    private Errand sideTrip(int cell, int life) {
        int reserve = foods.length == 0 ? 0 : movesIn(rules.hunger().orElse(0) / 2);
        return new Errand(new int[] {cell}, Math.min(movesIn(life - 1), movesLeft - reserve), true, 0);
    }

    private Optional<PlacedItem> bestItem() {
        PlacedItem best = null;
        for (PlacedItem item : game.items()) {
            boolean inTime =
                    flood.stepsTo(grid.index(item.cell())) <= sideTrip(item).deadline();
            if (inTime && rate(item) > (best == null ? 0 : rate(best))) {
                best = item;
            }
        }
        return Optional.ofNullable(best);
    }

    private double rate(PlacedItem item) {
        return worth(item.kind()) / flood.stepsTo(grid.index(item.cell()));
    }

    private double foodRate() {
        return foods.length == 0 ? 0 : mealWorth() / flood.stepsToNearest(foods);
    }

    /** In the goal's own units. Growth costs the meals that would have had its cells. */
    private double worth(Item kind) {
        if (measure == Goal.Measure.LENGTH) {
            return kind.growth();
        }
        boolean roomCounts = kind.growth() > 0 || table.fill() > CROWDED;
        double meals = roomCounts && foods.length > 0 ? (double) kind.growth() / Math.max(1, rules.growthPerMeal()) : 0;
        return (countsPoints() ? kind.score() : 0) - meals * mealWorth();
    }

    private double mealWorth() {
        if (measure == Goal.Measure.LENGTH) {
            return rules.growthPerMeal();
        }
        return countsPoints() ? rules.foodScore() : 1;
    }

    private boolean countsPoints() {
        return measure == Goal.Measure.SCORE || measure == Goal.Measure.TICKS;
    }

    /** A snake that has to outlast hunger eats as late as it dares, once it has some length. */
    private boolean mustSaveRoom() {
        return measure == Goal.Measure.TICKS
                && rules.hunger().isPresent()
                && table.fill() > CROWDED / 4
                && movesLeft / 2 > flood.stepsToNearest(foods) + table.span() / 2;
    }

    private int bugMovesAfterMeal() {
        return rules.bonus()
                .filter(rule -> countsPoints() && (game.eaten() + 1) % rule.everyMeals() == 0)
                .map(rule -> movesIn(rule.life() - 1))
                .orElse(0);
    }

    /** The moves that fall within so many ticks from now; no more than twice the board's cells. */
    private int movesIn(int ticks) {
        int interval = Math.max(1, (int) (game.ticksPerSecond() / game.speed() + 0.5));
        int moves = ticks < game.ticksUntilMove() ? 0 : 1 + (ticks - game.ticksUntilMove()) / interval;
        return Math.min(moves, 2 * grid.area());
    }
}
