package io.github.snakeengine.examples.terminal.solo;

import static io.github.snakeengine.examples.terminal.Stages.pass;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.replay.Replay;
import io.github.snakeengine.examples.terminal.Stages;
import io.github.snakeengine.examples.terminal.session.Key;
import io.github.snakeengine.examples.terminal.session.Key.Order;
import io.github.snakeengine.examples.terminal.session.Session;
import io.github.snakeengine.examples.terminal.session.Session.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SoloSessionTest {
    /** Heading right from (5,5) at ten cells a second, with food two cells below. */
    private static final Rules RULES = Rules.lab(12)
            .withStart(List.of(new Cell(5, 5), new Cell(4, 5), new Cell(3, 5)))
            .withFirstFood(new Cell(5, 7));

    private final List<Run> bests = new ArrayList<>();
    private final Runs runs = new Runs(Stages.steered(RULES, "seed"), bests::add);
    private final Session session = new Session(runs, List.of());

    @Test
    void waitsForTheFirstKey() {
        pass(session, 5_000);
        assertEquals(0, game().ticks());
        session.press(Stages.LEFT); // a reversal starts the game, and is refused
        pass(session, 110);
        assertEquals(new Cell(6, 5), game().head());
    }

    @Test
    void twoQuickKeysBothCount() {
        press(Stages.UP, Stages.LEFT);
        pass(session, 210);
        assertEquals(List.of(new Cell(4, 4), new Cell(5, 4), new Cell(5, 5)), game().body());
    }

    @Test
    void neitherTimeNorKeysCountInAPause() {
        press(Stages.RIGHT, Order.PAUSE, Stages.UP);
        pass(session, 5_000);
        press(Order.PAUSE);
        pass(session, 110);
        assertEquals(new Cell(6, 5), game().head());
    }

    @Test
    void restartKeepsTheSeedAndNewSeedDoesNot() {
        press(Stages.UP);
        pass(session, 1_000);
        assertEquals(Ending.WALL, runs.round().ending());
        press(Order.RESTART);
        assertEquals(Phase.WAITING, session.phase());
        assertEquals(Game.of(RULES, "seed").toString(), game().toString());
        assertEquals("seed", game().seed());
        press(Order.NEXT);
        assertNotEquals("seed", game().seed());
    }

    @Test
    void onlyARoundThatBeatsTheOthersIsBest() {
        press(Order.RESTART); // never begun
        for (Key key : List.of(Stages.UP, Stages.DOWN, Stages.UP, Stages.DOWN)) {
            press(key);
            pass(session, 210);
            press(Order.RESTART);
        }
        press(Order.QUIT);
        assertEquals(
                List.of(0L, 1L), bests.stream().map(best -> best.game().score()).toList());
        assertEquals(bests.get(1), runs.best().orElseThrow());
        assertFalse(session.isOpen());
    }

    @Test
    void aPlayerCannotHurryTime() {
        press(Stages.RIGHT, Order.FASTER);
        pass(session, 110);
        assertEquals(1, game().ticks());
    }

    @Test
    void aReplayPlaysAtItsOwnPaceOrHurriedAndCannotBeSteered() {
        press(Stages.DOWN);
        pass(session, 510);
        press(Order.QUIT);
        Replay replay = runs.round().replay();

        Runs shown = new Runs(
                new Setup("", Setup.Source.FIXED, "seed", List.of(), seed -> new ReplayedRun(replay)), best -> {});
        Session viewer = new Session(shown, List.of());
        viewer.press(Order.NEXT);
        viewer.press(Stages.LEFT);
        pass(viewer, 110);
        assertEquals(1, shown.round().game().ticks());
        viewer.press(Order.FASTER);
        viewer.press(Order.FASTER);
        pass(viewer, 100);
        assertEquals(Phase.OVER, viewer.phase());
        assertEquals(
                "cause=QUIT score=1 length=4 ticks=5 seed=seed", shown.round().summary());
    }

    @Test
    void theTickLimitIsExactEvenBetweenMoves() {
        Setup setup = new Setup(
                "",
                Setup.Source.FIXED,
                "1",
                List.of(),
                seed -> new LiveRun(
                        Game.of(Rules.daily(), seed), Optional.of(new Driver("straight", Game::heading)), 13, false));
        Runs watched = new Runs(setup, best -> {});
        Session limited = new Session(watched, List.of());
        pass(limited, 1_000);
        assertEquals(
                "cause=TICK_LIMIT score=0 length=3 ticks=13 seed=1",
                watched.round().summary());
        assertFalse(limited.isOpen());
    }

    private void press(Key... keys) {
        List.of(keys).forEach(session::press);
    }

    private Game game() {
        return runs.round().game();
    }
}
