package io.github.snakeengine.examples.arena.teams;

import io.github.snakeengine.core.arena.Arena;
import io.github.snakeengine.core.arena.Snake;
import java.util.Comparator;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Something that a head takes by touching it. */
record Pickup(int x, int y, Kind kind) {
    private static final double RADIUS = 14;
    private static final double LENGTH = 80;
    private static final int SHIELD_SECONDS = 8;
    private static final int ONE_SHIELD_IN = 6;

    /** So that nobody is lured onto the rim. */
    private static final double RIM_BERTH = 150;

    enum Kind {
        GROWTH,
        SHIELD
    }

    /** One at a random place in the zone, unless that place is too near the rim, or past it. */
    static Optional<Pickup> drop(Arena arena, Zone zone, RandomGenerator random) {
        double out = zone.radiusAt(arena.ticks()) * Math.sqrt(random.nextDouble());
        double angle = random.nextDouble(2 * Math.PI);
        int x = (int) (zone.x() + out * StrictMath.cos(angle));
        int y = (int) (zone.y() + out * StrictMath.sin(angle));
        return Optional.of(new Pickup(x, y, random.nextInt(ONE_SHIELD_IN) == 0 ? Kind.SHIELD : Kind.GROWTH))
                .filter(pickup -> pickup.distanceTo(0, 0) < arena.radius() - RIM_BERTH);
    }

    /** Gives it to the nearest head that touches it, and says whether there was one. */
    boolean offer(Arena arena) {
        Optional<Snake> taker = nearestHead(arena, RADIUS);
        taker.ifPresent(snake -> {
            switch (kind) {
                case GROWTH -> arena.grow(snake.id(), LENGTH);
                case SHIELD -> arena.setTag(snake.id(), SHIELD_SECONDS);
            }
        });
        return taker.isPresent();
    }

    /** The nearest snake whose head comes within this distance. */
    Optional<Snake> nearestHead(Arena arena, double reach) {
        return arena.snakesIn(x - reach, y - reach, x + reach, y + reach).stream()
                .filter(snake -> distanceTo(snake.x(), snake.y()) <= reach + snake.radius())
                .min(Comparator.comparingDouble(snake -> distanceTo(snake.x(), snake.y())));
    }

    double distanceTo(double placeX, double placeY) {
        return Math.sqrt((placeX - x) * (placeX - x) + (placeY - y) * (placeY - y));
    }
}
