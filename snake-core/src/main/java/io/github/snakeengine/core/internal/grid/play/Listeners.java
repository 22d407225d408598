package io.github.snakeengine.core.internal.grid.play;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.GameEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Delivers the log to listeners once an action is complete, and keeps them from starting another tick meanwhile. */
final class Listeners {
    private final EventLog log;

    /** Replaced, never changed, so that a listener can add and remove listeners. */
    private List<Consumer<? super GameEvent>> all = List.of();

    private boolean any;
    private boolean delivering;

    Listeners(EventLog log) {
        this.log = log;
    }

    void add(Consumer<? super GameEvent> listener) {
        requireNonNull(listener, "listener");
        change(next -> next.add(listener));
    }

    void remove(Consumer<? super GameEvent> listener) {
        requireNonNull(listener, "listener");
        change(next -> next.remove(listener));
    }

    boolean isEmpty() {
        return !any;
    }

    /** Starts an action that listeners may not take. */
    void beginExclusive(String action) {
        if (delivering) {
            throw new IllegalStateException("a listener cannot " + action + " the game that it is hearing from");
        }
        log.clear();
    }

    /** Starts an action that listeners may take. Its events then follow those that are being delivered. */
    void begin() {
        if (!delivering) {
            log.clear();
        }
    }

    void end() {
        if (any && !delivering) {
            deliver();
        }
    }

    private void deliver() {
        RuntimeException failure = null;
        delivering = true;
        try {
            for (int i = 0; i < log.size(); i++) {
                failure = tellAll(log.get(i), failure);
            }
        } finally {
            delivering = false;
        }
        if (failure != null) {
            throw failure;
        }
    }

    @SuppressWarnings("ReferenceEquality") // an exception cannot suppress itself
    private @Nullable RuntimeException tellAll(GameEvent event, @Nullable RuntimeException earlier) {
        RuntimeException first = earlier;
        for (Consumer<? super GameEvent> listener : all) {
            try {
                listener.accept(event);
            } catch (RuntimeException e) {
                if (first == null) {
                    first = e;
                } else if (first != e) {
                    first.addSuppressed(e);
                }
            }
        }
        return first;
    }

    private void change(Consumer<List<Consumer<? super GameEvent>>> change) {
        List<Consumer<? super GameEvent>> next = new ArrayList<>(all);
        change.accept(next);
        all = next;
        any = !next.isEmpty();
    }
}
