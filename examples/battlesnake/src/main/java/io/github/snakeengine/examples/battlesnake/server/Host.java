package io.github.snakeengine.examples.battlesnake.server;

import io.github.snakeengine.bot.match.MatchBot;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import io.github.snakeengine.examples.battlesnake.protocol.GameState;
import io.github.snakeengine.examples.battlesnake.protocol.Position;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * Plays any number of games at once, with a brain for each.
 *
 * <p>A brain thinks on a thread of its own, while the caller waits with {@link MatchBot}'s move in hand. So the answer is
 * in time even if the brain is not.
 */
public final class Host implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger("battlesnake");

    private final Seats seats;
    private final Timing timing;
    private final ExecutorService thinkers = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "brain");
        thread.setDaemon(true);
        return thread;
    });

    public Host(Brain.Factory brains, Timing timing) {
        this.seats = new Seats(brains, System::nanoTime);
        this.timing = timing;
    }

    /**
     * Makes the game's brain, so that the first move need not.
     *
     * @param arrival the {@link System#nanoTime} at which the request came
     * @throws IllegalArgumentException if no game could be in that state
     */
    public void start(GameState state, long arrival) throws InterruptedException {
        Optional<Position> position = Position.of(state);
        if (position.isPresent()) {
            consult(state, position.get().match().rules(), arrival, brain -> brain);
        }
    }

    /** {@return the move, or up for a dead snake} The rest is as for {@link #start}. */
    public Direction move(GameState state, long arrival) throws InterruptedException {
        Optional<Position> position = Position.of(state);
        if (position.isEmpty()) {
            return Direction.UP;
        }
        Match match = position.get().match();
        int you = position.get().you();
        Direction standby = MatchBot.choose(match, you);
        long stop = arrival + timing.thinkNanos(state.game().timeout());
        BooleanSupplier timeIsUp = () -> System.nanoTime() - stop >= 0;
        return consult(state, match.rules(), arrival, brain -> brain.move(match, you, timeIsUp))
                .orElse(standby);
    }

    public void end(GameState state) {
        seats.leave(state);
    }

    private <T> Optional<T> consult(GameState state, MatchRules rules, long arrival, Function<Brain, T> task)
            throws InterruptedException {
        long due = arrival + timing.answerNanos(state.game().timeout());
        Seat seat = seats.take(state, rules);
        try {
            return thinkers.submit(() -> seat.use(due - System.nanoTime(), task))
                    .get(due - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            LOG.log(System.Logger.Level.WARNING, "The brain was late on turn " + state.turn());
        } catch (ExecutionException e) {
            LOG.log(System.Logger.Level.ERROR, "The brain failed on turn " + state.turn(), e.getCause());
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        thinkers.shutdownNow();
    }
}
