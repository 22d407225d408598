package io.github.snakeengine.examples.arena.load;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What a player costs one server, measured in short turns. A machine's speed drifts from minute to minute by more than
 * two servers differ, so they take turns, and each rests while the other is measured.
 */
final class Cost {
    private static final Duration TURN = Duration.ofSeconds(1);

    /** For the ticks that fell due in the rest, and for the caches. */
    private static final Duration SETTLING = Duration.ofMillis(500);

    private final Subject server;
    private final Crowd crowd;
    private final int players;
    private final List<Sample> turns = new ArrayList<>();

    /** The server rests from now on, but for its turns. */
    Cost(Subject server, Crowd crowd, int players) throws IOException {
        this.server = server;
        this.crowd = crowd;
        this.players = players;
        server.restOrWake();
    }

    void takeTurn() throws IOException, InterruptedException {
        server.restOrWake();
        Thread.sleep(SETTLING.toMillis());
        turns.add(Sample.take(server, crowd, players, TURN));
        server.restOrWake();
    }

    double cpuMicros() {
        return mean(Sample::cpuMicrosPerPlayer);
    }

    double inputs() {
        return mean(turn -> turn.perPlayer(turn.clients().inputs));
    }

    static void printHeading(Report report) {
        report.line("%nA player, each second   CPU us   bytes down   inputs up");
    }

    void print(String name, Report report) {
        report.line("%-20s %9.1f %,12.0f %11.1f", name, cpuMicros(), mean(Sample::bytesPerPlayer), inputs());
    }

    private double mean(ToDoubleFunction<Sample> figure) {
        return turns.stream().mapToDouble(figure).average().orElseThrow();
    }
}
