package io.github.snakeengine.examples.libgdx.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import io.github.snakeengine.examples.libgdx.lock.Heist;

/** The whole picture, fitted to the window. Its y grows downward, as the engine's does. */
public final class Scene implements Disposable {
    public static final int WIDTH = 960;
    public static final int HEIGHT = 600;

    private final OrthographicCamera camera = new OrthographicCamera();
    private final FitViewport viewport = new FitViewport(WIDTH, HEIGHT, camera);
    private final ShapeRenderer shapes = new ShapeRenderer();
    private final Pen pen = new Pen(shapes);
    private final BoardView board = new BoardView(pen);
    private final VaultView vault = new VaultView(pen);
    private final Hud hud = new Hud(pen);
    private final Effects effects = new Effects();
    private float time;

    public Scene() {
        camera.setToOrtho(/* yDown= */ true, WIDTH, HEIGHT);
    }

    public void resize(int width, int height) {
        viewport.update(width, height, /* centerCamera= */ true);
    }

    /** Draws a frame, with every animation so many seconds further on. */
    public void draw(Heist heist, boolean canGoOn, float seconds) {
        time = (time + seconds) % MathUtils.PI2;
        effects.advance(heist.tumbler().game(), seconds);
        camera.position.x = WIDTH / 2f + effects.shake();
        camera.update();

        ScreenUtils.clear(Palette.NIGHT);
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        shapes.setProjectionMatrix(camera.combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        board.draw(heist.tumbler(), time);
        vault.draw(heist, seconds);
        effects.draw(pen);
        hud.draw(heist, canGoOn);
        shapes.end();
    }

    @Override
    public void dispose() {
        shapes.dispose();
    }
}
