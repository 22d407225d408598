package io.github.snakeengine.core.internal.grid.play;

import io.github.snakeengine.core.Cause;
import io.github.snakeengine.core.Step;
import io.github.snakeengine.core.internal.grid.Seed;
import io.github.snakeengine.core.internal.grid.Steering;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.grid.play.EventLog.Kind;

/**
 * The order of things in a tick.
 *
 * <p>{@link #tick} is the rule. But most ticks are <i>calm</i>: each is a move, no growth is owed, and neither a bug nor
 * hunger can fall due. Until that ends, {@link #calmTick} has only to ask whether the cell ahead is empty.
 */
final class GameReferee {
    private final GameState state;
    private final Position position;
    private final EventLog log;
    private final Journal journal;
    private final Placer placer;

    GameReferee(GameState state, EventLog log, Journal journal) {
        this.state = state;
        this.position = state.position;
        this.log = log;
        this.journal = journal;
        this.placer = new Placer(state, log);
    }

    void start(int[] snake, Seed seed) {
        state.reset(snake, seed);
        placer.placeFirstFoods();
    }

    /** Plays a tick before {@link GameState#calmUntil}. */
    Step calmTick() {
        int target = steer();
        state.ticks++;
        if (position.isFatal(target) || target == position.foods.oldest()) {
            state.endCalm();
            log.clear();
            return moveOnto(target);
        }
        state.moves++;
        log.onlyMoved(position.slide(state.steering.headingCode(), target));
        return Steps.MOVED;
    }

    Step tick() {
        if (state.isFinished()) {
            return Steps.NOTHING;
        }
        if (++state.ticks == state.bug.goneAt) {
            placer.removeBug();
        }
        Step step = state.tempo.isMoveDue() ? moveOnto(steer()) : Steps.NOTHING;
        if (state.ticks == state.starvesAt && !state.isFinished()) {
            return finish(Cause.STARVED, step);
        }
        return step;
    }

    /** Works out how long the ticks to come will be calm. */
    void lookAhead() {
        if (state.tempo.interval() == 1
                && !state.isFinished()
                && position.growing() == 0
                && position.foods.count() <= 1
                && !state.bug.isPresent()) {
            state.calmUntil = state.starvesAt - 1;
        }
    }

    /** Ends the game, and returns the tick's step with the cause in it. */
    Step finish(Cause cause, Step soFar) {
        state.cause = cause;
        state.endCalm();
        state.steering.face(state.steering.heading());
        log.add(Kind.FINISHED);
        return Steps.ending(soFar, cause);
    }

    /** Takes a turn if one waits, and returns the cell ahead. */
    private int steer() {
        Steering steering = state.steering;
        if (steering.hasTurn()) {
            int before = steering.headingCode();
            steering.takeTurn();
            journal.turned(state.moves, before, steering.headingCode());
        }
        return position.grid.step(position.body.head(), steering.headingCode());
    }

    private Step moveOnto(int target) {
        if (position.isFatal(target)) {
            return finish(position.causeOfCrash(target), Steps.NOTHING);
        }
        state.moves++;
        boolean eats = position.foods.contains(target);
        int vacated = position.advance(state.steering.headingCode(), target, eats);
        log.add(Kind.MOVED, vacated);
        if (eats) {
            eatFood(target);
        } else if (target == state.bug.cell) {
            eatBug();
        }
        Step step = Steps.moving(eats, vacated == CellGrid.NONE);
        if (position.freeCount() > 0) {
            return step;
        }
        state.score += state.rules.fullBoardBonus();
        return finish(Cause.FULL, step);
    }

    private void eatFood(int cell) {
        position.foods.remove(cell);
        int points = state.rules.foodScore() + state.rules.speedBonus() * state.tempo.speedUps;
        state.score += points;
        state.eaten++;
        state.setLastMealTick(state.ticks);
        log.add(Kind.ATE, cell, points);
        if (state.tempo.speedUpIfDue(state.score, state.eaten)) {
            log.add(Kind.SPEED_CHANGED);
        }
        placer.replaceFood();
        if (state.bug.isDueAfter(state.eaten)) {
            placer.placeBug();
        }
    }

    private void eatBug() {
        int points = state.bug.worth(state.ticks);
        state.score += points;
        log.add(Kind.BONUS_EATEN, state.bug.cell, points);
        state.bug.remove();
    }
}
