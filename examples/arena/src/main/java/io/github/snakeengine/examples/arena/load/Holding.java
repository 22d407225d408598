package io.github.snakeengine.examples.arena.load;

import java.io.IOException;
import java.time.Duration;

/** How many players one core holds, and what each costs. */
final class Holding {
    private static final double MOST_CPU_RATIO = 1.2;
    private static final int STEP = 250;
    private static final Duration PROBE = Duration.ofSeconds(8);

    private Holding() {}

    static void compareWithBareSockets(Plan plan, Report report) throws IOException, InterruptedException {
        Sample.printHeading(report);
        try (Subject server = Subject.arena(plan, plan.players());
                Crowd crowd = new Crowd(server.address(), Patient::new)) {
            Sample held = hold(plan, server, crowd, report);
            int bytesPerWrite = (int) Math.max(1, Math.round(held.bytesPerPlayer() / Tally.FULL_RATE));
            boolean cheap =
                    isCheapBesideBareSockets(plan, new Cost(server, crowd, plan.players()), bytesPerWrite, report);
            report.target(
                    "%,d players held for %d s"
                            .formatted(plan.players(), plan.length().toSeconds()),
                    held.held());
            report.target("CPU at most " + MOST_CPU_RATIO + "x bare sockets, at the same rate", cheap);
        }
    }

    /** Climbs in short probes until one fails, then tries for the full time on a new server, stepping down. */
    static void findTheMost(Plan plan, Report report) throws IOException, InterruptedException {
        Sample.printHeading(report);
        int players = climb(plan, report);
        while (players > 0 && !isHeld(plan.withPlayers(players), report)) {
            players -= STEP;
        }
        report.line("%nThe most held for %d s: %,d players", plan.length().toSeconds(), Math.max(0, players));
    }

    /** Players join slowly, so that the compiler does its work while the core has time to spare. */
    static void warmUp(Crowd crowd, int players, Duration time) throws InterruptedException {
        Duration settling = time.dividedBy(6);
        crowd.resize(players, time.minus(settling));
        Thread.sleep(settling.toMillis());
    }

    private static boolean isHeld(Plan plan, Report report) throws IOException, InterruptedException {
        try (Subject server = Subject.arena(plan, plan.players());
                Crowd crowd = new Crowd(server.address(), Patient::new)) {
            return hold(plan, server, crowd, report).held();
        }
    }

    private static Sample hold(Plan plan, Subject server, Crowd crowd, Report report)
            throws IOException, InterruptedException {
        server.reading(); // Loads the code that answers, before it could disturb anything.
        warmUp(crowd, plan.players(), plan.warmUp());
        Sample sample = Sample.take(server, crowd, plan.players(), plan.length());
        sample.print(report);
        Tally seen = sample.clients();
        report.line(
                "         %.1f snakes in a %dx%d view; %,d deaths and rejoins; 99%% of snapshots within %.0f ms of the last",
                seen.snakesSeen / (double) seen.snapshots,
                Player.VIEW_WIDTH,
                Player.VIEW_HEIGHT,
                seen.deaths,
                seen.gapMicros.getValueAtPercentile(99) / 1e3);
        return sample;
    }

    private static int climb(Plan plan, Report report) throws IOException, InterruptedException {
        try (Subject server = Subject.arena(plan, LoadCommand.MAX_PLAYERS);
                Crowd crowd = new Crowd(server.address(), Patient::new)) {
            server.reading();
            warmUp(crowd, plan.players(), plan.warmUp());
            for (int players = plan.players(); true; players += STEP) {
                Sample probe = Sample.take(server, crowd, players, PROBE);
                probe.print(report);
                if (!probe.held() || players + STEP > LoadCommand.MAX_PLAYERS) {
                    return probe.held() ? players : players - STEP;
                }
                crowd.resize(players + STEP, PROBE.dividedBy(2));
            }
        }
    }

    private static boolean isCheapBesideBareSockets(Plan plan, Cost arena, int bytesPerWrite, Report report)
            throws IOException, InterruptedException {
        try (Subject server = Subject.bareSockets(plan, bytesPerWrite);
                Crowd crowd = new Crowd(server.address(), BareClient::new)) {
            server.reading();
            // It has nothing to grow and little to compile, so it is given less time.
            warmUp(crowd, plan.players(), plan.warmUp().dividedBy(5));
            Cost bare = new Cost(server, crowd, plan.players());
            for (int seconds = 0; seconds < plan.seconds(); seconds += 2) {
                arena.takeTurn();
                bare.takeTurn();
            }
            double ratio = arena.cpuMicros() / bare.cpuMicros();
            Cost.printHeading(report);
            arena.print("arena", report);
            bare.print("bare sockets", report);
            report.line("%-20s %8.2fx%n", "ratio", ratio);
            // An arena that has slowed its snapshots does less than the sockets beside it.
            return ratio <= MOST_CPU_RATIO && arena.inputs() >= Sample.SHARE_ON_TIME * bare.inputs();
        }
    }
}
