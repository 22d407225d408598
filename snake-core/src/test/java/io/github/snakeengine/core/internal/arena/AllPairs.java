package io.github.snakeengine.core.internal.arena;

import io.github.snakeengine.core.arena.Arena;
import io.github.snakeengine.core.arena.DeathCause;
import io.github.snakeengine.core.arena.Snake;
import io.github.snakeengine.core.internal.arena.geometry.Fine;
import io.github.snakeengine.core.internal.arena.geometry.Segments;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/** The collision rules with no grid: every head against every piece of every body. */
final class AllPairs {
    record Verdict(DeathCause cause, OptionalInt killer) {}

    private AllPairs() {}

    /** Who the next tick should kill, by id. */
    static Map<Integer, Verdict> predict(Arena arena) {
        World world = (World) Arena.restore(arena.save());
        List<SnakeState> living = world.roster.all().stream()
                .filter(snake -> snake.state == Snake.State.ALIVE)
                .toList();
        world.rim.follow(world.population() + world.parkedCount());
        living.forEach(world.movement::advance);
        living.forEach(Movement::follow);
        List<SnakeState> solid =
                living.stream().filter(snake -> !snake.isProtected()).toList();
        Map<Integer, Verdict> verdicts = new TreeMap<>();
        for (SnakeState snake : solid) {
            judge(snake, solid, world).ifPresent(verdict -> verdicts.put(snake.id, verdict));
        }
        return verdicts;
    }

    private static Optional<Verdict> judge(SnakeState snake, List<SnakeState> solid, World world) {
        TreeMap<Double, List<SnakeState>> touched = new TreeMap<>();
        for (SnakeState other : solid) {
            if (other.id != snake.id && (other.harmless > 0 || (other.team > 0 && other.team == snake.team))) {
                continue;
            }
            double squared = nearestPiece(snake, other, world.rules().neck());
            if (squared < Math.pow(snake.radius + other.radius, 2)) {
                touched.computeIfAbsent(squared, key -> new ArrayList<>()).add(other);
            }
        }
        if (touched.isEmpty()) {
            boolean outside = Math.hypot(snake.x(), snake.y()) + snake.radius() > world.radius();
            return outside ? Optional.of(new Verdict(DeathCause.RIM, OptionalInt.empty())) : Optional.empty();
        }
        List<SnakeState> nearest = touched.firstEntry().getValue();
        if (nearest.equals(List.of(snake))) {
            return Optional.of(new Verdict(DeathCause.SELF, OptionalInt.empty()));
        }
        OptionalInt killer = nearest.size() == 1 ? OptionalInt.of(nearest.get(0).id) : OptionalInt.empty();
        return Optional.of(new Verdict(DeathCause.SNAKE, killer));
    }

    private static double nearestPiece(SnakeState snake, SnakeState other, double neck) {
        int[] xy = Arrays.stream(Scenes.points(other)).mapToInt(Fine::of).toArray();
        boolean own = other.id == snake.id;
        double least = own ? Probe.FAR : fromSweep(snake, other.fromX, other.fromY, other.headX, other.headY);
        int newestBefore = 1 + other.body.newest() - other.newestBefore;
        for (int i = 0; i + 1 < other.pointCount(); i++) {
            int arcFromOldHead = other.leadBefore + (i - newestBefore) * Fine.SPACING;
            if (!own || arcFromOldHead >= neck * snake.radius) {
                least = Math.min(least, fromSweep(snake, xy[2 * i + 2], xy[2 * i + 3], xy[2 * i], xy[2 * i + 1]));
            }
        }
        return least;
    }

    private static double fromSweep(SnakeState snake, int cx, int cy, int dx, int dy) {
        return Segments.distanceSquared(snake.fromX, snake.fromY, snake.headX, snake.headY, cx, cy, dx, dy);
    }
}
