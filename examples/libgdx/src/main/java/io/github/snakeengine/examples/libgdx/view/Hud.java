package io.github.snakeengine.examples.libgdx.view;

import com.badlogic.gdx.graphics.Color;
import io.github.snakeengine.core.Cause;
import io.github.snakeengine.examples.libgdx.lock.Heist;
import io.github.snakeengine.examples.libgdx.lock.Level;
import io.github.snakeengine.examples.libgdx.lock.Tumbler;

/** The words and gauges around the board, and the banner over it. */
final class Hud {
    private final Pen pen;

    Hud(Pen pen) {
        this.pen = pen;
    }

    void draw(Heist heist, boolean canGoOn) {
        Lettering.centred(pen.ink(Palette.WHITE), "THE VAULT", VaultView.X, 56, 30);
        String invitation = canGoOn ? "ENTER GOES ON   N STARTS ANEW" : "PRESS ENTER TO PLAY";
        String call = heist.isDemo() || heist.isDecided() ? invitation : "FOUR TUMBLERS TO TURN";
        Lettering.centred(pen.ink(heist.isDemo() ? Palette.GOLD : Palette.STEEL), call, VaultView.X, 102, 12);
        Lettering.centred(pen.ink(Palette.GOLD), Long.toString(heist.score()), VaultView.X, 518, 28);
        Lettering.left(pen.ink(Palette.STEEL), "PICKS", VaultView.X - 82, 562, 10);
        for (int pick = 0; pick < Heist.PICKS; pick++) {
            float x = VaultView.X - 18 + 38 * pick;
            pen.ink(pick < heist.picks() ? Palette.MINT : Palette.SHADE).line(x, 562, x + 24, 562, 7);
        }
        drawGauges(heist.tumbler(), heist.isDemo());
        drawLegend();
        drawBanner(heist);
    }

    private void drawGauges(Tumbler tumbler, boolean demo) {
        Level level = tumbler.level();
        Lettering.left(pen.ink(Palette.WHITE), name(level), Grid.LEFT + 1, 52, 16);
        String note = demo ? "THE BOT IS PLAYING" : tumbler.ghost().isPresent() ? "THE GHOST IS YOUR LAST TRY" : "";
        Lettering.left(pen.ink(Palette.STEEL), note, Grid.LEFT + 1, 26, 10);
        if (tumbler.pinsLeft() == 0 && !tumbler.isWon()) {
            Lettering.right(pen.ink(Palette.MINT), "TAKE THE KEY", Grid.RIGHT - 1, 52, 16);
        } else {
            for (int pin = 0; pin < level.pins(); pin++) {
                pen.ink(pin < level.pins() - tumbler.pinsLeft() ? Palette.GOLD : Palette.SHADE);
                pen.disc(Grid.RIGHT + 12 - 19 * (level.pins() - pin), 52, 6.5f);
            }
        }
        float left = tumbler.game().hungerLeft().orElseThrow() / (float) Level.ALARM_TICKS;
        Lettering.left(pen.ink(Palette.STEEL), "ALARM", Grid.LEFT + 1, 80, 9);
        pen.ink(Palette.SHADE).box(Grid.LEFT + 54, 78, Grid.WIDTH - 54, 4);
        pen.ink(left < 0.3f ? Palette.RED : Palette.TEAL).box(Grid.LEFT + 54, 78, (Grid.WIDTH - 54) * left, 4);
    }

    private void drawLegend() {
        legend(Icon.PIN, "PINS FREE THE KEY", 8);
        legend(Icon.OIL, "OIL SHORTENS", 252);
        legend(Icon.KEY, "KEY WINS", 434);
        String keys = "ARROWS OR WASD STEER    P PAUSES    ESC SAVES";
        Lettering.centred(pen.ink(Palette.STEEL), keys, Grid.MIDDLE_X, 574, 10);
    }

    private void legend(Icon icon, String text, float x) {
        icon.draw(pen, Grid.LEFT + x, 542, 0.8f);
        Lettering.left(pen.ink(Palette.MIST), text, Grid.LEFT + x + 20, 542, 10);
    }

    /** In the other half from the head, which a player who goes on must find. */
    private void drawBanner(Heist heist) {
        float y = Grid.y(heist.tumbler().game().headY() < 7 ? 11 : 3);
        if (heist.isPaused()) {
            banner(y, "PAUSED", "P RESUMES", Palette.WHITE);
            return;
        }
        Level level = heist.tumbler().level();
        switch (heist.phase()) {
            case READY -> banner(y, name(level), "SET " + level.pins() + " PINS AND TAKE THE KEY", Palette.WHITE);
            case PICKING -> {}
            case TURNED -> banner(y, "CLICK", Level.ALL.size() - heist.turned() + " TO GO", Palette.MINT);
            case SNAPPED -> banner(y, mishap(heist.tumbler()), "PICKS LEFT " + heist.picks(), Palette.RED);
            case OPEN -> banner(y, "THE VAULT IS OPEN", "SCORE " + heist.score(), Palette.GOLD);
            case JAMMED -> banner(y, "THE LOCK IS JAMMED", "SCORE " + heist.score(), Palette.RED);
        }
    }

    private void banner(float y, String title, String detail, Color color) {
        pen.ink(Palette.NIGHT, 0.88f).box(Grid.LEFT, y - 42, Grid.WIDTH, 98);
        Lettering.centred(pen.ink(color), title, Grid.MIDDLE_X, y - 6, 24);
        Lettering.centred(pen.ink(Palette.MIST), detail, Grid.MIDDLE_X, y + 30, 12);
    }

    private static String name(Level level) {
        return Level.ALL.indexOf(level) + 1 + " " + level.name();
    }

    private static String mishap(Tumbler tumbler) {
        return tumbler.game().result().orElseThrow().cause() == Cause.STARVED ? "THE ALARM RANG" : "THE PICK SNAPPED";
    }
}
