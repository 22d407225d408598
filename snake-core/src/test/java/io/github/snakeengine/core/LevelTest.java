package io.github.snakeengine.core;

import static io.github.snakeengine.core.Direction.RIGHT;
import static io.github.snakeengine.core.Play.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** What the manual says of levels: goals, exits, portals and growth. */
class LevelTest {
    private static final Cell EXIT = new Cell(6, 1);
    private static final Rules CORRIDOR = on("""
            ########
            #..p..e.
            #.....##
            """).withFirstFood(new Cell(4, 1));

    private static Rules on(String map) {
        return Rules.lab(9).withBoard(Board.parse(map));
    }

    @Test
    void withNoExitTheTickThatMeetsTheGoalWins() {
        Rules rules = Rules.lab(9).withFirstFood(new Cell(4, 0));
        for (Goal goal : List.of(Goal.meals(1), Goal.score(1), Goal.length(4), Goal.ticks(2))) {
            Game game = Game.of(rules.withGoal(goal), "seed");
            assertEquals(Optional.empty(), game.tick().ended());
            assertEquals(OptionalLong.of(1), game.goalLeft());
            assertEquals(new Step(true, true, true, Optional.of(Cause.WON)), game.tick());
            assertEquals(OptionalLong.of(0), game.goalLeft());
        }
    }

    @Test
    void theExitIsAWallUntilTheGoalIsMet() {
        Game game = Game.of(CORRIDOR.withGoal(Goal.meals(9)), "seed");
        assertEquals(Tile.WALL, game.at(6, 1));
        assertRefused(
                IllegalArgumentException.class,
                "only the goal opens",
                () -> game.edit().removeWall(EXIT));
        assertEquals(Optional.of(Cause.WALL), Play.moves(game, "RRR").ended());
    }

    @Test
    void theHeadWinsByMovingOntoTheOpenExit() {
        Game game = Game.of(CORRIDOR.withGoal(Goal.meals(1)), "seed");
        game.tick();
        assertTrue(game.events().contains(new GameEvent.ExitOpened(1, EXIT)));
        assertEquals(Tile.EXIT, game.at(6, 1));
        game.tick();
        assertFalse(game.isFatal(RIGHT));
        assertEquals(1, game.reachable(RIGHT, 99));
        assertEquals(new Step(true, false, false, Optional.of(Cause.WON)), game.tick());
        assertEquals(EXIT, game.head());
    }

    @Test
    void aMapsExitIsOpenFromTheStartWithNoGoal() {
        assertEquals(Tile.EXIT, Game.of(CORRIDOR, "seed").at(6, 1));
    }

    @Test
    void theGoalsExitTakesThePlaceOfTheMaps() {
        Game game = Game.of(CORRIDOR.withGoal(Goal.meals(0).thenExit(new Cell(3, 0))), "seed");
        assertEquals(List.of(Tile.EXIT, Tile.WALL), List.of(game.at(3, 0), game.at(6, 1)));
    }

    @Test
    void anOpenExitStaysOpenThoughTheScoreFalls() {
        Game game = Game.of(CORRIDOR.withGoal(Goal.score(5)), "seed");
        game.edit().addScore(5);
        game.edit().addScore(-5);
        assertEquals(Tile.EXIT, game.at(6, 1));
    }

    @Test
    void aWinComesBeforeStarvingButACrashBeforeAWin() {
        Rules rules = Rules.lab(5).withFoodCount(0);
        Game hungry = Game.of(rules.withHunger(2).withGoal(Goal.ticks(2)), "seed");
        assertEquals(Optional.of(Cause.WON), Play.moves(hungry, "RR").ended());
        Game rash = Game.of(rules.withGoal(Goal.ticks(3)), "seed");
        assertEquals(Optional.of(Cause.WALL), Play.moves(rash, "RRR").ended());
        assertEquals(OptionalLong.of(1), rash.goalLeft());
    }

    @Test
    void aPortalIsCrossedWithinOneMove() {
        Game game = Game.of(on("..p1.\n1....").withFoodCount(0).withStart(Play.cells(2, 0, 1, 0, 0, 0)), "seed");
        game.tick();
        assertEquals(
                List.of(
                        new GameEvent.Moved(1, new Cell(1, 1), Optional.of(new Cell(0, 0))),
                        new GameEvent.PortalCrossed(1, new Cell(3, 0), new Cell(0, 1))),
                game.events());
        assertEquals(List.of(Tile.PORTAL, RIGHT), List.of(game.at(3, 0), game.heading()));
    }

    @Test
    void whatLiesBeyondAPortalDecidesTheCrash() {
        Game game = Game.of(on("..p1.\n1#...").withStart(Play.cells(2, 0, 1, 0)), "seed");
        assertTrue(game.isFatal(RIGHT));
        assertEquals(Optional.of(Cause.WALL), game.tick().ended());
    }

    @Test
    void aMealGivesItsGrowthACellAMove() {
        Game game = Game.of(Rules.lab(30).withGrowthPerMeal(4), "seed");
        Play.feed(game);
        assertEquals(List.of(4, 3), List.of(game.length(), game.growing()));
    }

    @Test
    void theNextLevelStartsAtAnyLength() {
        Game game = Game.of(Rules.classic().withFoodCount(0).withStartGrowth(60 - 3), "seed");
        Play.moves(game, "L".repeat(15) + "U".repeat(18) + "R".repeat(30));
        assertEquals(List.of(60, Status.ACTIVE), List.of(game.length(), game.status()));
    }

    @Test
    void withNoFoodTheSnakeCanStillFillTheBoard() {
        Game game = Game.of(Rules.lab(3).withFoodCount(0).withStartGrowth(6), "seed");
        assertEquals(Optional.of(Cause.FULL), Play.moves(game, "DLLDRR").ended());
    }
}
