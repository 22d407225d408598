package io.github.snakeengine.bot.internal.match.search;

import static io.github.snakeengine.bot.internal.match.evaluation.Evaluator.DECISIVE;
import static io.github.snakeengine.bot.internal.match.evaluation.Evaluator.MAX_TICKS;

import io.github.snakeengine.bot.internal.match.evaluation.Evaluator;
import io.github.snakeengine.bot.internal.match.evaluation.Network;
import io.github.snakeengine.bot.internal.match.rules.Trials;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import java.util.Arrays;
import java.util.OptionalInt;

/** The line that is being searched for one snake: it plays the ticks, and scores the positions. */
final class SearchStack {
    // A terminal score includes the ticks to it, so that the search prefers early wins and late losses.
    static final int WIN = 2 * DECISIVE;
    static final int FORCED_RESULT = WIN - 2 * MAX_TICKS;
    /** Not a score: the match goes on. */
    static final int UNFINISHED = Integer.MIN_VALUE;

    private static final int CONSTRICTOR_DRAW_NOW = -400;
    private static final int CONSTRICTOR_DRAW_LATER = -30;

    private final Evaluator evaluator;
    private final RivalPolicy policy;
    private final boolean isConstrictor;

    /**
     * Kept only for the latest count of snakes, because on a large board it is bigger than the transposition table. Every
     * tick is played in the last ply, which is the only one evaluated.
     */
    private Ply[] plies = {};

    private int snake;

    SearchStack(MatchRules rules, Network network) {
        isConstrictor = rules.isConstrictor();
        evaluator = new Evaluator(rules, network);
        policy = new RivalPolicy(rules.board());
    }

    void begin(Match match, int snake) {
        this.snake = snake;
        if (plies.length == 0 || plies[0].match.snakeCount() != match.snakeCount()) {
            plies = new Ply[MAX_TICKS + 1];
            Arrays.setAll(plies, ply -> new Ply(match, policy, ply == 0));
        }
        Match root = plies[0].match;
        root.copyFrom(match);
        root.stopChance();
        evaluator.begin(root, snake);
    }

    Ply ply(int ply) {
        return plies[ply];
    }

    /** Plays the moves that are steered in a ply, and returns the terminal score, or {@link #UNFINISHED}. */
    int play(int ply) {
        Match next = plies[MAX_TICKS].match;
        next.copyFrom(plies[ply].match);
        if (!Trials.tick(next)) {
            return ply - WIN;
        }
        boolean finished = next.status() == Status.FINISHED;
        if (finished && !evaluator.isPlain()) {
            OptionalInt winner = next.winner();
            if (winner.isPresent()) {
                return next.team(winner.getAsInt()) == next.team(snake) ? WIN - ply : ply - WIN;
            }
            return next.isAlive(snake) || isDrawn(next) ? drawScore(ply) : ply - WIN;
        }
        if (!next.isAlive(snake)) {
            return isDrawn(next) ? drawScore(ply) : ply - WIN;
        }
        if (finished) {
            return WIN - ply;
        }
        evaluator.update(next, ply + 1);
        return UNFINISHED;
    }

    /** The static evaluation of the position that {@link #play} has just reached from a ply. */
    int evaluateAfter(int ply) {
        return evaluator.evaluate(plies[MAX_TICKS].match, ply + 1);
    }

    /** Makes that position the next ply. */
    void pushAfter(int ply) {
        plies[ply + 1].match.copyFrom(plies[MAX_TICKS].match);
    }

    /**
     * Any chance of a win is better than a draw, except under constrictor rules. There the snakes are nearly always equally
     * long, and one that avoided every head-on would lose the centre of the board, and then the game. So it plans as if a
     * draw were nearly even, and swerves only at the last moment, if that leaves it a fair chance.
     */
    private int drawScore(int ply) {
        if (isConstrictor) {
            return ply == 0 ? CONSTRICTOR_DRAW_NOW : CONSTRICTOR_DRAW_LATER;
        }
        return -DECISIVE;
    }

    private static boolean isDrawn(Match match) {
        for (int other = 0; other < match.snakeCount(); other++) {
            if (match.isAlive(other)) {
                return false;
            }
        }
        return match.snakeCount() > 1 && !match.rules().isSolo();
    }
}
