package io.github.snakeengine.bot.internal.match.search;

import static io.github.snakeengine.bot.internal.match.evaluation.Evaluator.DECISIVE;
import static io.github.snakeengine.bot.internal.match.search.SearchStack.FORCED_RESULT;
import static io.github.snakeengine.bot.internal.match.search.SearchStack.WIN;

import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;

/**
 * Paranoid minimax with alpha-beta pruning and principal variation search.
 *
 * <p>Snakes move simultaneously, but the search moves its own snake first and lets the rivals reply together, knowing
 * that move. So in a duel a score is a guaranteed minimum. With more rivals, {@link Ply#selectOpponents} limits their
 * replies.
 *
 * <p>After a position's first move, the others get a null-window search, and a full one only if they prove better. A
 * line whose static evaluation is far outside the window is searched one tick less deep.
 *
 * <p>Invariant: once the {@link SearchBudget} is spent, no returned score is used or stored.
 */
final class AlphaBeta {
    private static final int INFINITY = 2 * WIN;

    /** How far outside the window a static evaluation must be for the depth to be reduced. */
    private static final int REDUCTION_MARGIN = 35;
    /** The same under constrictor rules, where a wider margin wins more games. */
    private static final int CONSTRICTOR_REDUCTION_MARGIN = 120;

    private final TranspositionTable transpositions = new TranspositionTable();
    private final HistoryHeuristic history;
    private final SearchStack stack;
    private final SearchBudget budget;
    private final int reductionMargin;

    private int snake;
    /** Where the best move at the root goes. */
    private BestMove rootMove = new BestMove();

    AlphaBeta(MatchRules rules, SearchStack stack, SearchBudget budget) {
        history = new HistoryHeuristic(rules.board());
        reductionMargin = rules.isConstrictor() ? CONSTRICTOR_REDUCTION_MARGIN : REDUCTION_MARGIN;
        this.stack = stack;
        this.budget = budget;
    }

    /** Starts on a new position. */
    void beginMove(Match match, int snake) {
        history.age();
        begin(match, snake);
    }

    /** Takes the side of a living snake. */
    void begin(Match match, int snake) {
        this.snake = snake;
        stack.begin(match, snake);
    }

    /** Returns the root's score. It tries the best move so far first, and replaces it whenever another proves better. */
    int search(int depth, BestMove best) {
        rootMove = best;
        return maximize(0, depth, -INFINITY, INFINITY);
    }

    /** The exact score of one move at the root. */
    int scoreOfMove(int move, int depth) {
        Ply root = stack.ply(0);
        root.selectOpponents(snake, depth);
        root.reply = Moves.NONE;
        root.match.steer(snake, Moves.direction(move));
        return minimize(0, 0, depth, -INFINITY, INFINITY);
    }

    /** The exact score of the moves that are steered at the root. */
    int scoreOfTick(int depth) {
        return afterTick(0, depth - 1, -INFINITY, INFINITY);
    }

    /** The max node: the best score over the snake's own moves. */
    private int maximize(int ply, int depth, int alpha, int beta) {
        Ply here = stack.ply(ply);
        long hash = here.match.hash() + snake;
        long entry = transpositions.get(hash);
        int known = adjustForDistance(ply, TranspositionTable.score(entry));
        if (ply > 0 && TranspositionTable.allowsCutoff(entry, known, depth, alpha, beta)) {
            return known;
        }
        here.selectOpponents(snake, depth);
        here.reply = Moves.NONE;
        int slot = history.slot(here.match.headX(snake), here.match.headY(snake), false);
        int hint = ply == 0 ? rootMove.get() : TranspositionTable.move(entry);
        int replies = TranspositionTable.replies(entry);
        int chosen = hint;
        int best = -INFINITY;
        for (int moves = Moves.toTry(here.match, snake); moves != 0 && best < beta; ) {
            int move = history.next(slot, moves, hint);
            moves ^= 1 << move;
            here.match.steer(snake, Moves.direction(move));
            here.reply = TranspositionTable.reply(replies, move, here.reply);
            int floor = Math.max(alpha, best);
            boolean nullWindow = best > -INFINITY && depth > 1 && floor + 1 < beta;
            int found = minimize(ply, 0, depth, floor, nullWindow ? floor + 1 : beta);
            if (nullWindow && found > floor && found < beta) {
                found = minimize(ply, 0, depth, floor, beta);
            }
            if (budget.isSpent()) {
                return 0;
            }
            replies = TranspositionTable.withReply(replies, move, here.reply);
            if (found > best) {
                best = found;
                chosen = move;
                if (ply == 0) {
                    rootMove.set(move);
                }
            }
        }
        if (best > alpha) {
            history.reward(slot, chosen, depth);
        }
        transpositions.put(
                hash,
                TranspositionTable.entry(
                        adjustForDistance(-ply, best), depth, best > alpha, best < beta, chosen, replies));
        return best;
    }

