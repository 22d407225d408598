package io.github.snakeengine.bot.strategy;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;

/**
 * A way to play. One instance serves one game at a time, on that game's thread, and may keep a plan.
 *
 * <p>Those of {@link Strategies} never change the game and never see the food to come. They give one answer for a
 * position however often they are asked, judging from the heading and not from waiting turns. They notice when the game
 * is not where they left it, after a reset, a rewind, a player's turn or an edit, and plan again.
 */
@FunctionalInterface
public interface Strategy {
    /** {@return the direction of the next move; on a finished game, any} It must not change the game. */
    Direction choose(Game game);

    /**
     * {@return what the strategy means to do from this position, for drawing} Asking changes none of its moves. By
     * default there is no plan.
     */
    default Plan plan(Game game) {
        return Plan.NONE;
    }
}
