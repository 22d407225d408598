package io.github.snakeengine.examples.battlesnake.server;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.match.MatchRules;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One snake's place in one game: its brain, made when it is first wanted. */
final class Seat {
    final MatchRules rules;

    private final Brain.Factory brains;

    /** Held while the brain is in use. A late brain still holds it when the next move is wanted. */
    private final Semaphore free = new Semaphore(1);

    private @Nullable Brain brain;

    Seat(MatchRules rules, Brain.Factory brains) {
        this.rules = rules;
        this.brains = brains;
    }

    /** {@return what a task makes of the brain, unless that is still busy when the wait is over} */
    <T> Optional<T> use(long waitNanos, Function<Brain, T> task) throws InterruptedException {
        if (!free.tryAcquire(waitNanos, TimeUnit.NANOSECONDS)) {
            return Optional.empty();
        }
        try {
            if (brain == null) {
                brain = brains.create(rules);
            }
            return Optional.of(requireNonNull(task.apply(brain), "the brain gave no move"));
        } finally {
            free.release();
        }
    }
}
