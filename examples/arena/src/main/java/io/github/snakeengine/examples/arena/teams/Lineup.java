package io.github.snakeengine.examples.arena.teams;

import io.github.snakeengine.core.arena.Arena;
import io.github.snakeengine.core.arena.Snake;
import io.github.snakeengine.core.arena.net.ArenaHost;
import io.github.snakeengine.core.arena.net.Pilot;
import io.github.snakeengine.core.arena.net.Session;
import io.github.snakeengine.examples.arena.mode.Names;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Who plays for which team, and who waits for the next round. */
final class Lineup {
    private final ArenaHost host;
    private final Arena arena;
    private final List<String> botNames;
    private final Pilot pilot;
    private final Names names;
    private final Map<String, Snake> bots = new HashMap<>();
    private final Map<Session, String> waiting = new LinkedHashMap<>();

    Lineup(ArenaHost host, List<String> botNames, Pilot pilot) {
        this.host = host;
        this.arena = host.arena();
        this.botNames = botNames;
        this.pilot = pilot;
        this.names = new Names(arena, botNames);
        // In a restored arena only bots are alive: players are parked.
        Set<String> wanted = Set.copyOf(botNames);
        for (Snake snake : arena.snakes()) {
            if (snake.state() == Snake.State.ALIVE && wanted.contains(snake.name())) {
                addBot(snake.name());
            }
        }
    }

    void enlist(Session session, String name) {
        waiting.put(session, name);
    }

    boolean isWaiting(Session session) {
        return waiting.containsKey(session);
    }

    /** Whether someone waits while only bots play. */
    boolean waitsForBots() {
        waiting.keySet().removeIf(session -> !session.isOpen());
        return !waiting.isEmpty() && inPlay().allMatch(this::isBot);
    }

    /** Snakes that are alive or parked. */
    Stream<Snake> inPlay() {
        return arena.snakes().stream().filter(Names::isInPlay);
    }

    /** How many of those are in teams 1 and 2. */
    List<Integer> sizes() {
        int[] sizes = new int[3];
        inPlay().forEach(snake -> sizes[snake.team()]++);
        return List.of(sizes[1], sizes[2]);
    }

    /** Gives a snake to all who wait, and to each bot that has none, and makes the teams even. */
    void fill() {
        waiting.forEach((session, name) -> {
            int formerTeam = Gallery.teamOf(arena, session);
            names.seat(session, name).ifPresent(id -> arena.setTeam(id, formerTeam));
        });
        waiting.clear();
        for (String name : botNames) {
            Snake bot = bots.get(name);
            if ((bot == null || !Names.isInPlay(bot)) && arena.canJoin()) {
                addBot(name);
            }
        }
        int[] sizes = new int[3];
        deal(inPlay().filter(snake -> !isBot(snake)).toList(), sizes);
        deal(inPlay().filter(this::isBot).toList(), sizes);
    }

    /** Each keeps its team until that has half of all dealt so far. Newcomers come last, and join the smaller. */
    private void deal(List<Snake> snakes, int[] sizes) {
        int half = (sizes[1] + sizes[2] + snakes.size() + 1) / 2;
        snakes.stream().sorted(Comparator.comparing(snake -> snake.team() == 0)).forEachOrdered(snake -> {
            int smaller = sizes[1] <= sizes[2] ? 1 : 2;
            int team = snake.team() != 0 && sizes[snake.team()] < half ? snake.team() : smaller;
            arena.setTeam(snake.id(), team);
            sizes[team]++;
        });
    }

    private void addBot(String name) {
        bots.put(name, arena.snake(host.addOneLifeBot(name, pilot)));
    }

    private boolean isBot(Snake snake) {
        return snake.equals(bots.get(snake.name()));
    }
}
