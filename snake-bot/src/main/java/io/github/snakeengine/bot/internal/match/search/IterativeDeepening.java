package io.github.snakeengine.bot.internal.match.search;

import static io.github.snakeengine.bot.internal.match.evaluation.Evaluator.MAX_TICKS;
import static io.github.snakeengine.bot.internal.match.search.SearchStack.FORCED_RESULT;

import io.github.snakeengine.bot.internal.match.evaluation.Network;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Chooses a move by ever deeper {@link AlphaBeta} searches, until the budget is spent. If they prove that every move
 * loses, the rest of the budget goes to an {@link OpponentModelSearch}.
 */
public final class IterativeDeepening {
    /** How far the search for the best chance goes past the first depth not yet searched. Much deeper, every line is lost. */
    private static final int EXTRA_DEPTH = 1;

    private final SearchBudget budget;
    private final AlphaBeta alphaBeta;
    private final OpponentModelSearch opponentModel;
    private final BestMove best = new BestMove();

    private int score;

    public IterativeDeepening(MatchRules rules, Network network) {
        budget = new SearchBudget(rules.board().cols() * rules.board().rows());
        SearchStack stack = new SearchStack(rules, network);
        alphaBeta = new AlphaBeta(rules, stack, budget);
        opponentModel = new OpponentModelSearch(alphaBeta, stack, budget);
    }

    /** Chooses for a living snake in a match that is not finished. */
    public Direction choose(Match match, int snake, long positions, BooleanSupplier stop) {
        if (Integer.bitCount(match.safeMoves(snake)) <= 1 || Moves.rests(match, snake)) {
            return Moves.anySafe(match, snake);
        }
        return search(match, snake, positions, stop);
    }

    /** Searches even if there is no choice, for the {@link #score}. */
    public Direction search(Match match, int snake, long positions, BooleanSupplier stop) {
        budget.begin(positions);
        alphaBeta.beginMove(match, snake);
        best.set(alphaBeta.moveWithLargestArea());
        try {
            score = 0;
            int depth = 1;
            for (; depth <= MAX_TICKS && Math.abs(score) < FORCED_RESULT && !budget.isSpent(); depth++) {
                int found = alphaBeta.search(depth, best);
                score = budget.isSpent() ? score : found;
                best.publish();
                // On a busy machine the time can be up before the search starts. Depth 1 ignores that, to see a head-on
                // coming.
                budget.setStopCondition(stop);
            }
            // Alone, the latest death is the best chance.
            if (score <= -FORCED_RESULT && hasCompany(match, snake)) {
                chooseBestChance(match, snake, Math.min(MAX_TICKS, depth + EXTRA_DEPTH));
            }
            return Moves.direction(best.get());
        } finally {
            best.withdraw();
        }
    }

    private static boolean hasCompany(Match match, int snake) {
        for (int other = 0; other < match.snakeCount(); other++) {
            if (other != snake && match.isAlive(other)) {
                return true;
            }
        }
        return false;
    }

    private void chooseBestChance(Match match, int snake, int maxDepth) {
        for (int depth = 1; depth <= maxDepth && !budget.isSpent(); depth++) {
            int move = opponentModel.bestMove(match, snake, depth);
            if (!budget.isSpent()) {
                best.set(move);
            }
        }
    }

    /** Thread-safe. */
    public Optional<Direction> bestSoFar() {
        return best.published();
    }

    /** The score of the last position that was searched. */
    public int score() {
        return score;
    }
}
