package io.github.snakeengine.examples.libgdx.lock;

import io.github.snakeengine.bot.strategy.Strategies;
import io.github.snakeengine.bot.strategy.Strategy;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.replay.Recorder;
import io.github.snakeengine.core.replay.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One go at the vault: the levels in turn, with three picks to lose. Its tries are all that it is, and all that is saved. */
public final class Heist {
    public static final int PICKS = 3;

    /** A stall must not swallow a banner or the countdown. */
    private static final float LONGEST_FRAME = 0.25f;

    private final List<Tumbler> tries = new ArrayList<>();
    private final boolean demo;
    private @Nullable Strategy bot;
    private Phase phase = Phase.READY;
    private float phaseSeconds;

    /** @param demo whether the bot plays */
    public Heist(String seed, boolean demo) {
        this.demo = demo;
        begin(Recorder.of(Game.of(Level.ALL.get(0).rules(), seed)));
    }

    /** Goes on from {@link #replays}, or throws {@link IllegalArgumentException} if they are no heist. */
    public Heist(List<Replay> replays) {
        demo = false;
        for (Replay replay : replays) {
            if (isDecided() || !replay.rules().equals(Level.ALL.get(turned()).rules())) {
                throw new IllegalArgumentException("try " + (tries.size() + 1) + " is not of this game's levels");
            }
            begin(Recorder.resume(replay));
        }
    }

    public List<Replay> replays() {
        return tries.stream().map(tumbler -> tumbler.recorder().replay()).toList();
    }

    public void advance(float seconds) {
        Tumbler tumbler = tumbler();
        if (isPaused()) {
            return;
        }
        phaseSeconds += Math.min(seconds, LONGEST_FRAME);
        if (phase != Phase.READY) {
            tumbler.ticker().advanceSeconds(seconds, this::letTheBotSteer);
            tumbler.ghost().ifPresent(ghost -> ghost.advanceSeconds(seconds));
        }
        if (phase == Phase.PICKING && tumbler.isWon()) {
            enter(isDecided() ? Phase.OPEN : Phase.TURNED);
        } else if (phase == Phase.PICKING && tumbler.isLost()) {
            enter(isDecided() ? Phase.JAMMED : Phase.SNAPPED);
        } else if (phase == Phase.READY && phaseSeconds >= phase.seconds) {
            enter(Phase.PICKING);
        } else if (phaseSeconds >= phase.seconds && !isDecided()) {
            begin(Recorder.of(
                    Game.of(Level.ALL.get(turned()).rules(), tumbler.game().seed())));
        }
    }

    public void steer(Direction direction) {
        if (!demo) {
            tumbler().ticker().turn(direction);
        }
    }

    public void setPaused(boolean paused) {
        if (paused) {
            tumbler().ticker().pause();
        } else {
            tumbler().ticker().resume();
        }
    }

    public boolean isPaused() {
        return tumbler().ticker().isPaused();
    }

    public boolean isDemo() {
        return demo;
    }

    /** Whether it is won or lost. */
    public boolean isDecided() {
        return turned() == Level.ALL.size() || picks() == 0;
    }

    /** Whether the ending has been shown for long enough. */
    public boolean isOver() {
        return isDecided() && phaseSeconds >= phase.seconds;
    }

    public Tumbler tumbler() {
        return tries.get(tries.size() - 1);
    }

    public Phase phase() {
        return phase;
    }

    public float phaseSeconds() {
        return phaseSeconds;
    }

    /** The levels won. */
    public int turned() {
        return (int) tries.stream().filter(Tumbler::isWon).count();
    }

    public int picks() {
        return PICKS - (int) tries.stream().filter(Tumbler::isLost).count();
    }

    /** A lost pick costs that try's points, once the next try begins. */
    public long score() {
        return tries.stream()
                .filter(tumbler -> tumbler.isWon() || tumbler.equals(tumbler()))
                .mapToLong(tumbler -> tumbler.game().score())
                .sum();
    }

    private void begin(Recorder recorder) {
        Optional<Replay> ghost = tries.isEmpty() || tumbler().isWon()
                ? Optional.empty()
                : Optional.of(tumbler().recorder().replay());
        tries.add(Tumbler.of(Level.ALL.get(turned()), recorder, ghost));
        bot = demo ? Strategies.ranger(recorder.game().rules()) : null;
        enter(Phase.READY);
    }

    private void letTheBotSteer(Game game) {
        if (bot != null) {
            game.turn(bot.choose(game));
        }
    }

    private void enter(Phase next) {
        phase = next;
        phaseSeconds = 0;
    }
}
