package io.github.snakeengine.examples.arena.server;

import io.github.snakeengine.core.SnakeFormatException;
import io.github.snakeengine.core.arena.Arena;
import io.github.snakeengine.core.arena.ArenaRules;
import io.github.snakeengine.core.arena.net.ArenaHost;
import io.github.snakeengine.core.arena.net.HostOptions;
import io.github.snakeengine.examples.arena.mode.Endless;
import io.github.snakeengine.examples.arena.mode.Mode;
import io.github.snakeengine.examples.arena.mode.Names;
import io.github.snakeengine.examples.arena.teams.Teams;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A host, and the game that is played on it. */
record HostedGame(ArenaHost host, Mode mode) {
    /** Denser than the library's default, so that a newcomer's close view has company. */
    private static final double AREA_PER_SNAKE = 300_000;

    /** For all that the game's thread does in a tick's 33 ms, reading included. */
    private static final Duration TICK_BUDGET = Duration.ofMillis(30);

    /** The saved game if it can be read, or else a new one. */
    static HostedGame open(SaveFolder folder, ServerOptions options, Consumer<String> log) throws IOException {
        HostOptions limits =
                HostOptions.defaults().withTimeout(options.clientTimeout()).withTickBudget(TICK_BUDGET);
        ArenaHost host = restore(folder, options.maxPlayers, limits, log).orElseGet(() -> create(options, limits));
        int seats = host.arena().rules().maxPlayers();
        if (seats > options.maxPlayers) {
            log.accept("The saved arena keeps its " + seats + " seats. For " + options.maxPlayers + ", remove "
                    + folder.file() + " while the server is stopped.");
        }
        List<String> bots =
                Names.forBots(Math.min(options.bots, seats - host.arena().parkedCount()));
        try {
            Mode mode = switch (options.mode) {
                case ENDLESS -> new Endless(host, bots);
                case TEAMS -> new Teams(host, bots, new SecureRandom().nextLong());
            };
            host.setMode(mode);
            return new HostedGame(host, mode);
        } catch (IOException unreadable) {
            throw leftAlone(folder, Causes.of(unreadable), unreadable);
        }
    }

    byte[] save() {
        return host.save(mode.state());
    }

    private static Optional<ArenaHost> restore(SaveFolder folder, int seats, HostOptions limits, Consumer<String> log)
            throws IOException {
        try {
            return folder.read().map(bytes -> ArenaHost.restore(bytes, seats, limits, new SecureRandom()));
        } catch (SnakeFormatException refusal) {
            if (refusal.isFromNewerRelease()) {
                throw leftAlone(folder, "was saved by a newer release", refusal);
            }
            setAside(folder, folder.file() + " is damaged (" + refusal.getMessage() + ")", log);
            return Optional.empty();
        }
    }

    private static void setAside(SaveFolder folder, String damage, Consumer<String> log) throws IOException {
        try {
            log.accept(damage + ". It is kept as " + folder.setAside() + ", and a new arena starts.");
        } catch (IOException failure) {
            throw new IOException(
                    damage + ", and cannot be moved aside: " + Causes.of(failure)
                            + ". Make the folder writable, or choose another --data.",
                    failure);
        }
    }

    private static IOException leftAlone(SaveFolder folder, String why, Exception cause) {
        return new IOException(
                folder.file() + " " + why + ", and is left as it is. Run what saved it, or choose another --data.",
                cause);
    }

    private static ArenaHost create(ServerOptions options, HostOptions limits) {
        SecureRandom random = new SecureRandom();
        ArenaRules rules =
                ArenaRules.defaults().withMaxPlayers(options.maxPlayers).withAreaPerSnake(AREA_PER_SNAKE);
        if (options.mode == ServerOptions.ModeName.TEAMS) {
            rules = rules.withLonelyPace(1); // The zone leaves nowhere to hide.
        }
        Arena arena =
                Arena.of(rules.withStartRadius(rules.radiusFor(options.bots + options.expected)), random.nextLong());
        return ArenaHost.of(arena, limits, random);
    }
}
