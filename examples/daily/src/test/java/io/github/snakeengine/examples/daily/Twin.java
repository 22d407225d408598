package io.github.snakeengine.examples.daily;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.snakeengine.bot.Bot;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.replay.Recorder;
import io.github.snakeengine.core.replay.Replay;
import java.util.function.Consumer;

/** The game in a page, played on the JVM too, so that the bot can steer it and a test knows what must come of it. */
final class Twin {
    final Game game;

    private final Recorder recorder;
    private Phone phone;
    private long ticksShown;

    Twin(Phone phone, Challenge challenge) {
        this.phone = phone;
        game = Game.of(challenge.rules(), challenge.seed());
        recorder = Recorder.of(game);
    }

    void moveTo(Phone other) {
        phone = other;
    }

    /** The page waits for a first direction, so one is given even if it is no turn. */
    void eat(int meals, Consumer<Direction> input) {
        for (boolean first = true; game.eaten() < meals; first = false) {
            Direction way = Bot.choose(game).orElseThrow();
            if (first || way != game.heading()) {
                catchUp();
                input.accept(way);
                game.turn(way);
            }
            game.move();
        }
        catchUp();
    }

    void crash() {
        while (game.result().isEmpty()) {
            game.move();
        }
        catchUp();
    }

    Replay replay() {
        return recorder.replay();
    }

    void catchUp() {
        phone.runTicks(game.ticks() - ticksShown);
        ticksShown = game.ticks();
        assertEquals(Long.toString(game.score()), phone.text("#score"));
    }
}
