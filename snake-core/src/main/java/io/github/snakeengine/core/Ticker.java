package io.github.snakeengine.core;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.internal.FixedTimestep;
import io.github.snakeengine.core.internal.grid.Glide;
import io.github.snakeengine.core.internal.grid.play.GridGame;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Plays a game in real time: give it each frame's length, and it runs the ticks that are due. The game then has the
 * same speed at any frame rate.
 *
 * <p>A ticker reads no clock, allocates nothing in a frame, and belongs to the game's thread. It notices a
 * {@link Game#reset()} or {@link Game#copyFrom} by itself, and then waits a whole tick; a pause stays.
 */
public final class Ticker {
    private final GridGame game;
    private final Runnable tick;
    private final FixedTimestep timestep;
    private final Glide glide;
    private long rewritesSeen;
    private boolean paused;
    private boolean advancing;

    /** Whether the last tick that was due did not come, as at a replay's end. */
    private boolean overdue;

    private Ticker(GridGame game, Runnable tick) {
        this.game = game;
        this.tick = tick;
        this.timestep = new FixedTimestep(rate());
        this.glide = new Glide(game, this::progress);
        this.rewritesSeen = game.rewrites();
    }

    /** {@return a running ticker for a game} */
    public static Ticker of(Game game) {
        return of(game, requireNonNull(game, "game")::tick);
    }

    /**
     * {@return a running ticker for a game that something else ticks, such as a replay}
     *
     * @param tick called in place of {@link Game#tick()}. It ticks the game once, or does nothing, which ends the frame.
     */
    public static Ticker of(Game game, Runnable tick) {
        return new Ticker((GridGame) requireNonNull(game, "game"), requireNonNull(tick, "tick"));
    }

    /**
     * Runs the ticks that are due, and returns how many. If a listener pauses or throws, its tick stands and the
     * frame's other ticks are dropped.
     *
     * @param frame the time since the last call; anything over 250 ms is dropped, so a stall is not caught up in a rush
     * @throws IllegalStateException if this ticker is advancing already, as when a listener calls it
     */
    public int advance(Duration frame) {
        return advance(frame, unsteered -> {});
    }

    /**
     * Runs the ticks that are due with a bot at the wheel, and returns how many.
     *
     * @param frame as for {@link #advance(Duration)}
     * @param beforeMove called before each tick in which the snake is to move, however many the frame holds. If it
     *     ends or resets the game, that tick is not run.
     */
    public int advance(Duration frame, Consumer<? super Game> beforeMove) {
        FixedTimestep.check(requireNonNull(frame, "frame"));
        return advanceNanos(TimeUnit.NANOSECONDS.convert(frame), beforeMove);
    }

    /**
     * Does as {@link #advance(Duration)}, for a host that counts in seconds.
     *
     * @param seconds 0 or more
     */
    public int advanceSeconds(double seconds) {
        return advanceSeconds(seconds, unsteered -> {});
    }

    /**
     * Does as {@link #advance(Duration, Consumer)}, for a host that counts in seconds.
     *
     * @param seconds 0 or more
     */
    public int advanceSeconds(double seconds, Consumer<? super Game> beforeMove) {
        if (Double.isNaN(seconds) || seconds < 0) {
            throw new IllegalArgumentException("seconds is " + seconds + ", but must be 0 or more");
        }
        return advanceNanos(Math.round(seconds * 1e9), beforeMove);
    }

    /** Passes a turn to the game, unless paused: keys pressed in a pause do not steer. */
    public Turn turn(Direction direction) {
        requireNonNull(direction, "direction");
        return paused ? Turn.NOT_ACTIVE : game.turn(direction);
    }

    /** Stops time. */
    public void pause() {
        paused = true;
    }

    /** Goes on from where the pause began. */
    public void resume() {
        paused = false;
    }

    /** {@return whether time is stopped} */
    public boolean isPaused() {
        return paused;
    }

    /** {@return how much of the time from the last move to the next has passed, from 0 to 1; 1 on a finished game} */
    public double progress() {
        if (game.status() == Status.FINISHED) {
            return 1;
        }
        double ticksPerMove = Math.rint(game.ticksPerSecond() / game.speed());
        return (ticksPerMove - game.ticksUntilMove() + tickFraction()) / ticksPerMove;
    }

    /** {@return the snake between cells, for smooth drawing: a live view, which can be kept} */
    public SmoothBody smoothBody() {
        return glide;
    }

    private int advanceNanos(long frame, Consumer<? super Game> beforeMove) {
        requireNonNull(beforeMove, "beforeMove");
        if (advancing) {
            throw new IllegalStateException("a ticker cannot advance from inside its own advance");
        }
        if (wasRewritten()) {
            timestep.clear();
            overdue = false;
            rewritesSeen = game.rewrites();
        }
        if (!isRunning()) {
            return 0;
        }
        timestep.setRate(rate());
        timestep.addNanos(frame);
        advancing = true;
        try {
            return runDueTicks(beforeMove);
        } finally {
            advancing = false;
            // The rest of a frame that was cut short must not pile onto the next.
            timestep.dropDueTicks();
        }
    }

    private int runDueTicks(Consumer<? super Game> beforeMove) {
        int ticks = 0;
        while (isRunning() && timestep.takeTick() && runTick(beforeMove)) {
            ticks++;
            timestep.setRate(rate());
        }
        return ticks;
    }

    /** Returns whether the game did tick. */
    private boolean runTick(Consumer<? super Game> beforeMove) {
        if (game.ticksUntilMove() == 1) {
            beforeMove.accept(game);
            if (wasRewritten()) {
                return false;
            }
            glide.moveBegins();
        }
        long before = game.ticks();
        tick.run();
        overdue = game.ticks() == before;
        return !overdue;
    }

    private double tickFraction() {
        if (wasRewritten()) {
            return 0;
        }
        return overdue ? 1 : timestep.fraction();
    }

    private boolean isRunning() {
        return !paused && game.status() != Status.FINISHED;
    }

    private boolean wasRewritten() {
        return game.rewrites() != rewritesSeen;
    }

    private int rate() {
        return (int) game.ticksPerSecond();
    }
}
