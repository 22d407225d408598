package io.github.snakeengine.examples.libgdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import io.github.snakeengine.examples.libgdx.lock.Heist;
import io.github.snakeengine.examples.libgdx.view.Scene;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The loop, which libGDX owns: each frame hands its length to the game, and then draws. */
final class VaultGame extends ApplicationAdapter {
    final Arcade arcade;

    /** It needs OpenGL, which is not there before {@link #create}. */
    private @Nullable Scene scene;

    VaultGame(long seed, SaveFile file) throws IOException {
        arcade = new Arcade(seed, file.read(), heist -> save(heist, file), () -> Gdx.app.exit());
    }

    private static void save(Heist heist, SaveFile file) {
        try {
            file.write(heist);
        } catch (IOException e) {
            System.err.println("The heist cannot be saved to " + file.path() + ": " + e);
        }
    }

    @Override
    public void create() {
        scene = new Scene();
        Gdx.input.setInputProcessor(arcade);
    }

    @Override
    public void render() {
        float seconds = Gdx.graphics.getDeltaTime();
        arcade.advance(seconds);
        scene().draw(arcade.heist(), arcade.canGoOn(), arcade.heist().isPaused() ? 0 : seconds);
    }

    @Override
    public void resize(int width, int height) {
        scene().resize(width, height);
    }

    /** libGDX calls it before the window closes, too. */
    @Override
    public void pause() {
        arcade.suspend();
    }

    @Override
    public void dispose() {
        scene().dispose();
    }

    private Scene scene() {
        return Objects.requireNonNull(scene);
    }
}
