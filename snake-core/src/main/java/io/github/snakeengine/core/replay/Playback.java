package io.github.snakeengine.core.replay;

import io.github.snakeengine.core.Cause;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.SnakeFormatException;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.Step;
import io.github.snakeengine.core.internal.grid.play.Steps;

/**
 * A replay being played a tick at a time, for ghosts and viewers. To watch in real time, use
 * {@code Ticker.of(playback.game(), playback::tick)}. It belongs to one thread.
 */
public final class Playback {
    private final Run run;
    private final Game game;
    private final TurnTrack.Reader turns;
    private final EditTrack.Reader edits;

    Playback(Run run) {
        this.run = run;
        game = Game.of(run.rules(), run.seed());
        turns = run.readTurns();
        edits = run.readEdits();
        giveInputs();
    }

    /** {@return the game being replayed} Read it and listen to it; to play on from here, take a copy. */
    public Game game() {
        return game;
    }

    /** {@return whether a tick is left} */
    public boolean hasNext() {
        return game.ticks() < run.ticks() && game.status() != Status.FINISHED;
    }

    /**
     * Plays the next tick, and the edits or the quit that followed it. With no tick left it does nothing.
     *
     * @throws SnakeFormatException if the replay holds an edit that does not fit its game
     */
    public Step tick() {
        if (!hasNext()) {
            return Steps.NOTHING;
        }
        Step step = game.tick();
        giveInputs();
        return step;
    }

    Game playToEnd() {
        while (hasNext()) {
            game.tick();
            giveInputs();
        }
        return game;
    }

    private void giveInputs() {
        while (edits.dueAt() <= game.ticks()) {
            edits.applyNext(game);
        }
        if (turns.dueAt() <= game.moves()) {
            game.turn(turns.take(game.heading()));
        }
        if (game.ticks() == run.ticks()) {
            run.waiting().forEach(game::turn);
            if (run.claims(Cause.QUIT)) {
                game.quit();
            }
        }
    }
}
