package io.github.snakeengine.examples.terminal.solo;

import static io.github.snakeengine.examples.terminal.Stages.pass;
import static io.github.snakeengine.examples.terminal.Stages.screen;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Goal;
import io.github.snakeengine.core.Item;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.replay.Recorder;
import io.github.snakeengine.examples.terminal.Stages;
import io.github.snakeengine.examples.terminal.session.Key.Order;
import io.github.snakeengine.examples.terminal.session.Session.Phase;
import io.github.snakeengine.examples.terminal.view.Look;
import io.github.snakeengine.examples.terminal.view.Stage;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SoloStageTest {
    private static final Look ASCII = new Look(0, true);
    private static final List<String> FLAW =
            List.of("A room is sealed off. ".repeat(6).strip());
    private static final Rules LEVEL = Rules.lab(3)
            .withBoard(Board.parse("..p.1x1..e\n.....x...x"))
            .withFirstFood(new Cell(7, 0))
            .withGoal(Goal.meals(1));

    @Test
    void aLevelIsPlayedThroughItsPortalToItsExit() {
        Stage stage = Stages.solo(LEVEL, "1");
        assertShows(stage, "Exit in 1 meal", "|----@   11##11*   []|");
        stage.session().press(Stages.RIGHT);
        pass(stage.session(), 210);
        assertShows(stage, "Exit open", "11##11@ ", "EX|");
        pass(stage.session(), 200);
        assertShows(stage, " Won! ", "11----@ |");
        assertFalse(screen(stage, new Look(256, false)).contains("xx"));
    }

    @Test
    void aReplayShowsItemsAndTheWallsThatItsHostBuilt() {
        Item poison = Item.named("poison").deadly().withCount(0);
        Item gift = Item.named("gift").withCount(0);
        Game game = Game.of(
                Rules.lab(6).withFirstFood(new Cell(5, 5)).withItem(poison).withItem(gift), "1");
        Recorder recorder = Recorder.of(game);
        game.edit().placeItem(poison, new Cell(3, 0));
        game.edit().placeItem(gift, new Cell(4, 0));
        game.edit().raiseWall(new Cell(5, 0));
        game.tick();
        Stage stage = watching(List.of(), seed -> new ReplayedRun(recorder.replay()));
        pass(stage.session(), 110);
        assertShows(stage, "|----@ ! ? ##|", "Took something deadly");
    }

    @Test
    void aBotThatStarvesSuggestsTheRanger() {
        Stage stage = watching(List.of(), seed -> straightOn(Rules.lab(12).withHunger(2)));
        pass(stage.session(), 300);
        assertShows(stage, "Starved | Try --strategy ranger");
    }

    @Test
    void aPlayerReadsTheWarningsForAsLongAsTheyLike() {
        Setup setup = new Setup(
                "", Setup.Source.MAP, "1", FLAW, Stages.steered(LEVEL, "1").start());
        Stage stage = new SoloStage(new Runs(setup, best -> {}), () -> "");
        pass(stage.session(), 20_000);
        assertTrue(screen(stage, ASCII).replaceAll("\\s+", " ").contains(FLAW.get(0)));
        stage.session().press(Order.PAUSE);
        assertShows(stage, "Press an arrow");
    }

    @Test
    void aWatcherIsNotKeptWaitingByThem() {
        Stage stage = watching(FLAW, seed -> straightOn(Rules.lab(12)));
        pass(stage.session(), 5_900);
        assertEquals(Phase.WARNING, stage.session().phase());
        pass(stage.session(), 200);
        assertEquals(Phase.PLAYING, stage.session().phase());
    }

    private static Run straightOn(Rules rules) {
        return new LiveRun(
                Game.of(rules, "1"), Optional.of(new Driver("straight", Game::heading)), Long.MAX_VALUE, false);
    }

    private static Stage watching(List<String> warnings, Function<String, Run> start) {
        return new SoloStage(new Runs(new Setup("", Setup.Source.FIXED, "1", warnings, start), best -> {}), () -> "");
    }

    private static void assertShows(Stage stage, String... texts) {
        String screen = screen(stage, ASCII);
        for (String text : texts) {
            assertTrue(screen.contains(text), text + " is not on\n" + screen);
        }
    }
}
