package io.github.snakeengine.core.internal.arena.terrain;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.core.internal.arena.geometry.Angles;
import io.github.snakeengine.core.internal.arena.geometry.Fine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GridTest {
    private static final int BODIES = 12;

    /** Bodies wander round the corner of four cells, so that runs are short and cells overflow. */
    @Property(tries = 20, seed = "1")
    void bodiesAndSearchesEqualPlainLists(@ForAll long seed) {
        Random random = new Random(seed);
        Terrain terrain = new Terrain(Fine.of(20_000), 1);
        List<Body> bodies = new ArrayList<>();
        List<Deque<int[]>> models = new ArrayList<>();
        for (int id = 0; id < BODIES; id++) {
            bodies.add(new Body(terrain, id));
            models.add(new ArrayDeque<>());
        }
        for (int step = 0; step < 6_000; step++) {
            int id = random.nextInt(BODIES);
            change(bodies.get(id), models.get(id), random);
            if (step % 50 == 0) {
                assertSamePoints(models.get(id), bodies.get(id));
                assertSearchFindsAllNear(terrain, models, random);
            }
        }
        bodies.forEach(Body::clear);
        Hits hits = new Hits();
        terrain.grid.search(0, 0, 0, 0, Fine.of(20_000), hits);
        assertEquals(0, hits.count());
    }

    private static void change(Body body, Deque<int[]> model, Random random) {
        int roll = random.nextInt(300);
        if (model.isEmpty()) {
            model.push(random.ints(2, -Fine.of(50), Fine.of(50)).toArray());
            body.place(Shape.point(model.peek()[0], model.peek()[1]));
        } else if (roll == 0) {
            model.clear();
            body.clear();
        } else if (roll < 100 && model.size() > 1) {
            model.removeLast();
            body.dropTail();
        } else {
            int direction = random.nextInt(256);
            model.push(
                    new int[] {model.peek()[0] + Angles.stepX(direction), model.peek()[1] + Angles.stepY(direction)});
            body.lay(direction);
        }
    }

    private static void assertSamePoints(Deque<int[]> model, Body body) {
        double[] xy = new double[2 * body.points()];
        body.copyTo(xy, 0);
        assertArrayEquals(
                model.stream()
                        .flatMapToInt(Arrays::stream)
                        .mapToDouble(Fine::toUnits)
                        .toArray(),
                xy);
    }

    private static void assertSearchFindsAllNear(Terrain terrain, List<Deque<int[]>> models, Random random) {
        int x = random.nextInt(-Fine.of(100), Fine.of(100));
        int y = random.nextInt(-Fine.of(100), Fine.of(100));
        int reach = random.nextInt(Fine.of(40));
        Hits hits = new Hits();
        terrain.grid.search(x, y, x, y, reach, hits);
        List<Integer> owners =
                IntStream.range(0, hits.count()).mapToObj(hits::owner).toList();
        for (int id = 0; id < BODIES; id++) {
            boolean near = models.get(id).stream()
                    .anyMatch(point -> Math.abs(point[0] - x) <= reach && Math.abs(point[1] - y) <= reach);
            assertTrue(!near || owners.contains(id));
        }
    }
}
