package io.github.snakeengine.core.internal.grid.format;

import io.github.snakeengine.core.Cause;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Growth;
import io.github.snakeengine.core.Pace;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.internal.ByteReader;
import io.github.snakeengine.core.internal.grid.play.Bug;
import io.github.snakeengine.core.internal.grid.play.GameState;
import io.github.snakeengine.core.internal.grid.play.Position;
import io.github.snakeengine.core.internal.grid.play.Tempo;
import java.util.Arrays;

/**
 * Refuses a saved state whose parts contradict each other. It cannot prove that a game came there by play: only a
 * replay can.
 *
 * @param fresh the same game before its first tick
 */
record SaveAudit(ByteReader in, GameState state, GameState fresh) {

    void check() {
        checkEnding();
        checkClock();
        checkPicks();
        if (!state.edited) {
            checkUneditedPosition();
            checkUneditedScore();
        }
    }

    private boolean crashed() {
        return state.cause == Cause.WALL || state.cause == Cause.BODY;
    }

    private void checkEnding() {
        Position position = state.position;
        Direction heading = state.steering.heading();
        Direction lastMove = position.body.lastLink();
        if (crashed()) {
            int target = position.ahead(heading);
            in.check(
                    heading != lastMove.opposite()
                            && position.isFatal(target)
                            && position.causeOfCrash(target) == state.cause,
                    "it ended in a crash that is not there");
        } else {
            in.check(heading == lastMove, "the heading does not follow the body");
        }
        in.check(!state.isFinished() || state.steering.waiting().isEmpty(), "a turn waits in a finished game");
        in.check((state.cause == Cause.FULL) == (position.freeCount() == 0), "its free cells do not fit its status");

        long hungerLeft = state.hungerLeft();
        boolean mayEndOnLastTick = crashed() || state.cause == Cause.FULL;
        in.check(
                state.cause == Cause.STARVED ? hungerLeft == 0 : hungerLeft >= (mayEndOnLastTick ? 0 : 1),
                "its hunger does not fit its status");
    }

    private void checkClock() {
        Tempo tempo = state.tempo;
        in.check(
                state.rules.pace() instanceof Pace.Timed timed
                        ? tempo.speedUps == Tempo.speedUpsAfter(state.eaten, timed)
                        : tempo.speedUps <= state.eaten && tempo.mark >> tempo.speedUps >= fresh.tempo.mark,
                "its speed does not fit its meals");
        long tries = state.moves + (crashed() ? 1 : 0);
        long lastTryTick = state.ticks - (tempo.interval() - tempo.ticksUntilMove);
        in.check(
                lastTryTick >= tries * tempo.interval() && lastTryTick <= tries * fresh.tempo.interval(),
                "its ticks do not fit its moves");
    }

    private void checkPicks() {
        long replacements = state.chance.foodsPicked - fresh.chance.foodsPicked;
        int bugsDue =
                state.rules.bonus().map(rule -> state.eaten / rule.everyMeals()).orElse(0);
        in.check(replacements >= 0 && replacements <= state.eaten, "its food number does not fit its meals");
        in.check(
                state.chance.bugsPicked <= bugsDue && (state.chance.bugsPicked > 0 || !state.bug.isPresent()),
                "its bugs do not fit its meals");
    }

    private void checkUneditedPosition() {
        Position now = state.position;
        Position start = fresh.position;
        in.check(
                now.walls.areTheBoards() && state.chance.foodSeed.text.equals(fresh.chance.seed.text),
                "its walls or seed changed without an edit");
        in.check(
                now.growing() <= (state.rules.growth() == Growth.ON_MEAL ? 0 : 1)
                        && now.body.length() + now.growing() == start.body.length() + state.eaten,
                "its length does not fit its meals");
        in.check(
                now.foods.count()
                                == state.chance.foodsPicked
                                        + (state.rules.firstFood().isPresent() ? 1 : 0)
                                        - state.eaten
                        && (now.foods.count() > 0 || state.cause == Cause.FULL),
                "its foods do not fit its meals");
        in.check(
                state.moves > 0
                        || (Arrays.equals(now.body.toArray(), start.body.toArray())
                                && now.body.lastLink() == start.body.lastLink()
                                && now.foods.toList(now.grid).equals(start.foods.toList(now.grid))
                                && state.chance.generator.state() == fresh.chance.generator.state()),
                "it has made no move, but is not at its start");
    }

    private void checkUneditedScore() {
        Rules rules = state.rules;
        long least = (long) state.eaten * rules.foodScore() + (state.cause == Cause.FULL ? rules.fullBoardBonus() : 0);
        long mostFromSpeed = (long) state.eaten * rules.speedBonus() * state.tempo.speedUps;
        long mostFromBugs = state.chance.bugsPicked
                * rules.bonus().map(rule -> Bug.worth(rule, rule.life())).orElse(0);
        in.check(
                state.score >= least
                        && state.score <= least + mostFromSpeed + mostFromBugs
                        && state.tempo.mark <= Math.max(state.score, fresh.tempo.mark),
                "its score does not fit its meals");
    }
}
