package io.github.snakeengine.examples.libgdx.view;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.MathUtils;
import io.github.snakeengine.examples.libgdx.lock.Heist;
import io.github.snakeengine.examples.libgdx.lock.Level;
import io.github.snakeengine.examples.libgdx.lock.Phase;

/** The game around the minigame: a vault door with a ring for each level, whose gaps line up as pins are set. */
final class VaultView {
    static final float X = 198;

    private static final float Y = 306;
    private static final float RADIUS = 138;
    private static final float GAP_DEGREES = 26;

    private final Pen pen;

    /** How far each ring has come, from 0 to 1. It eases after the game's own figure. */
    private final float[] rings = new float[Level.ALL.size()];

    VaultView(Pen pen) {
        this.pen = pen;
    }

    void draw(Heist heist, float seconds) {
        for (int i = 0; i < rings.length; i++) {
            rings[i] = MathUtils.lerp(rings[i], progress(heist, i), 1 - (float) Math.exp(-6 * seconds));
        }
        float opened = heist.phase() == Phase.OPEN
                ? Interpolation.smooth.apply(MathUtils.clamp((heist.phaseSeconds() - 0.8f) / 1.5f, 0, 1))
                : 0;
        drawFrame();
        if (opened > 0) {
            drawGold(heist.phaseSeconds());
        }
        pen.narrowed(X - RADIUS - 12, 1 - 0.84f * opened, () -> drawDoor(heist.turned()));
    }

    private static float progress(Heist heist, int ring) {
        if (ring < heist.turned()) {
            return 1;
        }
        Level level = Level.ALL.get(ring);
        return level.equals(heist.tumbler().level())
                ? (level.pins() - heist.tumbler().pinsLeft()) / (level.pins() + 1f)
                : 0;
    }

    private void drawFrame() {
        pen.ink(Palette.SHADE).arc(X, Y, RADIUS + 2, RADIUS + 28, 0, 360);
        pen.ink(Palette.IRON).arc(X, Y, RADIUS + 26, RADIUS + 29, 0, 360);
        for (int angle = 10; angle < 360; angle += 20) {
            pen.ink(Palette.STEEL).spoke(X, Y, angle, RADIUS + 15, RADIUS + 15, 6);
        }
    }

    private void drawGold(float time) {
        pen.ink(Palette.GOLD, 0.55f).glow(X, Y, RADIUS);
        for (int angle = 0; angle < 360; angle += 30) {
            pen.ink(Palette.GOLD, 0.1f).arc(X, Y, 0, RADIUS, angle + 8 * time, 14);
        }
        for (int row = 0; row < 4; row++) {
            for (int bar = 0; bar <= row; bar++) {
                float left = X + 46 * (bar - (row + 1) / 2f) + 2;
                float top = Y - 24 + 24 * row;
                pen.ink(Palette.BRONZE).box(left, top, 42, 22);
                pen.ink(Palette.GOLD).box(left + 2, top, 38, 16);
                pen.ink(Palette.WHITE, 0.7f).box(left + 6, top + 3, 14, 2);
            }
        }
    }

    private void drawDoor(int turned) {
        for (int i = 0; i < rings.length; i++) {
            float reach = RADIUS + 20 - 26 * Interpolation.pow5In.apply(rings[i]);
            pen.ink(Palette.MIST).spoke(X, Y, 30 * i - 45, RADIUS - 20, reach - 8, 16);
        }
        pen.ink(Palette.STEEL).disc(X, Y, RADIUS);
        pen.ink(Palette.IRON).disc(X, Y, RADIUS - 4);
        pen.ink(Palette.FLOOR).disc(X, Y, RADIUS - 16);
        float wheel = 0;
        for (int i = 0; i < rings.length; i++) {
            drawRing(i, i < turned);
            wheel += 90 * rings[i];
        }
        pen.ink(Palette.GOLD).triangle(X - 8, Y - RADIUS + 4, X + 8, Y - RADIUS + 4, X, Y - RADIUS + 18);
        pen.ink(Palette.STEEL).arc(X, Y, 29, 35, 0, 360);
        for (int angle = 30; angle < 360; angle += 60) {
            pen.ink(Palette.MIST).spoke(X, Y, wheel + angle, 0, 45, 7);
        }
        pen.ink(Palette.IRON).disc(X, Y, 14);
        pen.ink(turned == rings.length ? Palette.MINT : Palette.RED).disc(X, Y, 6);
    }

    private void drawRing(int index, boolean turned) {
        float outer = RADIUS - 21 - 17 * index;
        float offset = (index % 2 == 0 ? -1 : 1) * (130 + 50 * index) * (1 - rings[index]);
        float start = -90 + offset + GAP_DEGREES / 2;
        float sweep = 360 - GAP_DEGREES;
        pen.ink(Palette.IRON).arc(X, Y, outer - 13, outer, start, sweep);
        pen.ink(turned ? Palette.MINT : Palette.GOLD).arc(X, Y, outer - 13, outer, start, sweep * rings[index]);
        for (int notch = 1; notch < 24; notch++) {
            pen.ink(Palette.FLOOR).spoke(X, Y, start + sweep * notch / 24, outer - 5, outer, 2);
        }
    }
}
