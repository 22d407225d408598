package io.github.snakeengine.examples.libgdx.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import io.github.snakeengine.core.SmoothBody;

/** The snake as a tube of overlapping discs along the ticker's {@link SmoothBody}. */
final class SnakeView {
    private static final int DISCS_PER_CELL = 8;
    private static final float RADIUS = Grid.CELL * 0.37f;
    private static final float TAPER_CELLS = 3;

    private final Pen pen;

    SnakeView(Pen pen) {
        this.pen = pen;
    }

    void draw(SmoothBody body, Color head, Color tail) {
        float span = (float) body.span();
        pen.ink(head, 0.16f).glow(Grid.x(body.x(0)), Grid.y(body.y(0)), 2 * Grid.CELL);
        for (int disc = (int) Math.ceil(span * DISCS_PER_CELL); disc >= 0; disc--) {
            float behindHead = Math.min(span, (float) disc / DISCS_PER_CELL);
            float taper = Math.min(1, (span - behindHead) / TAPER_CELLS);
            pen.blend(head, tail, behindHead / span);
            disc(body, behindHead, 0, 0, RADIUS * (0.5f + 0.5f * taper));
        }
        pen.ink(Palette.NIGHT, 0.25f);
        for (int segment = 1; segment < span - 0.5f; segment++) {
            disc(body, segment, 0, 0, RADIUS * 0.3f);
        }
        pen.ink(head);
        disc(body, 0, 0, 0, RADIUS * 1.18f);
        drawEye(body, (float) body.angle(0) + 1);
        drawEye(body, (float) body.angle(0) - 1);
    }

    private void drawEye(SmoothBody body, float angle) {
        pen.ink(Palette.WHITE);
        disc(body, 0, 6.3f * MathUtils.cos(angle), 6.3f * MathUtils.sin(angle), 4.2f);
        pen.ink(Palette.NIGHT);
        disc(body, 0, 7.2f * MathUtils.cos(angle), 7.2f * MathUtils.sin(angle), 2.4f);
    }

    /** A disc that is crossing an edge shows on both sides of the board. */
    private void disc(SmoothBody body, float behindHead, float offsetX, float offsetY, float radius) {
        float x = Grid.x(body.x(behindHead)) + offsetX;
        float y = Grid.y(body.y(behindHead)) + offsetY;
        pen.disc(x, y, radius);
        if (x + radius > Grid.RIGHT) {
            pen.disc(x - Grid.WIDTH, y, radius);
        } else if (y + radius > Grid.BOTTOM) {
            pen.disc(x, y - Grid.HEIGHT, radius);
        }
    }
}
