package io.github.snakeengine.examples.terminal.solo;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.replay.Recorder;
import io.github.snakeengine.core.replay.Replay;
import io.github.snakeengine.examples.terminal.host.Failure;
import io.github.snakeengine.examples.terminal.session.Round;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run that a player or a bot is steering now. */
public final class LiveRun extends Run {
    private static final String PATHFINDER = "ranger";

    private final @Nullable Driver bot;
    private final @Nullable Recorder recorder;
    private final long maxTicks;
    private final long patience;
    private long movesAtLastMeal;
    private @Nullable Ending stopped;

    public LiveRun(Game game, Optional<Driver> bot, long maxTicks, boolean recorded) {
        super(game);
        this.bot = bot.orElse(null);
        this.recorder = recorded ? Recorder.of(game) : null;
        this.maxTicks = maxTicks;
        this.patience = Round.patience(game.rules().board());
    }

    @Override
    public boolean isSteered() {
        return bot == null;
    }

    @Override
    public void tick() {
        Game game = game();
        if (bot != null && game.ticksUntilMove() == 1) {
            game.turn(bot.strategy().choose(game));
        }
        if (game.tick().ate()) {
            movesAtLastMeal = game.moves();
        }
        if (game.ticks() >= maxTicks) {
            stop(Ending.TICK_LIMIT);
        } else if (bot != null && game.moves() - movesAtLastMeal >= patience) {
            stop(Ending.STALLED);
        }
    }

    @Override
    public boolean isOver() {
        return game().status() == Status.FINISHED;
    }

    @Override
    public void abandon() {
        game().quit();
    }

    @Override
    Ending ending() {
        return stopped != null
                ? stopped
                : Ending.of(game().result().orElseThrow().cause());
    }

    /** A bot that cannot find its way to the food stalls, or starves first if the rules have hunger. */
    @Override
    public String advice() {
        boolean lost = ending() == Ending.STALLED || ending() == Ending.STARVED;
        return lost && bot != null && !bot.name().equals(PATHFINDER) ? "Try --strategy " + PATHFINDER : "";
    }

    @Override
    public Replay replay() {
        try {
            return requireNonNull(recorder, "this run is not recorded").replay();
        } catch (IllegalStateException tooLong) {
            throw Failure.trouble("cannot record this run: " + tooLong.getMessage());
        }
    }

    private void stop(Ending why) {
        if (game().quit()) {
            stopped = why;
        }
    }
}
