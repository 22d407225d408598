package io.github.snakeengine.examples.battlesnake.server;

import io.github.snakeengine.core.match.MatchRules;
import io.github.snakeengine.examples.battlesnake.protocol.GameState;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/**
 * The games in play. Each request holds its whole position, so a game that is forgotten too soon loses only what its brain
 * remembered.
 */
final class Seats {
    /** Past this many, the one that has been quiet for longest is forgotten. */
    static final int MAX_SEATS = 64;

    static final Duration ABANDONED_AFTER = Duration.ofMinutes(2);

    private final Brain.Factory brains;
    private final LongSupplier nanoClock;

    /** In order of last use. */
    private final Map<Key, Held> held = new LinkedHashMap<>();

    Seats(Brain.Factory brains, LongSupplier nanoClock) {
        this.brains = brains;
        this.nanoClock = nanoClock;
    }

    synchronized Seat take(GameState state, MatchRules rules) {
        long now = nanoClock.getAsLong();
        held.values().removeIf(old -> now - old.usedAt() > ABANDONED_AFTER.toNanos());
        Held last = held.remove(Key.of(state));
        if (held.size() == MAX_SEATS) {
            held.remove(held.keySet().iterator().next());
        }
        Seat seat = last != null && last.seat().rules.equals(rules) ? last.seat() : new Seat(rules, brains);
        held.put(Key.of(state), new Held(seat, now));
        return seat;
    }

    synchronized void leave(GameState state) {
        held.remove(Key.of(state));
    }

    /** One server may play several snakes of one game. */
    private record Key(String game, String snake) {
        static Key of(GameState state) {
            return new Key(state.game().id(), state.you().id());
        }
    }

    private record Held(Seat seat, long usedAt) {}
}
