package io.github.snakeengine.examples.terminal.match;

import io.github.snakeengine.core.match.MatchReplay;
import java.util.List;
import java.util.function.Function;

/**
 * Which match is played.
 *
 * @param title a word for the top of the screen
 * @param resizable whether the board is an open one, of a size that the player chose
 * @param rounds how many, or {@link #ENDLESS}
 * @param seed the first round's
 * @param warnings what the players should know before it starts
 * @param start makes a round from a seed
 */
public record Fixture(
        String title,
        boolean resizable,
        int rounds,
        String seed,
        List<String> warnings,
        Function<String, MatchRound> start) {
    public static final int ENDLESS = Integer.MAX_VALUE;

    /** The most characters that a later round adds to the seed. */
    public static final int SEED_SUFFIX = ("-" + ENDLESS).length();

    public static Fixture of(MatchReplay replay) {
        return new Fixture("replay", false, 1, replay.seed(), List.of(), seed -> new ReplayedRound(replay));
    }

    /** Rounds count from 1. One seed decides them all, and each has a seed that plays it alone. */
    MatchRound round(int number) {
        return start.apply(number == 1 ? seed : seed + "-" + number);
    }
}
