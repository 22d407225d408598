package io.github.snakeengine.bot.internal.match.search;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.match.Match;

/**
 * Which moves have lately been best from each cell, for the searching snake and for its rivals. Alpha-beta skips the most
 * when it tries the best move first, and that is often the one that was best in another line.
 */
final class Habits {
    private final int cols;
    private final long[] merits;

    Habits(Board board) {
        cols = board.cols();
        merits = new long[2 * Moves.COUNT * cols * board.rows()];
    }

    /** Lets what earlier searches found count for less. */
    void fade() {
        for (int i = 0; i < merits.length; i++) {
            merits[i] >>= 2;
        }
    }

    /** Where the habits for a snake's head are kept. */
    int place(Match match, int snake, boolean isRival) {
        return Moves.COUNT * (2 * (match.headY(snake) * cols + match.headX(snake)) + (isRival ? 1 : 0));
    }

    /** The one of these moves to try next: the hint if it is among them, and otherwise the one of most merit. */
    int next(int place, int moves, int hint) {
        if (Moves.has(moves, hint)) {
            return hint;
        }
        int best = Moves.first(moves);
        for (int rest = moves & (moves - 1); rest != 0; rest &= rest - 1) {
            int move = Moves.first(rest);
            best = merits[place + move] > merits[place + best] ? move : best;
        }
        return best;
    }

    void reward(int place, int move, int depth) {
        merits[place + move] += (long) depth * depth;
    }
}
