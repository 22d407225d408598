package io.github.snakeengine.examples.terminal.solo;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Ticker;
import io.github.snakeengine.core.replay.Replay;
import io.github.snakeengine.examples.terminal.session.Key.Steer;
import io.github.snakeengine.examples.terminal.session.Round;
import java.time.Duration;

/** A round of one snake's game. */
public abstract sealed class Run implements Round permits LiveRun, ReplayedRun {
    private final Game game;
    private final Ticker ticker;

    Run(Game game) {
        this.game = game;
        this.ticker = Ticker.of(game, this::tick);
    }

    /** Why the run is over. */
    abstract Ending ending();

    public abstract Replay replay();

    public Game game() {
        return game;
    }

    @Override
    public Board board() {
        return game.rules().board();
    }

    @Override
    public String seed() {
        return game.seed();
    }

    @Override
    public boolean steer(Steer key) {
        game.turn(key.direction());
        return true;
    }

    @Override
    public void advance(Duration frame) {
        ticker.advance(frame);
    }

    @Override
    public boolean ranOutOfTicks() {
        return isOver() && ending() == Ending.TICK_LIMIT;
    }

    /** What to try after this ending, or nothing. */
    public String advice() {
        return "";
    }

    /** One line, for people and scripts alike. The seed is last because it may hold spaces. */
    public String summary() {
        return "cause=" + ending() + " score=" + game.score() + " length=" + game.length() + " ticks=" + game.ticks()
                + " seed=" + game.seed();
    }
}
