package io.github.snakeengine.examples.libgdx;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.examples.libgdx.lock.Heist;
import java.util.Optional;
import java.util.function.Consumer;

/** Who is at the vault: the bot until Enter is pressed, then the player, then the bot again. */
final class Arcade extends InputAdapter {
    private final Consumer<Heist> save;
    private final Runnable exit;
    private long nextSeed;
    private Optional<Heist> putAside;
    private Heist heist;

    Arcade(long seed, Optional<Heist> saved, Consumer<Heist> save, Runnable exit) {
        this.save = save;
        this.exit = exit;
        this.nextSeed = seed;
        this.putAside = saved;
        this.heist = newHeist(/* demo= */ true);
    }

    boolean canGoOn() {
        return putAside.isPresent();
    }

    Heist heist() {
        return heist;
    }

    void advance(float seconds) {
        heist.advance(seconds);
        if (heist.isOver()) {
            handToTheBot();
        }
    }

    /** A player who looks away, or closes the window, loses nothing. The demo plays on. */
    void suspend() {
        if (!heist.isDemo()) {
            heist.setPaused(true);
            save.accept(heist);
        }
    }

    /** Keys are taken as events, not polled, so that two in one frame both reach the engine's queue, in order. */
    @Override
    public boolean keyDown(int key) {
        switch (key) {
            case Keys.UP, Keys.W -> heist.steer(Direction.UP);
            case Keys.DOWN, Keys.S -> heist.steer(Direction.DOWN);
            case Keys.LEFT, Keys.A -> heist.steer(Direction.LEFT);
            case Keys.RIGHT, Keys.D -> heist.steer(Direction.RIGHT);
            case Keys.P, Keys.SPACE -> heist.setPaused(!heist.isPaused());
            case Keys.ENTER, Keys.NUMPAD_ENTER -> play(putAside);
            case Keys.N -> play(Optional.empty());
            case Keys.ESCAPE -> leave();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void play(Optional<Heist> saved) {
        if (heist.isDemo() || heist.isDecided()) {
            heist = saved.map(old -> new Heist(old.replays())).orElseGet(() -> newHeist(/* demo= */ false));
            putAside = Optional.empty();
        } else {
            heist.setPaused(false);
        }
    }

    private void leave() {
        if (heist.isDemo()) {
            exit.run();
        } else {
            handToTheBot();
        }
    }

    private void handToTheBot() {
        suspend();
        if (!heist.isDemo() && !heist.isDecided()) {
            putAside = Optional.of(heist);
        }
        heist = newHeist(/* demo= */ true);
    }

    private Heist newHeist(boolean demo) {
        return new Heist(Long.toString(nextSeed++), demo);
    }
}
