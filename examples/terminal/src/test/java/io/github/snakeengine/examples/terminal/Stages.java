package io.github.snakeengine.examples.terminal;

import static java.util.stream.Collectors.joining;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.examples.terminal.session.Key.Hand;
import io.github.snakeengine.examples.terminal.session.Key.Steer;
import io.github.snakeengine.examples.terminal.session.Session;
import io.github.snakeengine.examples.terminal.solo.LiveRun;
import io.github.snakeengine.examples.terminal.solo.Runs;
import io.github.snakeengine.examples.terminal.solo.Setup;
import io.github.snakeengine.examples.terminal.solo.SoloStage;
import io.github.snakeengine.examples.terminal.view.Look;
import io.github.snakeengine.examples.terminal.view.Stage;
import io.github.snakeengine.examples.terminal.view.View;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jline.terminal.Size;
import org.jline.utils.AttributedString;

/** Sessions for tests, on made-up time. */
public final class Stages {
    public static final Steer UP = new Steer(Hand.RIGHT, Direction.UP);
    public static final Steer DOWN = new Steer(Hand.RIGHT, Direction.DOWN);
    public static final Steer LEFT = new Steer(Hand.RIGHT, Direction.LEFT);
    public static final Steer RIGHT = new Steer(Hand.RIGHT, Direction.RIGHT);

    private Stages() {}

    public static Setup steered(Rules rules, String seed) {
        return new Setup(
                "test",
                Setup.Source.OPEN_BOARD,
                seed,
                List.of(),
                next -> new LiveRun(Game.of(rules, next), Optional.empty(), Long.MAX_VALUE, true));
    }

    public static Stage solo(Rules rules, String seed) {
        return new SoloStage(new Runs(steered(rules, seed), best -> {}), () -> "");
    }

    public static void pass(Session session, int millis) {
        for (int passed = 0; passed < millis; passed += 10) {
            session.advance(Duration.ofMillis(10));
        }
    }

    public static String screen(Stage stage, Look look) {
        return text(new View(stage, look).draw(new Size(80, 24)));
    }

    public static String text(List<AttributedString> lines) {
        return lines.stream().map(AttributedString::toString).collect(joining("\n"));
    }
}
