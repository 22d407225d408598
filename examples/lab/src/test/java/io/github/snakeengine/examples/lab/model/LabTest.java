package io.github.snakeengine.examples.lab.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.bot.strategy.Plan;
import io.github.snakeengine.bot.strategy.Strategy;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.examples.lab.Samples;
import io.github.snakeengine.examples.lab.setup.Ground;
import io.github.snakeengine.examples.lab.setup.Player;
import io.github.snakeengine.examples.lab.setup.RuleSet;
import io.github.snakeengine.examples.lab.setup.Setup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LabTest {
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final Lab lab = new Lab(Setup.of("cycle", 8, 1));

    @Test
    void playsAtItsSpeedHoweverTheTimeIsCutUp() {
        lab.setSpeed(Speed.SLOW);
        assertFalse(lab.advance(SECOND, () -> false), "paused");
        lab.playOrPause();
        for (int frame = 0; frame < 125; frame++) {
            lab.advance(Duration.ofMillis(20), () -> false);
        }
        assertEquals(7, lab.inspect().moves());
    }

    @Test
    void flatOutStopsWhenTheFrameIsUpAndOwesNothing() {
        lab.setSpeed(Speed.FLAT_OUT);
        lab.playOrPause();
        AtomicInteger asked = new AtomicInteger();
        lab.advance(Duration.ofMillis(1), () -> asked.incrementAndGet() == 100);
        assertEquals(100, lab.inspect().moves());
        lab.setSpeed(Speed.CRAWL);
        lab.advance(SECOND, () -> false);
        assertEquals(101, lab.inspect().moves());
    }

    @Test
    void aStepPausesAndAResetGivesTheSameGame() {
        Snapshot start = lab.inspect();
        lab.playOrPause();
        lab.step();
        assertEquals(1, lab.inspect().moves());
        assertFalse(lab.inspect().playing());
        lab.reset();
        assertEquals(start, lab.inspect());
    }

    @Test
    void theCurveAccountsForEveryMoveAndPlayStartsAFinishedGameAgain() {
        Snapshot end = playOut(lab);
        assertEquals(Outcome.FILLED, end.position().outcome());
        assertEquals(64, end.curve().length());
        assertEquals((double) end.moves(), end.curve().moves());
        assertEquals(end, playOut(lab));
    }

    @Test
    void keepsOtherPlayersFinishedGamesForEachSide() {
        Curve cycle = playOut(lab).curve();
        lab.load(Setup.of("bfs", 8, 1));
        lab.step();
        lab.load(Setup.of("greedy", 8, 1));
        assertEquals(List.of(cycle), lab.inspect().earlier());
        lab.load(Setup.of("greedy", 6, 1));
        assertEquals(List.of(), lab.inspect().earlier());
        lab.load(Setup.of("greedy", 8, 2));
        assertEquals(List.of(cycle), lab.inspect().earlier());
    }

    @Test
    void theCutOffAndTheGapReachShortcuts() {
        long cycle = playOut(lab).moves();
        assertEquals(cycle, playOut(new Lab(shortcuts(0, 3))).moves());
        assertEquals(cycle, playOut(new Lab(shortcuts(0.5, 64))).moves());
        assertTrue(playOut(new Lab(shortcuts(0.5, 3))).moves() < cycle);
    }

    @Test
    void twoQuickTurnsBothCountAndTheFirstSetsTheSnakeGoing() {
        lab.load(Preset.YOUR_TURN.setup());
        lab.steer(Direction.DOWN);
        lab.steer(Direction.LEFT);
        assertTrue(lab.isPlaying());
        lab.step();
        lab.step();
        assertEquals(new Cell(1, 1), lab.inspect().position().body().get(0));
        assertEquals(Outcome.HIT_A_WALL, playOut(lab).position().outcome());
    }

    @Test
    void aStrategyCannotBeSteered() {
        Snapshot start = lab.inspect();
        lab.steer(Direction.DOWN);
        assertEquals(start, lab.inspect());
    }

    @ParameterizedTest
    @EnumSource
    void sabotageShowsAFailureButLeavesTheGameAlone(Check check) {
        lab.playOrPause();
        Snapshot sound = lab.inspect();
        lab.setSabotaged(check, true);
        assertEquals(Finding.Kind.FAILS, lab.inspect().finding(check).kind());
        lab.setSabotaged(check, false);
        assertEquals(sound, lab.inspect());
    }

    @Test
    void aStrategyThatLeavesItsLoopFailsTheCheckAndPausesPlay() {
        Lab faulty = new Lab(Setup.of("cycle", 8, 1), setup -> {
            Plan promised = setup.newStrategy().plan(Game.of(setup.rules(), "1"));
            return new Strategy() {
                @Override
                public Direction choose(Game game) {
                    return game.moves() == 0 ? Direction.DOWN : Direction.RIGHT;
                }

                @Override
                public Plan plan(Game game) {
                    return promised;
                }
            };
        });
        faulty.setSpeed(Speed.CRAWL);
        faulty.playOrPause();
        while (faulty.inspect().playing()) {
            faulty.advance(SECOND, () -> false);
        }
        assertEquals(Outcome.UNDECIDED, faulty.inspect().position().outcome());
        assertEquals(Finding.Kind.FAILS, faulty.inspect().finding(Check.ORDER).kind());
    }

    @ParameterizedTest
    @CsvSource({"champion, LAB", "bfs, CLASSIC", "flood-fill, LAB", "ranger, DAILY"})
    void steppingBackShowsEachPositionAsItWasAndChangesNoMove(String player, RuleSet ruleSet) {
        Setup setup = Setup.of(player, 6, 1).withGround(Ground.of(Optional.empty(), 6, false, ruleSet));
        Lab straight = new Lab(setup);
        List<Snapshot> seen = new ArrayList<>(List.of(straight.inspect()));
        while (!straight.inspect().position().isOver()) {
            straight.step();
            seen.add(straight.inspect());
        }
        lab.load(setup);
        for (int step = 1; step < seen.size(); step++) {
            lab.step();
            lab.stepBack();
            assertShows(seen.get(step - 1), 1);
            lab.step();
            assertShows(seen.get(step), 0);
        }
        for (int back = 1; back <= seen.size(); back++) {
            lab.stepBack();
            int step = Math.max(0, seen.size() - 1 - back);
            assertShows(seen.get(step), seen.size() - 1 - step);
        }
        assertEquals(straight.inspect(), playOut(lab));
    }

    private void assertShows(Snapshot expected, int stepsBack) {
        Snapshot shown = lab.inspect();
        assertEquals(
                List.of(expected.position(), expected.curve(), expected.region(), expected.score(), stepsBack),
                List.of(shown.position(), shown.curve(), shown.region(), shown.score(), shown.stepsBack()));
    }

    @Test
    void flatOutKeepsThePathThatLedToACrashButNoLoop() {
        playOut(lab);
        lab.stepBack();
        assertEquals(
                "This move's plan was not kept",
                lab.inspect().finding(Check.LOOP).detail());
        lab.load(Preset.TRAP.setup());
        playOut(lab);
        lab.stepBack();
        assertTrue(lab.inspect().position().plan().isPresent());
    }

    @Test
    void aPersonWhoStepsBackCanTakeAnotherWay() {
        lab.load(Preset.YOUR_TURN.setup());
        assertEquals(Outcome.HIT_A_WALL, playOut(lab).position().outcome());
        lab.stepBack();
        lab.stepBack();
        lab.steer(Direction.DOWN);
        lab.step();
        assertEquals(new Cell(6, 1), lab.inspect().position().body().get(0));
        assertEquals(0, lab.inspect().stepsBack());
        lab.stepBack();
        lab.step();
        assertEquals(new Cell(6, 1), lab.inspect().position().body().get(0));
    }

    @Test
    void aStrategyThatFailsStopsItsGameWithTheReasonAndTheLabGoesOn() {
        Map<String, Strategy> faulty = Map.of(
                "choose returned null", game -> null,
                "choose threw NoSuchElementException",
                        game -> game.bonus().map(bug -> Direction.UP).orElseThrow(),
                "choose changed the game", game -> game.move() == null ? Direction.UP : Direction.DOWN);
        faulty.forEach((reason, strategy) -> {
            Lab failing = new Lab(
                    Setup.of("bfs", 8, 1), setup -> game -> game.moves() < 2 ? game.heading() : strategy.choose(game));
            Snapshot end = playOut(failing);
            assertEquals(Outcome.CANNOT_PLAY, end.position().outcome());
            assertTrue(end.notice().orElseThrow().startsWith(reason), end::toString);
            failing.stepBack();
            assertEquals(1, failing.inspect().moves());
        });
    }

    @Test
    void aMapsExitOpensAfterTwentyApples() {
        lab.load(Setup.of("ranger", 8, 1)
                .withGround(Samples.ground("..p....e\n" + "........\n".repeat(5), false, RuleSet.LAB)));
        Position end = playOut(lab).position();
        assertEquals(Outcome.EXITED, end.outcome());
        assertEquals(20, end.eaten());
    }

    @Test
    void aRefusalAndAMapsFlawAreShownBeforePlay() {
        Setup setup = Setup.of("cycle", 8, 1).withGround(Samples.ground("..p..x.\n.....x.", false, RuleSet.LAB));
        lab.load(setup);
        assertTrue(playOut(lab).notice().orElseThrow().startsWith("cycle cannot promise"));
        lab.load(setup.withPlayer(new Player.Library("ranger")));
        assertTrue(lab.inspect().notice().orElseThrow().contains("sealed off"));
    }

    @Test
    void thePresetsShowWhatTheirTitlesSay() {
        assertTrue(outcome(Preset.TRAP).isCrash());
        assertEquals(Outcome.STALLED, outcome(Preset.CIRCLES));
        for (Preset preset : List.of(Preset.SAFE_LOOP, Preset.CORNERS, Preset.ODD, Preset.CHAMPION)) {
            assertEquals(Outcome.FILLED, outcome(preset), preset.title());
        }
    }

    private static Setup shortcuts(double cutOff, int gap) {
        return new Setup(new Player.Library("shortcuts"), Ground.square(8), 1, cutOff, gap);
    }

    private static Outcome outcome(Preset preset) {
        return playOut(new Lab(preset.setup())).position().outcome();
    }

    static Snapshot playOut(Lab lab) {
        lab.setSpeed(Speed.FLAT_OUT);
        lab.playOrPause();
        lab.advance(SECOND, () -> false);
        assertFalse(lab.isPlaying());
        return lab.inspect();
    }
}
