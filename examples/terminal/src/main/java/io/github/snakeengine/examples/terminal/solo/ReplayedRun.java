package io.github.snakeengine.examples.terminal.solo;

import io.github.snakeengine.core.replay.Playback;
import io.github.snakeengine.core.replay.Replay;

/** A run played again from its replay. What it shows is what the moves really give, whatever the file claims. */
public final class ReplayedRun extends Run {
    private final Replay replay;
    private final Playback playback;
    private boolean abandoned;

    public ReplayedRun(Replay replay) {
        this(replay, replay.playback());
    }

    private ReplayedRun(Replay replay, Playback playback) {
        super(playback.game());
        this.replay = replay;
        this.playback = playback;
    }

    @Override
    public boolean isSteered() {
        return false;
    }

    @Override
    public void tick() {
        if (!isOver()) {
            playback.tick();
        }
    }

    @Override
    public boolean isOver() {
        return abandoned || !playback.hasNext();
    }

    @Override
    public void abandon() {
        abandoned = true;
    }

    @Override
    Ending ending() {
        return game().result().map(result -> Ending.of(result.cause())).orElse(Ending.UNFINISHED);
    }

    @Override
    public Replay replay() {
        return replay;
    }
}
