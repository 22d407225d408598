package io.github.snakeengine.examples.lab.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import io.github.snakeengine.bot.strategy.Plan;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.examples.lab.Samples;
import io.github.snakeengine.examples.lab.setup.Ground;
import io.github.snakeengine.examples.lab.setup.Player;
import io.github.snakeengine.examples.lab.setup.Roster;
import io.github.snakeengine.examples.lab.setup.RuleSet;
import io.github.snakeengine.examples.lab.setup.Setup;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    /** Along the top, weaving down, and up the left. */
    private static final String LOOP = "00 10 20 30 31 21 11 12 22 32 33 23 13 03 02 01";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            00 10 20 30 31 21 11 12 22 32 33 23 13 03 02 01 | HOLDS | All 16 cells
            00 10 11 01                                     | FAILS | It has 4 cells, not 16
            ''                                              | FAILS | It has 0 cells, not 16
            00 10 20 30 31 21 11 12 22 32 33 23 13 03 02 12 | FAILS | (1,2) comes twice
            00 10 20 30 31 21 11 12 22 32 33 23 13 03 01 02 | FAILS | It jumps to (0,1)
            00 10 20 30 31 21 11 01 02 12 22 32 33 23 13 03 | FAILS | It does not close at (0,3)
            00 10 20 30 40 41 31 21 22 32 33 23 13 03 02 01 | FAILS | (4,0) is off the board
            """)
    void judgesTheLoop(String loop, Finding.Kind kind, String detail) {
        assertFinds(kind, detail, Check.LOOP.judge(position("cycle", "20 10 00", 0, loop)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            21 20 10 00    | HOLDS | 4 cells, no gap or overlap
            21 10 00       | FAILS | It jumps to (1,0)
            00 01 11 10 00 | FAILS | (0,0) comes twice
            04 03 02       | FAILS | (0,4) is off the board
            """)
    void judgesTheBody(String body, Finding.Kind kind, String detail) {
        assertFinds(kind, detail, Check.CONNECTED.judge(position("bfs", body, 0, "")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            20 10 00    | HOLDS | It spans 3 of 16 cells
            10 00 01 02 | HOLDS | It spans 4 of 16 cells
            11 10 00    | HOLDS | It spans 7 of 16 cells
            21 11 10 00 | FAILS | (2,1) is out of order
            00 10 20    | FAILS | (0,0) is out of order
            """)
    void judgesTheOrder(String body, Finding.Kind kind, String detail) {
        assertFinds(kind, detail, Check.ORDER.judge(position("shortcuts", body, 0, LOOP)));
    }

    @Test
    void aBodyOffTheLoopIsNotInItsOrder() {
        assertFinds(
                Finding.Kind.FAILS,
                "(0,0) is not on the loop",
                Check.ORDER.judge(position("cycle", "20 10 00", 0, "")));
    }

    @ParameterizedTest
    @CsvSource({"1, HOLDS, 3 + 1 eaten = 4", "0, FAILS, 3 + 0 eaten is not 4", "2, FAILS, 3 + 2 eaten is not 4"})
    void judgesTheLength(int eaten, Finding.Kind kind, String detail) {
        assertFinds(kind, detail, Check.LENGTH.judge(position("bfs", "30 20 10 00", eaten, "")));
    }

    @ParameterizedTest
    @CsvSource({"bfs, LOOP", "bfs, ORDER", "champion, ORDER", "ranger, LOOP"})
    void asksOnlyWhatWasPromised(String player, Check check) {
        assertEquals(
                Finding.Kind.NOT_PROMISED,
                check.judge(position(player, "00 10 20", 0, "")).kind());
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7})
    void onEveryMoveOfRealGamesAPromiseHoldsAndItsSabotageIsCaught(int side) {
        assertHoldsInRealGames(Ground.square(side));
    }

    @ParameterizedTest
    @EnumSource
    void soItIsOnMapsUnderEachRuleSet(RuleSet ruleSet) {
        assertHoldsInRealGames(Samples.ground(Samples.ROOMS, true, ruleSet));
        assertHoldsInRealGames(Samples.ground("..p...e\n" + ".......\n".repeat(4), false, ruleSet));
        assertHoldsInRealGames(Samples.ground("xxxxxx\nx..p.x\nx....x\nx....x\nxxxxxx", false, ruleSet));
    }

    @Test
    void aBodyInAWallFails() {
        Position inRooms = new Position(
                Setup.of("bfs", 4, 1).withGround(Samples.ground(Samples.ROOMS, false, RuleSet.LAB)),
                Outcome.UNDECIDED,
                cells("21 11 10"),
                Direction.RIGHT,
                Optional.empty(),
                Optional.empty(),
                0,
                0,
                Optional.empty());
        assertFinds(Finding.Kind.FAILS, "(1,0) is a wall", Check.CONNECTED.judge(inRooms));
    }

    private static void assertHoldsInRealGames(Ground ground) {
        for (Player player : Roster.LIBRARY.strategies()) {
            for (int seed = 1; seed <= (ground.isPlain() ? 2 : 1); seed++) {
                Setup setup = Setup.of(player.name(), 4, seed).withGround(ground);
                Experiment experiment = new Experiment(setup, Setup::newStrategy);
                while (!experiment.isOver()) {
                    experiment.move();
                    assertHoldsUntilSabotaged(experiment.position());
                }
            }
        }
    }

    private static void assertHoldsUntilSabotaged(Position position) {
        for (Check check : Check.values()) {
            Finding finding = check.judge(position);
            assertNotEquals(Finding.Kind.FAILS, finding.kind(), () -> finding + " in " + position);
            if (finding.kind() == Finding.Kind.HOLDS) {
                Finding spoilt = check.judge(Sabotage.against(check, position));
                assertEquals(Finding.Kind.FAILS, spoilt.kind(), () -> check + " in " + position);
            }
        }
    }

    private static void assertFinds(Finding.Kind kind, String detail, Finding finding) {
        assertEquals(kind + ": " + detail, finding.kind() + ": " + finding.detail());
    }

    private static Position position(String player, String body, int eaten, String loop) {
        return new Position(
                Setup.of(player, 4, 1),
                Outcome.UNDECIDED,
                cells(body),
                Direction.RIGHT,
                Optional.empty(),
                Optional.empty(),
                eaten,
                0,
                Optional.of(new Plan(cells(loop), List.of())));
    }

    /** Each cell is two digits, x and y. */
    private static List<Cell> cells(String text) {
        return IntStream.iterate(0, i -> i < text.length(), i -> i + 3)
                .mapToObj(i -> new Cell(text.charAt(i) - '0', text.charAt(i + 1) - '0'))
                .toList();
    }
}
