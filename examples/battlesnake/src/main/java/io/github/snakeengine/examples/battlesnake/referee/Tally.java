package io.github.snakeengine.examples.battlesnake.referee;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One entrant's results, which games on several threads add to. */
final class Tally {
    static final List<String> HEADINGS =
            List.of("Won", "Drawn", "Lost", "Wins", "95% range", "Moves", "Missed", "Mean ms", "Max ms");

    /** The standard errors either side of a mean that hold 95% of a normal distribution. */
    private static final double Z = 1.96;

    private int won;
    private int drawn;
    private int lost;
    private long moves;
    private long missed;
    private long totalNanos;
    private long maxNanos;
    private Optional<String> firstFault = Optional.empty();

    enum Verdict {
        WIN,
        DRAW,
        LOSS
    }

    synchronized void addGame(Verdict verdict) {
        switch (verdict) {
            case WIN -> won++;
            case DRAW -> drawn++;
            case LOSS -> lost++;
        }
    }

    synchronized void addMove(Reply<?> reply) {
        moves++;
        totalNanos += reply.nanos();
        maxNanos = Math.max(maxNanos, reply.nanos());
        if (reply.value().isEmpty() && missed++ == 0) {
            firstFault = Optional.of(reply.fault());
        }
    }

    synchronized Optional<String> firstFault() {
        return firstFault;
    }

    /** A cell for each of the {@link #HEADINGS}. The range is Wilson's, which holds near 0% and 100% too. */
    synchronized List<String> cells() {
        double games = won + drawn + lost;
        double middle = (won + Z * Z / 2) / (games + Z * Z);
        double error = Z * Math.sqrt(won * (games - won) / games + Z * Z / 4) / (games + Z * Z);
        return List.of(
                Integer.toString(won),
                Integer.toString(drawn),
                Integer.toString(lost),
                percent(won / games),
                percent(middle - error) + " to " + percent(middle + error),
                Long.toString(moves),
                Long.toString(missed),
                millis((double) totalNanos / moves),
                millis((double) maxNanos));
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    private static String millis(double nanos) {
        return String.format(Locale.ROOT, "%.1f", nanos / 1e6);
    }
}
