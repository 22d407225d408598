package io.github.snakeengine.bot.match;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.bot.internal.match.evaluation.FittedWeights;
import io.github.snakeengine.bot.internal.match.search.IterativeDeepening;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * A strong bot, which uses alpha-beta search with iterative deepening to look as far ahead as its budget allows. It
 * assumes that nearby rivals make the replies that are worst for it, unless every move loses to those. It scores positions by
 * territory, length, food, hazard and points. It plays under any mod, since its copies run it.
 * It does not see the other snakes' inputs or future food, and never changes the match. However small the budget,
 * it returns one of the {@link Match#safeMoves} if there is any.
 *
 * <p>Create one for each snake, and reuse it: its transposition table carries results from move to move. It takes 4.1
 * MiB plus up to 1 KiB for each cell of the board, and allocates nothing more while the number of snakes stays the
 * same. It is not thread-safe, except for {@link #bestSoFar}.
 */
public final class MatchSearch {
    private final MatchRules rules;
    private final IterativeDeepening search;

    private MatchSearch(MatchRules rules) {
        this.rules = rules;
        search = new IterativeDeepening(rules, FittedWeights.under(rules));
    }

    /** {@return a search for matches under these rules} */
    public static MatchSearch of(MatchRules rules) {
        return new MatchSearch(requireNonNull(rules, "rules"));
    }

    /**
     * {@return the move for a snake, to pass to {@link Match#steer}, within a budget of positions} It is deterministic:
     * the same sequence of calls gives the same moves on every machine. The move is the current heading if the snake is
     * eliminated or the match is finished.
     *
     * @param snake the snake's number, from 0
     * @param positions the most positions to visit, 0 or more
     * @throws IllegalArgumentException if the match has other rules or no such snake, or the budget is negative
     */
    public Direction choose(Match match, int snake, long positions) {
        if (positions < 0) {
            throw new IllegalArgumentException("positions is " + positions + ", but must be 0 or more");
        }
        return choose(match, snake, positions, () -> false);
    }

    /**
     * {@return the move for a snake, searching until {@code stop} returns true} Use this for a time limit. It returns
     * sooner if there is only one safe move or it finds a forced win, and may do so in a lost position.
     *
     * @param snake the snake's number, from 0
     * @param stop polled often on the calling thread, so it should be quick; it is first polled after the search has
     *     looked one tick ahead
     * @throws IllegalArgumentException if the match has other rules, or no such snake
     */
    public Direction choose(Match match, int snake, BooleanSupplier stop) {
        return choose(match, snake, Long.MAX_VALUE, requireNonNull(stop, "stop"));
    }

    /**
     * {@return the move that the running {@code choose} would return if it stopped now} This method is thread-safe, so
     * a server can answer in time even if the searching thread is delayed. It is empty while no search is running, and
     * until the search has looked one tick ahead.
     */
    public Optional<Direction> bestSoFar() {
        return search.bestSoFar();
    }

    private Direction choose(Match match, int snake, long positions, BooleanSupplier stop) {
        if (!requireNonNull(match, "match").rules().equals(rules)) {
            throw new IllegalArgumentException(
                    "the match has other rules or another board: " + match.rules() + ", against " + rules);
        }
        if (!match.isAlive(snake) || match.status() == Status.FINISHED) {
            return match.heading(snake);
        }
        return search.choose(match, snake, positions, stop);
    }
}
