package io.github.snakeengine.bot.internal.match.evaluation;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Tile;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import io.github.snakeengine.core.match.MatchSetup;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluatorTest {
    @ParameterizedTest
    @ValueSource(strings = {"standard", "constrictor", "for points"})
    void featuresAlongALineEqualFreshOnes(String mode) {
        int[] mealsAndDeaths = {0};
        SamplePositions.forEach(
                rules -> rules.withConstrictor(mode.equals("constrictor"))
                        .withTimeLimit(mode.equals("for points") ? 999 : 0),
                root -> {
                    Match match = root.copy();
                    match.stopChance();
                    Evaluator incremental = begin(match, SamplePositions.firstLiving(match));
                    for (int ticks = 1; ticks <= 5 && SamplePositions.tick(match); ticks++) {
                        incremental.update(match, ticks);
                        int[][] actual = incremental.measure(match, ticks);
                        int[][] fresh =
                                begin(match, SamplePositions.firstLiving(match)).measure(match, 0);
                        match.lastSurvivors()
                                .forEach(snake -> assertArrayEquals(fresh[snake], actual[snake], match::toString));
                        mealsAndDeaths[0] += match.foods().size() < root.foods().size() || !match.isAlive(0) ? 1 : 0;
                    }
                });
        assertTrue(mealsAndDeaths[0] > 20, mealsAndDeaths[0] + " meals and deaths");
    }

    @Test
    void noFeatureIsNegativeAndTheInactiveOnesAreZero() {
        for (int mode = 0; mode < 3; mode++) {
            boolean constrictor = mode == 1;
            int shrinkEvery = mode == 2 ? 5 : 0;
            SamplePositions.forEach(rules -> rules.withConstrictor(constrictor).withShrinkEvery(shrinkEvery), match -> {
                Position position =
                        new Position(new BitboardLayout(match.rules().board()));
                FeatureExtractor extractor = new FeatureExtractor(match.rules(), position);
                position.begin(match);
                extractor.begin(match, SamplePositions.firstLiving(match));
                extractor.measure(0);
                for (int[] features : extractor.features) {
                    assertTrue(IntStream.of(features).allMatch(value -> value >= 0), match::toString);
                    assertEquals(
                            0,
                            IntStream.of(features)
                                    .skip(extractor.activeFeatures(FittedWeights.under(match.rules())))
                                    .sum(),
                            match::toString);
                }
            });
        }
    }

    @Test
    void theSnakesChancesAddUpToOne() {
        SamplePositions.forEach(rules -> rules, match -> {
            double sum = match.lastSurvivors().stream()
                    .mapToDouble(
                            snake -> LogOdds.toProbability(begin(match, snake).evaluate(match, 0)))
                    .sum();
            assertEquals(1, sum, 0.01, match::toString);
        });
    }

    @Test
    void hazardIsACostAndDeadlyHazardAWall() {
        assertEquals(3, feature(behindAStrip(0), Feature.FOOD_COST));
        assertEquals(3 + 5, feature(behindAStrip(5), Feature.FOOD_COST));
        // Around the strip's end.
        assertEquals(3 + 2 * 9, feature(behindAStrip(40), Feature.FOOD_COST));
        assertEquals(0, feature(behindAStrip(100), Feature.TERRITORY_IN_HAZARD));
        assertTrue(feature(behindAStrip(99), Feature.TERRITORY_IN_HAZARD) > 0);
    }

    @Test
    void knowsWhenAndWhereTheBoardMayShrink() {
        for (int ticks : new int[] {5, 20, 24, 25}) {
            Match match = Match.setup(MatchRules.royale())
                    .ticks(ticks)
                    .snake(90, List.of(new Cell(0, 5), new Cell(1, 5)))
                    .snake(90, List.of(new Cell(6, 5), new Cell(7, 5)))
                    .start("s");
            assertEquals(ticks == 20 ? 7 : ticks == 24 ? 11 : 0, feature(match, Feature.HEAD_AT_RISK));
            assertEquals(0, Feature.HEAD_AT_RISK.in(begin(match, 1).measure(match, 0)[1]));
        }
    }

    @Test
    void movesBetweenSetsEqualAPlainCount() {
        Random random = new Random(1);
        SamplePositions.forEach(rules -> rules, match -> {
            BitboardLayout layout = new BitboardLayout(match.rules().board());
            long[] from = layout.newSet();
            long[] to = layout.newSet();
            for (int cell = 0; cell < layout.cells; cell++) {
                boolean isFloor = match.at(cell % layout.cols, cell / layout.cols) != Tile.PORTAL;
                BitboardLayout.set(from, cell, isFloor && random.nextBoolean());
                BitboardLayout.set(to, cell, isFloor && random.nextBoolean());
            }
            long plain = IntStream.range(0, 4 * layout.cells)
                    .filter(at ->
                            BitboardLayout.has(from, at / 4) && BitboardLayout.has(to, layout.neighbor(at / 4, at % 4)))
                    .count();
            assertEquals(plain, layout.countMoves(from, to), match::toString);
        });
    }

    @Test
    void aConstrictorIsEnclosedOnceNoFreeCellJoinsItToARival() {
        for (int wall = 4; wall <= 5; wall++) {
            // The first snake is a wall down the second column, with or without a gap at the top.
            Match match = Match.setup(MatchRules.constrictor().withBoard(Board.of(7, 5)))
                    .snake(
                            100,
                            Stream.concat(
                                            Stream.of(new Cell(0, 4)),
                                            IntStream.range(0, wall).mapToObj(up -> new Cell(1, 4 - up)))
                                    .toList())
                    .snake(100, List.of(new Cell(6, 4), new Cell(6, 3)))
                    .start("s");
            assertEquals(wall == 5 ? 1 : 0, feature(match, Feature.ENCLOSED));
        }
    }

    private static Match behindAStrip(int damage) {
        MatchSetup setup = Match.setup(MatchRules.solo().withHazardDamage(damage))
                .snake(100, List.of(new Cell(3, 0), new Cell(2, 0)))
                .food(new Cell(6, 0));
        IntStream.range(0, 9).forEach(y -> setup.hazard(new Cell(5, y)));
        return setup.start("s");
    }

    private static int feature(Match match, Feature feature) {
        return feature.in(begin(match, 0).measure(match, 0)[0]);
    }

    private static Evaluator begin(Match match, int snake) {
        Evaluator evaluator = new Evaluator(match.rules(), FittedWeights.under(match.rules()));
        evaluator.begin(match, snake);
        return evaluator;
    }
}
