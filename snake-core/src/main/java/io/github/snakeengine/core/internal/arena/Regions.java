package io.github.snakeengine.core.internal.arena;

import io.github.snakeengine.core.arena.Snake;
import io.github.snakeengine.core.internal.arena.geometry.Angles;
import io.github.snakeengine.core.internal.arena.geometry.Fine;
import io.github.snakeengine.core.internal.arena.terrain.Body;
import io.github.snakeengine.core.internal.arena.terrain.Hits;
import io.github.snakeengine.core.internal.arena.terrain.Runs;
import io.github.snakeengine.core.internal.arena.terrain.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Finds the snakes in a rectangle, judging by their points, so that the answer survives a save. */
final class Regions {
    private final Terrain terrain;
    private final Roster roster;
    private final int thickest;
    private final Hits hits;

    Regions(Terrain terrain, Roster roster, int thickest) {
        this.terrain = terrain;
        hits = new Hits(terrain.grid);
        this.roster = roster;
        this.thickest = thickest;
    }

    List<Snake> snakesIn(int minX, int minY, int maxX, int maxY) {
        hits.search(minX, minY, maxX, maxY, thickest + Fine.LONGEST_PIECE);
        // In order of owner, so that a snake's other runs can be passed over once it is found.
        long[] byOwner = new long[hits.count()];
        Arrays.setAll(byOwner, hit -> ((long) hits.owner(hit) << Integer.SIZE) | hits.run(hit));
        Arrays.sort(byOwner);
        List<Snake> found = new ArrayList<>();
        int lastFound = SnakeState.NOBODY;
        for (long ownerAndRun : byOwner) {
            SnakeState snake = roster.get((int) (ownerAndRun >> Integer.SIZE));
            int pad = snake.radius + Fine.LONGEST_PIECE;
            if (snake.id != lastFound
                    && hasPointIn(snake.body, (int) ownerAndRun, minX - pad, minY - pad, maxX + pad, maxY + pad)) {
                found.add(snake);
                lastFound = snake.id;
            }
        }
        return Collections.unmodifiableList(found);
    }

    private boolean hasPointIn(Body body, int run, int minX, int minY, int maxX, int maxY) {
        Runs runs = terrain.runs;
        int x = runs.x(run);
        int y = runs.y(run);
        int at = runs.directions(run);
        for (int point = runs.first(run), end = body.endOf(run); point != end; point++, at++) {
            if (x >= minX && x <= maxX && y >= minY && y <= maxY && point - body.tail() >= 0) {
                return true;
            }
            x += Angles.stepX(runs.direction(at));
            y += Angles.stepY(runs.direction(at));
        }
        return false;
    }
}
