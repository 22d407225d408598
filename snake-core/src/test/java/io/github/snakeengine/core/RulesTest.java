package io.github.snakeengine.core;

import static io.github.snakeengine.core.Play.assertRefused;
import static io.github.snakeengine.core.Play.cells;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import io.github.snakeengine.core.replay.Saves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RulesTest {
    private static final List<UnaryOperator<Rules>> CHOICES = List.of(
            rules -> rules.withBoard(Board.of(9, 9)),
            rules -> rules.withStart(cells(1, 0, 0, 0)),
            rules -> rules.withDefaultStart(DefaultStart.CORNER),
            rules -> rules.withStartLength(4),
            rules -> rules.withFirstFood(new Cell(2, 2)),
            rules -> rules.withFoodCount(2),
            rules -> rules.withFoodSource(FoodSource.MULBERRY32),
            rules -> rules.withGrowth(Growth.ON_MEAL),
            rules -> rules.withPace(new Pace.Steady(4)),
            rules -> rules.withStartSpeed(9),
            rules -> rules.withFoodScore(3),
            rules -> rules.withSpeedBonus(2),
            rules -> rules.withFullBoardBonus(7),
            rules -> rules.withHunger(50),
            rules -> rules.withBonus(new BonusRule(1, 2, 3, 4, 5)));

    @Property(tries = 50, seed = "7")
    void theOrderOfChoicesNeverMatters(@ForAll long seed) {
        List<UnaryOperator<Rules>> shuffled = new ArrayList<>(CHOICES);
        Collections.shuffle(shuffled, new Random(seed));
        Rules rules = apply(shuffled, Rules.daily());
        assertEquals(apply(CHOICES, Rules.classic()), rules);
        assertEquals(apply(CHOICES, Rules.classic()).hashCode(), rules.hashCode());
        assertEquals(9, Game.of(rules, "seed").speed());
    }

    @Test
    void everyChoiceCountsInEqualityAndSurvivesASave() {
        for (UnaryOperator<Rules> choice : CHOICES) {
            Rules rules = choice.apply(Rules.classic());
            assertNotEquals(Rules.classic(), rules);
            assertEquals(
                    rules, Saves.restore(Saves.save(Game.of(rules, "seed"))).rules());
        }
        assertNotEquals(Rules.daily(), Rules.daily().withStartSpeed(2));
        assertEquals(
                Rules.classic(),
                Rules.classic().withStartSpeed(2).withHunger(1).withoutHunger().withoutBonus());
    }

    @Test
    void aChoiceChecksItsOwnArgument() {
        Rules rules = Rules.classic();
        Map.<String, Executable>of(
                        "side is 2, but must be from 3 to 1024", () -> Rules.lab(2),
                        "start length is 1", () -> rules.withStartLength(1),
                        "food score is 0", () -> rules.withFoodScore(0),
                        "start speed is 0", () -> rules.withStartSpeed(0),
                        "hunger is 0", () -> rules.withHunger(0),
                        "food count is -1", () -> rules.withFoodCount(-1),
                        "start's length is 1", () -> rules.withStart(cells(0, 0)),
                        "holds (0,0) twice", () -> rules.withStart(cells(0, 0, 1, 0, 0, 0)),
                        "shortestInterval is 4", () -> new Pace.Timed(30, 3, 4, 1),
                        "life is 0", () -> new BonusRule(1, 0, 0, 0, 1))
                .forEach((words, action) -> assertRefused(IllegalArgumentException.class, words, action));
    }

    @Test
    void aGameNamesTheClash() {
        Rules small = Rules.classic().withBoard(Board.parse("....\n.x.."));
        Map.of(
                        "needs a pace in which each tick is a move",
                                Rules.daily().withStartSpeed(2),
                        "start length is 26", Rules.classic().withStartLength(26),
                        "no straight room", Rules.daily().withStartLength(9),
                        "the start at (1,1) is on a wall", small,
                        "(4,0) is off the 4x2 board", small.withStart(cells(4, 0, 3, 0)),
                        "(3,0) and (0,0) are not adjacent", small.withStart(cells(3, 0, 0, 0)),
                        "no free cell", small.withStart(cells(0, 1, 0, 0, 1, 0, 2, 0, 3, 0, 3, 1, 2, 1)),
                        "first food at (0,0) is on a wall", Rules.daily().withFirstFood(new Cell(0, 0)),
                        "first food at (0,0) is on the snake", Rules.lab(3).withFirstFood(new Cell(0, 0)),
                        "first food at (-1,0) is off", Rules.lab(3).withFirstFood(new Cell(-1, 0)))
                .forEach((words, rules) ->
                        assertRefused(IllegalArgumentException.class, words, () -> Game.of(rules, "seed")));
    }

    @Test
    void theStartIsTheGivenOneThenTheMapsThenThePresets() {
        Rules onMap = Rules.lab(9).withBoard(Board.parse(".....\n...p."));
        assertEquals(cells(15, 18, 16, 18, 17, 18), body(Rules.classic()));
        assertEquals(cells(15, 18, 16, 18, 17, 18), body(Rules.daily().withBoard(Board.of(40, 28))));
        assertEquals(cells(3, 0, 2, 0, 1, 0, 0, 0), body(Rules.lab(9).withStartLength(4)));
        assertEquals(cells(3, 1, 2, 1, 1, 1), body(onMap));
        assertEquals(cells(0, 0, 0, 1), body(onMap.withStartLength(5).withStart(cells(0, 0, 0, 1))));
    }

    @ParameterizedTest
    @CsvSource({
        ".../.p./..., RIGHT",
        "..../..p./...., LEFT",
        ".../.px/..., DOWN",
        ".../.../.p./..., UP",
        "xp..../x...../x....., LEFT"
    })
    void fromAMapsStartItHeadsAlongTheLongestRunWithRoomBehind(String map, Direction heading) {
        Rules rules =
                Rules.classic().withBoard(Board.parse(map.replace('/', '\n'))).withStartLength(2);
        assertEquals(heading, Game.of(rules, "seed").heading());
    }

    @ParameterizedTest
    @EnumSource(FoodSource.class)
    void aNamedFirstFoodUsesUpNoPick(FoodSource source) {
        Rules rules = Rules.lab(30).withFoodSource(source);
        Game named = Game.of(rules.withFirstFood(new Cell(3, 0)), "seed");
        named.tick();
        assertEquals(Game.of(rules.withStartLength(4), "seed").food(), named.food());
    }

    private static List<Cell> body(Rules rules) {
        return Game.of(rules, "seed").body();
    }

    private static Rules apply(List<UnaryOperator<Rules>> choices, Rules start) {
        Rules rules = start;
        for (UnaryOperator<Rules> choice : choices) {
            rules = choice.apply(rules);
        }
        return rules;
    }
}
