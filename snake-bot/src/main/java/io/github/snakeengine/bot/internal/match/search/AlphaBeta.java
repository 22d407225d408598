package io.github.snakeengine.bot.internal.match.search;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Alpha-beta search, one tick deeper at a time. Snakes move at once, but the search lets its own snake move first and
 * the rivals answer together, knowing that move. So a score is one that the snake can count on, as far as the
 * {@link Ply#opponents} go; the other rivals just keep clear of certain death.
 *
 * <p>Invariant: once the {@link Allowance} is spent, no score that comes back is used or stored.
 */
public final class AlphaBeta {
    private static final Direction[] MOVES = Direction.values();
    private static final int MAX_DEPTH = 64;

    // An end's score counts the ticks to it, so that a win comes soon and a loss late.
    private static final int WIN = 10_000_000;
    private static final int DRAW = -WIN / 2;
    private static final int CERTAIN = WIN - 2 * MAX_DEPTH;
    private static final int INFINITY = 2 * WIN;

    /** Keeps apart the entries of different snakes. */
    private static final long SNAKE_SALT = 0x9E3779B97F4A7C15L;

    private final Verdicts verdicts = new Verdicts();
    private final Appraisal appraisal;
    private final Allowance allowance;

    /** For each count of snakes, the plies. The last takes every position that is appraised. */
    private final Ply[][] lines = new Ply[Match.MAX_SNAKES + 1][0];

    private Ply[] line = {};
    private int snake;
    private int bestMove;

    public AlphaBeta(MatchRules rules) {
        appraisal = new Appraisal(rules);
        allowance = new Allowance(rules.board().cols() * rules.board().rows());
    }

    /** Chooses for a living snake in a match that is not finished. */
    public Direction choose(Match match, int snake, long positions, BooleanSupplier stop) {
        this.snake = snake;
        line = lineFor(match);
        Match root = line[0].match;
        root.copyFrom(match);
        root.stopChance();
        int safe = root.safeMoves(snake);
        if (Integer.bitCount(safe) <= 1) {
            return anySafeMove(root, snake);
        }
        bestMove = roomiestMove(root);
        appraisal.begin(root, snake);
        allowance.begin(positions, stop);
        int score = 0;
        for (int depth = 1; depth <= MAX_DEPTH && Math.abs(score) < CERTAIN && !allowance.isSpent(); depth++) {
            score = ownMoves(0, depth, -INFINITY, INFINITY);
        }
        return MOVES[bestMove];
    }

    private int ownMoves(int ply, int depth, int alpha, int beta) {
        Ply here = line[ply];
        long hash = here.match.hash() + snake * SNAKE_SALT;
        long entry = verdicts.get(hash);
        int known = fartherBy(ply, Verdicts.score(entry));
        if (ply > 0 && Verdicts.settles(entry, known, depth, alpha, beta)) {
            return known;
        }
        steerBystanders(here, depth);
        int moves = movesToTry(here.match, snake);
        int replies = Verdicts.replies(entry);
        int first = ply == 0 ? bestMove : Verdicts.move(entry);
        int chosen = first;
        int best = -INFINITY;
        for (int i = 0; i < MOVES.length && best < beta; i++) {
            int move = first ^ i;
            if ((moves & MOVES[move].bit()) == 0) {
                continue;
            }
            here.match.steer(snake, MOVES[move]);
            here.reply = replies >>> (2 * move) & 3;
            int score = replies(ply, 0, depth, Math.max(alpha, best), beta);
            if (allowance.isSpent()) {
                return 0;
            }
            replies = (replies & ~(3 << (2 * move))) | here.reply << (2 * move);
            if (score > best) {
                best = score;
                chosen = move;
                bestMove = ply == 0 ? move : bestMove;
            }
        }
        verdicts.put(hash, Verdicts.entry(fartherBy(-ply, best), depth, best > alpha, best < beta, chosen, replies));
        return best;
    }

    /** The worst that the opponents from this one on can do. */
    private int replies(int ply, int opponent, int depth, int alpha, int beta) {
        Ply here = line[ply];
        if (opponent == here.opponents) {
            return afterTick(ply, depth - 1, alpha, beta);
        }
        int rival = here.rivals[opponent];
        int moves = movesToTry(here.match, rival);
        int first = opponent == 0 ? here.reply : 0;
        int worst = INFINITY;
        for (int i = 0; i < MOVES.length && worst > alpha && !allowance.isSpent(); i++) {
            int move = first ^ i;
            if ((moves & MOVES[move].bit()) == 0) {
                continue;
            }
            here.match.steer(rival, MOVES[move]);
            int score = replies(ply, opponent + 1, depth, alpha, Math.min(beta, worst));
            if (score < worst) {
                worst = score;
                here.reply = opponent == 0 ? move : here.reply;
            }
        }
        return worst;
    }

    private int afterTick(int ply, int depth, int alpha, int beta) {
        if (!allowance.take()) {
            return 0;
        }
        Match next = line[depth == 0 ? MAX_DEPTH : ply + 1].match;
        next.copyFrom(line[ply].match);
        next.tick();
        if (!next.isAlive(snake)) {
            return isDrawn(next) ? DRAW : ply - WIN;
        }
        if (next.status() == Status.FINISHED) {
            return WIN - ply;
        }
        return depth == 0 ? appraisal.of(next, snake) : ownMoves(ply + 1, depth, alpha, beta);
    }

    private void steerBystanders(Ply here, int depth) {
        int rivals = here.rankRivals(snake, depth);
        for (int i = here.opponents; i < rivals; i++) {
            here.match.steer(here.rivals[i], anySafeMove(here.match, here.rivals[i]));
        }
    }

    private int roomiestMove(Match root) {
        int best = 0;
        int most = 0;
        for (int move = 0; move < MOVES.length; move++) {
            int room = root.reachable(snake, MOVES[move], Integer.MAX_VALUE);
            if (room > most) {
                most = room;
                best = move;
            }
        }
        return best;
    }

    private Ply[] lineFor(Match match) {
        int snakes = match.snakeCount();
        if (lines[snakes].length == 0) {
            lines[snakes] = newLine(match);
        }
        return lines[snakes];
    }

    private static Ply[] newLine(Match like) {
        Ply[] plies = new Ply[MAX_DEPTH + 1];
        Arrays.setAll(plies, ply -> new Ply(like));
        return plies;
    }

    /** A snake with no safe move still has to make one. */
    private static int movesToTry(Match match, int mover) {
        int safe = match.safeMoves(mover);
        return safe == 0 ? match.heading(mover).bit() : safe;
    }

    /** Straight on, if that is safe or nothing is. */
    private static Direction anySafeMove(Match match, int mover) {
        int moves = movesToTry(match, mover);
        Direction move = match.heading(mover);
        while ((moves & move.bit()) == 0) {
            move = move.clockwise();
        }
        return move;
    }

    private static boolean isDrawn(Match match) {
        for (int other = 0; other < match.snakeCount(); other++) {
            if (match.isAlive(other)) {
                return false;
            }
        }
        return match.snakeCount() > 1 && !match.rules().isSolo();
    }

    /** The table counts the ticks to an end from the entry's position, and the search from its root. */
    private static int fartherBy(int ticks, int score) {
        return Math.abs(score) < CERTAIN ? score : score - Integer.signum(score) * ticks;
    }
}
