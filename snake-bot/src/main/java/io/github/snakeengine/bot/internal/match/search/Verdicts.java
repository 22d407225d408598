package io.github.snakeengine.bot.internal.match.search;

/**
 * The transposition table: what earlier searches found out about a position, by its hash. A newer entry replaces an
 * older, and each is one long.
 *
 * <pre>
 *   score:32 | depth:8 | at most:1 | at least:1 | best move:2 | the nearest rival's best reply to each move:8
 * </pre>
 */
final class Verdicts {
    /** No entry. Its depth is 0, so it settles nothing. */
    static final long NONE = 0;

    private static final int SLOTS = 1 << 18;
    private static final int MOVE = 8;
    private static final int AT_LEAST = 1 << 10;
    private static final int AT_MOST = 1 << 11;
    private static final int DEPTH = 12;

    /** Each hash, and beside it its entry. */
    private final long[] slots = new long[2 * SLOTS];

    long get(long hash) {
        int at = slot(hash);
        return slots[at] == hash ? slots[at + 1] : NONE;
    }

    void put(long hash, long entry) {
        int at = slot(hash);
        slots[at] = hash;
        slots[at + 1] = entry;
    }

    private static int slot(long hash) {
        return 2 * ((int) hash & (SLOTS - 1));
    }

    static long entry(int score, int depth, boolean atLeast, boolean atMost, int move, int replies) {
        int rest = depth << DEPTH | (atMost ? AT_MOST : 0) | (atLeast ? AT_LEAST : 0) | move << MOVE | replies;
        return (long) score << Integer.SIZE | rest;
    }

    static int score(long entry) {
        return (int) (entry >> Integer.SIZE);
    }

    static int move(long entry) {
        return (int) entry >>> MOVE & 3;
    }

    static int replies(long entry) {
        return (int) entry & 0xFF;
    }

    /** Whether an entry with this score makes a search to a depth, and between two bounds, needless. */
    static boolean settles(long entry, int score, int depth, int alpha, int beta) {
        return (int) entry >>> DEPTH >= depth
                && ((entry & AT_LEAST) != 0 || score <= alpha)
                && ((entry & AT_MOST) != 0 || score >= beta);
    }
}
