package io.github.snakeengine.examples.libgdx.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import io.github.snakeengine.core.Cause;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.GameEvent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sparks, rising words and a shaking screen, all set off by the game's events. */
final class Effects {
    private static final float SPARK_SECONDS = 0.6f;
    private static final float PRIZE_SECONDS = 1;
    private static final float SHAKE_SECONDS = 0.4f;

    private record Spark(double born, Cell from, float angle, float reach, Color color) {}

    private record Prize(double taken, double born, Cell from, String text, Icon icon) {}

    private final List<Spark> sparks = new ArrayList<>();
    private final List<Prize> prizes = new ArrayList<>();
    private double now;
    private double shakeEnds;
    private @Nullable Game followed;

    private void react(GameEvent event, Game game) {
        if (event instanceof GameEvent.Ate ate) {
            award(game, Icon.PIN, "+" + ate.points());
        } else if (event instanceof GameEvent.ItemTaken taken) {
            award(game, Icon.OIL, "+" + taken.points());
        } else if (event instanceof GameEvent.Shrank shrank) {
            burst(now, shrank.vacated(), 10, Palette.VIOLET);
        } else if (event instanceof GameEvent.ExitOpened opened) {
            burst(now, opened.cell(), 30, Palette.RED);
        } else if (event instanceof GameEvent.Finished end && end.result().cause() == Cause.WON) {
            award(game, Icon.KEY, "");
        } else if (event instanceof GameEvent.Finished) {
            burst(now, game.head(), 30, Palette.RED);
            shakeEnds = now + SHAKE_SECONDS;
        }
    }

    /** The smooth snake takes one move's time to reach the cell that the events speak of. */
    private void award(Game game, Icon icon, String text) {
        double arrival = now + 0.7 / game.speed();
        burst(arrival, game.head(), 16, icon.color());
        prizes.add(new Prize(now, arrival, game.head(), text, icon));
    }

    private void burst(double when, Cell cell, int count, Color color) {
        for (int i = 0; i < count; i++) {
            sparks.add(new Spark(when, cell, MathUtils.random(360f), MathUtils.random(18f, 56f), color));
        }
    }

    /** The last try's game is dropped whole, so its listener needs no removing. */
    void advance(Game game, float seconds) {
        if (!game.equals(followed)) {
            followed = game;
            sparks.clear();
            prizes.clear();
            game.addListener(event -> react(event, game));
        }
        now += seconds;
        sparks.removeIf(spark -> now - spark.born() >= SPARK_SECONDS);
        prizes.removeIf(prize -> now - prize.born() >= PRIZE_SECONDS);
    }

    /** How far the scene is thrown sideways. */
    float shake() {
        return (float) (20 * Math.max(0, shakeEnds - now) * Math.sin(60 * now));
    }

    void draw(Pen pen) {
        for (Spark spark : sparks) {
            float age = (float) (now - spark.born()) / SPARK_SECONDS;
            if (age >= 0) {
                float flown = spark.reach() * age * (2 - age);
                float x = Grid.x(spark.from().x());
                float y = Grid.y(spark.from().y());
                pen.ink(spark.color()).spoke(x, y, spark.angle(), flown, flown + 8 * (1 - age), 3.5f * (1 - age));
            }
        }
        for (Prize prize : prizes) {
            float age = (float) (now - prize.born()) / PRIZE_SECONDS;
            float x = Grid.x(prize.from().x());
            float y = Grid.y(prize.from().y());
            if (age < 0) {
                prize.icon().draw(pen, x, y, (float) Math.sqrt((prize.born() - now) / (prize.born() - prize.taken())));
            } else {
                pen.ink(prize.icon().color(), Math.min(1, 4 * (1 - age)));
                Lettering.centred(pen, prize.text(), x, y + (prize.from().y() < 3 ? 22 : -22) * (1 + age), 12);
            }
        }
    }
}