    /** The min node: the worst score over the replies of this opponent and those after it. */
    private int minimize(int ply, int opponent, int depth, int alpha, int beta) {
        Ply here = stack.ply(ply);
        if (opponent == here.opponents) {
            return afterTick(ply, depth - 1, alpha, beta);
        }
        int rival = here.rivals[opponent];
        int slot = history.slot(here.match.headX(rival), here.match.headY(rival), true);
        int hint = opponent == 0 ? here.reply : Moves.NONE;
        int chosen = hint;
        int worst = INFINITY;
        for (int moves = here.options[opponent]; moves != 0 && worst > alpha; ) {
            int move = history.next(slot, moves, hint);
            moves ^= 1 << move;
            here.match.steer(rival, Moves.direction(move));
            int ceiling = Math.min(beta, worst);
            boolean nullWindow = worst < INFINITY && depth > 1 && ceiling - 1 > alpha;
            int found = minimize(ply, opponent + 1, depth, nullWindow ? ceiling - 1 : alpha, ceiling);
            if (nullWindow && found < ceiling && found > alpha) {
                found = minimize(ply, opponent + 1, depth, alpha, ceiling);
            }
            if (budget.isSpent()) {
                return 0;
            }
            if (found < worst) {
                worst = found;
                chosen = move;
            }
        }
        if (worst < beta) {
            history.reward(slot, chosen, depth);
        }
        here.reply = opponent == 0 ? chosen : here.reply;
        return worst;
    }

    private int afterTick(int ply, int depth, int alpha, int beta) {
        if (!budget.tryConsume()) {
            return 0;
        }
        int result = stack.play(ply);
        if (result != SearchStack.UNFINISHED) {
            return result;
        }
        if (depth == 0) {
            return stack.evaluateAfter(ply);
        }
        int reduction = depth > 1 && isFarOutsideWindow(stack.evaluateAfter(ply), alpha, beta) ? 1 : 0;
        stack.pushAfter(ply);
        return maximize(ply + 1, depth - reduction, alpha, beta);
    }

    /** Every evaluation is far from a terminal score, so a window bounded by one causes no reduction. */
    private boolean isFarOutsideWindow(int estimate, int alpha, int beta) {
        return (estimate < alpha - reductionMargin && alpha < DECISIVE)
                || (estimate > beta + reductionMargin && beta > -DECISIVE);
    }

    int moveWithLargestArea() {
        int best = 0;
        int most = 0;
        for (int move = 0; move < Moves.COUNT; move++) {
            int area = stack.ply(0).match.reachable(snake, Moves.direction(move), Integer.MAX_VALUE);
            if (area > most) {
                most = area;
                best = move;
            }
        }
        return best;
    }

    /** The table counts the ticks to a terminal position from the entry's position, and the search from its root. */
    private static int adjustForDistance(int ticks, int score) {
        return Math.abs(score) < FORCED_RESULT ? score : score - Integer.signum(score) * ticks;
    }
}
