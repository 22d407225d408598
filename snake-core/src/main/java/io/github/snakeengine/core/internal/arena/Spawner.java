package io.github.snakeengine.core.internal.arena;

import io.github.snakeengine.core.arena.ArenaRules;
import io.github.snakeengine.core.internal.Mulberry32;
import io.github.snakeengine.core.internal.arena.geometry.Angles;
import io.github.snakeengine.core.internal.arena.geometry.Fine;
import io.github.snakeengine.core.internal.arena.terrain.Shape;

/** Starts newcomers: at the start length, protected, and on the clearest of a few random courses. */
public final class Spawner {
    /** Units kept free between the rim and the end of the protected course. */
    public static final int RIM_ROOM = 200;

    /** A course with this much room is as good as any. */
    private static final int CLEAR_ENOUGH = Fine.of(300);

    /** A course points at the centre, give or take this much. */
    private static final int SPREAD = Angles.TURN / 5;

    public final Mulberry32 random;
    private final ArenaRules rules;
    private final Probe probe;
    private final Rim rim;
    private final Movement movement;
    private final Living living;
    private final int course;

    Spawner(ArenaRules rules, long seed, Probe probe, Rim rim, Movement movement, Living living) {
        this.random = new Mulberry32((int) ((seed * 0x9E3779B97F4A7C15L) >>> 32));
        this.rules = rules;
        this.probe = probe;
        this.rim = rim;
        this.movement = movement;
        this.living = living;
        course = Fine.of(protectedCourse(rules));
    }

    /** The units that a newcomer travels before it can steer. */
    public static double protectedCourse(ArenaRules rules) {
        return Fine.toUnits(Movement.perTick(rules.speed())) * rules.protectionTicks();
    }

    void start(SnakeState snake) {
        Course best = randomCourse(0);
        for (int tries = 1; tries < rules.spawnTries() && best.clearance < CLEAR_ENOUGH; tries++) {
            Course next = randomCourse(best.clearance);
            best = next.clearance > best.clearance ? next : best;
        }
        startAt(snake, best.x, best.y, best.heading);
    }

    void startAt(SnakeState snake, int x, int y, int heading) {
        snake.headX = x;
        snake.headY = y;
        snake.heading = heading;
        snake.wantedHeading = heading;
        snake.wantsBoost = false;
        snake.pace = Solitude.FULL_PACE;
        snake.harmless = 0;
        snake.shield = rules.protectionTicks() + 1;
        movement.setLength(snake, movement.startLength);
        living.enter(snake, Shape.point(x, y));
    }

    private record Course(int x, int y, int heading, int clearance) {}

    /** Its clearance is measured only until it is known to be no more than {@code toBeat}. */
    private Course randomCourse(int toBeat) {
        double distance = (rim.radius - course - Fine.of(RIM_ROOM)) * Math.sqrt(random.nextFraction());
        int bearing = random.nextBelow(Angles.TURN);
        int heading = (bearing + Angles.TURN / 2 - SPREAD + random.nextBelow(2 * SPREAD)) & (Angles.TURN - 1);
        int x = Fine.round(distance * Angles.cos(bearing));
        int y = Fine.round(distance * Angles.sin(bearing));
        // The snake can first be hit at the end of its course, so it needs room beyond that too.
        int endX = x + Fine.round(1.5 * course * Angles.cos(heading));
        int endY = y + Fine.round(1.5 * course * Angles.sin(heading));
        int clearance = probe.clearance(x, y, endX, endY, SnakeState.NOBODY, toBeat, CLEAR_ENOUGH);
        return new Course(x, y, heading, clearance);
    }
}
