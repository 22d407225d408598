package io.github.snakeengine.examples.libgdx.view;

import com.badlogic.gdx.graphics.Color;

/** The look of each thing to take, on the board and in the legend. At scale 1 it fits a cell. */
enum Icon {
    PIN,
    OIL,
    KEY;

    Color color() {
        return this == PIN ? Palette.GOLD : this == OIL ? Palette.VIOLET : Palette.WHITE;
    }

    void draw(Pen pen, float x, float y, float scale) {
        pen.ink(color(), 0.35f).glow(x, y, 24 * scale);
        pen.ink(color());
        switch (this) {
            case PIN -> {
                pen.disc(x, y, 8 * scale);
                pen.ink(Palette.BRONZE).spoke(x, y, -45, -4 * scale, 4 * scale, 2.5f * scale);
            }
            case OIL -> {
                pen.disc(x, y + 3 * scale, 7.5f * scale);
                pen.triangle(x - 6.5f * scale, y - scale, x + 6.5f * scale, y - scale, x, y - 12 * scale);
                pen.ink(Palette.WHITE).disc(x - 2.5f * scale, y + 3 * scale, 2 * scale);
            }
            case KEY -> {
                pen.arc(x - 6 * scale, y, 3 * scale, 6.5f * scale, 0, 360);
                pen.line(x, y, x + 11 * scale, y, 3 * scale);
                pen.line(x + 11 * scale, y, x + 11 * scale, y + 5 * scale, 3 * scale);
                pen.line(x + 6 * scale, y, x + 6 * scale, y + 4 * scale, 3 * scale);
            }
        }
    }
}
