package io.github.snakeengine.examples.arena.server;

import io.github.snakeengine.bot.arena.ArenaBot;
import io.github.snakeengine.core.SnakeFormatException;
import io.github.snakeengine.core.arena.Arena;
import io.github.snakeengine.core.arena.ArenaRules;
import io.github.snakeengine.core.arena.Snake;
import io.github.snakeengine.core.arena.net.ArenaHost;
import io.github.snakeengine.core.arena.net.HostOptions;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/** Makes the arena that a server starts with: the saved one if it can be read, or else a new one. */
final class Opening {
    private static final List<String> BOT_NAMES = List.of(
            "Adder",
            "Boa",
            "Cobra",
            "Mamba",
            "Krait",
            "Taipan",
            "Viper",
            "Python",
            "Racer",
            "Garter",
            "Asp",
            "Sidewinder",
            "Anaconda",
            "Boomslang",
            "Copperhead",
            "Hognose",
            "Keelback",
            "Lancehead",
            "Moccasin",
            "Rattler",
            "Dugite",
            "Habu",
            "Indigo",
            "Bushmaster");

    private static final double LONGEST_HEAD_START = 900;

    /** Denser than the library's default, so that a newcomer's close view has company. */
    private static final double AREA_PER_SNAKE = 300_000;

    private Opening() {}

    static ArenaHost host(SaveFolder folder, ServerOptions options, Consumer<String> log) throws IOException {
        HostOptions limits = HostOptions.defaults().withTimeout(options.clientTimeout());
        Optional<ArenaHost> saved = restore(folder, options.maxPlayers, limits, log);
        ArenaHost host = saved.orElseGet(() -> create(options, limits));
        int seats = host.arena().rules().maxPlayers();
        if (seats > options.maxPlayers) {
            log.accept("The saved arena keeps its " + seats + " seats. For " + options.maxPlayers + ", remove "
                    + folder.file() + " while the server is stopped.");
        }
        int bots = Math.min(options.bots, seats - host.arena().parkedCount());
        for (int i = 0; i < bots; i++) {
            host.addBot(botName(i), ArenaBot::steer);
        }
        if (saved.isEmpty()) {
            giveHeadStarts(host.arena());
        }
        return host;
    }

    /** So that the first player meets snakes of every size, and not a field of stubs. */
    private static void giveHeadStarts(Arena arena) {
        for (Snake bot : arena.snakes()) {
            arena.grow(bot.id(), ThreadLocalRandom.current().nextDouble(LONGEST_HEAD_START));
        }
    }

    private static Optional<ArenaHost> restore(SaveFolder folder, int seats, HostOptions limits, Consumer<String> log)
            throws IOException {
        try {
            return folder.read().map(bytes -> ArenaHost.restore(bytes, seats, limits, new SecureRandom()));
        } catch (SnakeFormatException refusal) {
            if (refusal.isFromNewerRelease()) {
                throw new IOException(
                        folder.file() + " was saved by a newer release, and is left as it is. Run that release, or"
                                + " choose another --data.",
                        refusal);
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

    private static ArenaHost create(ServerOptions options, HostOptions limits) {
        SecureRandom random = new SecureRandom();
        ArenaRules rules =
                ArenaRules.defaults().withMaxPlayers(options.maxPlayers).withAreaPerSnake(AREA_PER_SNAKE);
        Arena arena =
                Arena.of(rules.withStartRadius(rules.radiusFor(options.bots + options.expected)), random.nextLong());
        return ArenaHost.of(arena, limits, random);
    }

    private static String botName(int index) {
        int round = index / BOT_NAMES.size();
        return BOT_NAMES.get(index % BOT_NAMES.size()) + (round == 0 ? "" : " " + (round + 1)) + " (bot)";
    }
}
