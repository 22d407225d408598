package io.github.snakeengine.core.internal.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.core.arena.Arena;
import io.github.snakeengine.core.arena.ArenaEvent;
import io.github.snakeengine.core.arena.Crowd;
import io.github.snakeengine.core.arena.DeathCause;
import io.github.snakeengine.core.arena.Snake;
import io.github.snakeengine.core.internal.arena.geometry.Fine;
import io.github.snakeengine.core.internal.arena.terrain.Shape;
import java.awt.geom.Line2D;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RefereeTest {
    @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
    void theGridKillsWhoeverTestingAllPairsWould(@ForAll long seed) {
        assertKillsAsAllPairsDo(Arena.of(Crowd.rules(seed), seed), new Crowd(seed), 250);
    }

    @Property(tries = 3, seed = "4", shrinking = ShrinkingMode.OFF)
    void soItDoesInACrowdOfSeveralBatches(@ForAll long seed) {
        Arena arena = Arena.of(Crowd.rules(seed).withMaxPlayers(100).withStartRadius(2_000), seed);
        while (arena.canJoin()) {
            arena.join("");
        }
        assertKillsAsAllPairsDo(arena, new Crowd(seed), 40);
    }

    private static void assertKillsAsAllPairsDo(Arena arena, Crowd crowd, int ticks) {
        int deaths = 0;
        for (int tick = 0; tick < ticks; tick++) {
            crowd.act(arena);
            Map<Integer, AllPairs.Verdict> expected = AllPairs.predict(arena);
            arena.tick();
            Map<Integer, AllPairs.Verdict> found = new TreeMap<>();
            for (ArenaEvent event : arena.events()) {
                if (event instanceof ArenaEvent.Died died
                        && died.cause() != DeathCause.ABANDONED
                        && died.cause() != DeathCause.HOST) {
                    assertNull(found.put(died.id(), new AllPairs.Verdict(died.cause(), died.killer())));
                }
            }
            assertEquals(expected, found);
            deaths += found.size();
        }
        assertTrue(deaths > 0);
    }

    @Property(tries = 20, seed = "2", shrinking = ShrinkingMode.OFF)
    void theOrderOfTheLivingDecidesNothing(@ForAll long seed) {
        Arena plain = Arena.of(Crowd.rules(seed), seed);
        World shuffled = (World) Arena.of(Crowd.rules(seed), seed);
        Crowd plainCrowd = new Crowd(seed);
        Crowd shuffledCrowd = new Crowd(seed);
        Random random = new Random(seed);
        for (int tick = 0; tick < 200; tick++) {
            plainCrowd.play(plain, 1);
            shuffledCrowd.play(shuffled, 1);
            if (shuffled.population() > 0) {
                SnakeState snake = shuffled.living.get(random.nextInt(shuffled.population()));
                Shape shape = snake.body.shape();
                boolean boosting = snake.boosting;
                shuffled.living.exit(snake);
                shuffled.living.enter(snake, shape);
                snake.boosting = boosting;
            }
        }
        assertEquals(plain.checksum(), shuffled.checksum());
    }

    @Property(tries = 20, seed = "3", shrinking = ShrinkingMode.OFF)
    void clearanceIsTheGapToTheNearestSkin(@ForAll long seed) {
        World world = (World) new Crowd(seed).play(Arena.of(Crowd.rules(seed), seed), 100);
        Probe probe = new Probe(world.terrain, world.roster, world.movement.thickest);
        Random random = new Random(seed);
        for (int i = 0; i < 40; i++) {
            int[] at = random.ints(2, Fine.of(-900), Fine.of(900)).toArray();
            double least = 300;
            for (Snake snake : world.snakes()) {
                double[] xy = Scenes.points(snake);
                for (int p = 2; p < xy.length; p += 2) {
                    double gap = Line2D.ptSegDist(xy[p - 2], xy[p - 1], xy[p], xy[p + 1], at[0] / 256.0, at[1] / 256.0);
                    least = Math.min(least, Math.max(0, gap - snake.radius()));
                }
            }
            assertEquals(least, Fine.toUnits(probe.clearance(at[0], at[1], at[0], at[1], -1, 0, Fine.of(300))), 0.01);
        }
    }
}
