package io.github.snakeengine.bot;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.Status;
import java.util.List;
import java.util.Optional;

/**
 * A stateless bot for a {@link Game}, with two levels: 1 is greedy, and 2 adds a flood fill. It plays move for move as
 * Perl's Game::Snake::Bot does.
 *
 * <p>Level 1 takes the non-fatal move that is nearest the food. Level 2 first counts the cells that can be reached
 * after each move. It considers only moves that leave at least the snake's length or, if none does, the largest area.
 * Both levels avoid deadly items, know where portals lead, and take the shortest path to an exit once it is open. They
 * ignore other items, and what a mod would do about a move or a crash.
 *
 * <p>The bot is deterministic and never changes the game. It decides from the current heading, and ignores waiting
 * turns. A game is not thread-safe, so call the bot on the game's thread. {@code choose} and {@code room} allocate
 * nothing after warm-up, except to search for a path to an open exit.
 *
 * <p>Because it has no memory, it can circle for ever without eating. Give an unattended game {@link Rules#withHunger},
 * or use {@link io.github.snakeengine.bot.strategy.Strategies#floodFill()}, which plays the same moves but breaks out
 * of a stall.
 */
public final class Bot {
    private static final int GREEDY = 1;
    private static final int FLOOD_FILL = 2;

    private Bot() {}

    /** {@return the direction that level 2 chooses; empty if the game is finished} */
    public static Optional<Direction> choose(Game game) {
        return choose(game, FLOOD_FILL);
    }

    /**
     * {@return the direction that a level chooses} It is straight on if every move is fatal, and empty if the
     * game is finished.
     *
     * @param level one of {@link #levels()}
     * @throws IllegalArgumentException if there is no such level
     */
    public static Optional<Direction> choose(Game game, int level) {
        requireLevel(level);
        if (isFinished(game)) {
            return Optional.empty();
        }
        Optional<Direction> out = game.exit().isEmpty()
                ? Optional.empty()
                : ExitRoute.firstMove(game, game.exit().get());
        return out.isPresent() ? out : MoveChooser.of(game).choose(game, level == FLOOD_FILL);
    }

    /**
     * {@return the directions that are not fatal} Straight on comes first, then left and right or up and down. The list
     * is empty if the game is finished.
     */
    public static List<Direction> safe(Game game) {
        return isFinished(game) ? List.of() : MoveChooser.of(game).safeDirections(game);
    }

    /**
     * {@return the number of cells reachable after a move in a direction, by flood fill} It includes the cell entered,
     * and is 0 if the move is fatal.
     *
     * @see Game#reachable
     */
    public static int room(Game game, Direction direction) {
        return requireNonNull(game, "game").reachable(direction, Integer.MAX_VALUE);
    }

    /** {@return the levels, weakest first} */
    public static List<Integer> levels() {
        return List.of(GREEDY, FLOOD_FILL);
    }

    /** {@return a one-line description of level 2, the default} */
    public static String describe() {
        return describe(FLOOD_FILL);
    }

    /**
     * {@return a one-line description of a level}
     *
     * @param level one of {@link #levels()}
     * @throws IllegalArgumentException if there is no such level
     */
    public static String describe(int level) {
        requireLevel(level);
        return level == GREEDY
                ? "greedy: takes the safe move that is nearest the food"
                : "flood-fill: keeps to moves that leave room for the whole snake, then goes for the food";
    }

    private static boolean isFinished(Game game) {
        return requireNonNull(game, "game").status() == Status.FINISHED;
    }

    private static void requireLevel(int level) {
        if (level != GREEDY && level != FLOOD_FILL) {
            throw new IllegalArgumentException("level is " + level + ", but must be 1 or 2");
        }
    }
}
