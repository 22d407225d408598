package io.github.snakeengine.bot.internal.champion;

import io.github.snakeengine.bot.internal.loop.LaneSnake;
import io.github.snakeengine.bot.internal.loop.Lanes;

/**
 * The bounds of one search.
 *
 * @param earliest the move on which the meal is expected at the soonest
 * @param deadline the last move on which a path may eat
 * @param credit how many moves of debt a path may carry past its meal
 */
record SearchBounds(int earliest, int deadline, int credit) {
    /** The tail stands still on the move that eats, so a meal on move m leaves the time at m - 1. */
    int mostDebt(int mealMove) {
        return mealMove - 1 + credit;
    }

    int mostDebt() {
        return mostDebt(deadline);
    }

    /** A step against the lanes is a debt of the snake's whole length, which only a short snake can afford. */
    int ways(LaneSnake body) {
        return body.headTime() <= mostDebt() ? Lanes.WAYS : Lanes.EXITS;
    }
}
