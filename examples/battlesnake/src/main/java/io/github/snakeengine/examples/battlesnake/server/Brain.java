package io.github.snakeengine.examples.battlesnake.server;

import io.github.snakeengine.bot.match.MatchBot;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import java.util.function.BooleanSupplier;

/** Chooses the moves of one snake in one game. It is never asked for two at once. */
@FunctionalInterface
public interface Brain {
    /**
     * {@return the move} If this throws or is late, {@link MatchBot}'s move is sent instead.
     *
     * @param match the living snakes, with y growing downward; it is the brain's own to change
     * @param you this snake's number, which falls when a snake before it is eliminated
     * @param timeIsUp true once the answer is due
     */
    Direction move(Match match, int you, BooleanSupplier timeIsUp);

    /** Makes the brain for a new game. */
    @FunctionalInterface
    interface Factory {
        Brain create(MatchRules rules);
    }
}
