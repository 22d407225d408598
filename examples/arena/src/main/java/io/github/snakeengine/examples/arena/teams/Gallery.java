package io.github.snakeengine.examples.arena.teams;

import io.github.snakeengine.core.arena.Arena;
import io.github.snakeengine.core.arena.Snake;
import io.github.snakeengine.core.arena.net.CloseReason;
import io.github.snakeengine.core.arena.net.Session;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Those who are out of the round, and whom each is watching: a team-mate, while there is one. */
final class Gallery {
    /** The dead first see what became of them. */
    private static final int MOURNING_TICKS = 2 * Arena.TICKS_PER_SECOND;

    /** The host's own limit spares spectators, but one who never asks to play again still holds a seat. */
    private static final int IDLE_TICKS = 120 * Arena.TICKS_PER_SECOND;

    private final Arena arena;
    private final Map<Session, Integer> watched = new HashMap<>();

    Gallery(Arena arena) {
        this.arena = arena;
    }

    /** The team of a session's snake, alive or dead, or 0. */
    static int teamOf(Arena arena, Session session) {
        return snakeOf(arena, session).map(Snake::team).orElse(0);
    }

    /** Moves on those whose snake to watch has gone, and sends away the idle. */
    void tend(List<Session> sessions, Predicate<Session> isWaiting) {
        watched.keySet().removeIf(session -> !session.isOpen());
        for (Session session : sessions) {
            long deadFor = snakeOf(arena, session)
                    .flatMap(Snake::death)
                    .map(death -> arena.ticks() - death.tick())
                    .orElse(0L);
            if (!isWaiting.test(session) && deadFor < MOURNING_TICKS) {
                watched.remove(session);
            } else if (!isWaiting.test(session) && deadFor > IDLE_TICKS) {
                session.close(CloseReason.IDLE);
            } else if (!arena.isAlive(watched.getOrDefault(session, -1))) {
                showNext(session);
            }
        }
    }

    /** Shows the next snake by id, and says whether the client can watch: one that plays, or speaks version 1, cannot. */
    boolean showNext(Session session) {
        int team = teamOf(arena, session);
        int last = watched.getOrDefault(session, -1);
        Optional<Snake> next = arena.snakes().stream()
                .filter(snake -> snake.state() == Snake.State.ALIVE)
                .min(Comparator.comparing((Snake snake) -> snake.team() != team)
                        .thenComparing(snake -> snake.id() <= last)
                        .thenComparing(Snake::id));
        next.ifPresent(snake -> watched.put(session, snake.id()));
        return next.isPresent() ? session.watch(next.get().id()) : session.watch(0, 0);
    }

    private static Optional<Snake> snakeOf(Arena arena, Session session) {
        return session.snakeId().stream().mapToObj(arena::snake).findAny();
    }
}
