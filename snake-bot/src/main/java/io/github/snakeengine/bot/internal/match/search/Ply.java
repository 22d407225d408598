package io.github.snakeengine.bot.internal.match.search;

import io.github.snakeengine.core.match.Match;

/** One level of the search stack: a position, and the living rivals in it, nearest first. */
final class Ply {
    /** Each rival whose replies are all searched triples the work. */
    static final int MAX_OPPONENTS = 3;

    final Match match;
    final int[] rivals;

    /** How many of the first rivals have all their replies searched. */
    int opponents;

    /** The {@link Moves} that each of those tries. */
    final int[] options = new int[MAX_OPPONENTS];

    /** The nearest rival's best reply to the move being tried: a hint before the search, and the result after it. */
    int reply;

    private final RivalPolicy policy;
    private final boolean isRoot;
    private final int[] distances;

    Ply(Match like, RivalPolicy policy, boolean isRoot) {
        this.policy = policy;
        this.isRoot = isRoot;
        match = like.copy();
        rivals = new int[like.snakeCount()];
        distances = new int[like.snakeCount()];
    }

    /**
     * Selects the opponents: the nearest rival, and the next few that can reach the snake within this many ticks. It
     * steers all the other snakes.
     *
     * <p>In a duel and at the root, the opponents try every move. Otherwise they are cautious. So the snake plans as if they
     * will yield, but swerves when a head-on could come in the next tick.
     */
    void selectOpponents(int snake, int ticks) {
        int count = 0;
        for (int rival = 0; rival < rivals.length; rival++) {
            if (rival != snake && match.isAlive(rival)) {
                if (match.team(rival) == match.team(snake)) {
                    match.steer(rival, Moves.anySafe(match, rival));
                } else {
                    insert(rival, rivals.length == 2 ? 0 : policy.distance(match, snake, rival), count++);
                }
            }
        }
        opponents = Math.min(1, count);
        while (opponents < Math.min(MAX_OPPONENTS, count) && distances[opponents] <= 2 * ticks) {
            opponents++;
        }
        for (int i = 0; i < opponents; i++) {
            options[i] = isRoot || count == 1 ? Moves.toTry(match, rivals[i]) : policy.cautiousMoves(match, rivals[i]);
        }
        for (int i = opponents; i < count; i++) {
            match.steer(rivals[i], policy.defaultMove(match, rivals[i], snake));
        }
    }

    private void insert(int rival, int distance, int count) {
        int at = count;
        for (; at > 0 && distances[at - 1] > distance; at--) {
            rivals[at] = rivals[at - 1];
            distances[at] = distances[at - 1];
        }
        rivals[at] = rival;
        distances[at] = distance;
    }
}
