package io.github.snakeengine.core.internal.arena;

import io.github.snakeengine.core.arena.ArenaRules;
import io.github.snakeengine.core.arena.DeathCause;
import io.github.snakeengine.core.internal.arena.geometry.Angles;
import io.github.snakeengine.core.internal.arena.geometry.Fine;

/**
 * Judges collisions, once every snake has moved.
 *
 * <p>What is tested is the whole path of a head in the tick, so no speed slips through a body. Each head's path is also
 * a piece of its own snake, so heads that meet or pass through each other hit each other alike.
 *
 * <pre>
 *             | body
 *   from o----+----@ head        neither end touches, but the path does
 *             |
 * </pre>
 */
final class Referee {
    /** How far apart the places are at which {@link #room} looks. */
    private static final int STRIDE = 3 * Fine.SPACING;

    private final Probe probe;
    private final Rim rim;
    private final Movement movement;
    private final double neck;

    Referee(ArenaRules rules, Probe probe, Rim rim, Movement movement) {
        this.probe = probe;
        this.rim = rim;
        this.movement = movement;
        this.neck = rules.neck();
    }

    /**
     * Whether an unprotected snake dies in this tick. If so, its cause and killer are noted, and nothing else is
     * changed.
     */
    boolean dooms(SnakeState snake) {
        double least = Probe.FAR;
        SnakeState nearest = null;
        int found = probe.cast(snake.fromX, snake.fromY, snake.headX, snake.headY, snake.radius);
        for (int hit = 0; hit < found; hit++) {
            SnakeState owner = probe.owner(hit, snake);
            double squared = distance(probe.run(hit), snake, owner);
            if (squared < least) {
                least = squared;
                nearest = owner;
            } else if (squared == least && owner != nearest) {
                nearest = null;
            }
        }
        if (least < Probe.FAR) {
            // With nobody nearest, there was an exact tie.
            snake.blame(nearest == snake ? DeathCause.SELF : DeathCause.SNAKE, nearest == snake ? null : nearest);
            return true;
        }
        if (rim.holds(snake.headX, snake.headY, snake.radius)) {
            return false;
        }
        snake.cause = DeathCause.RIM;
        return true;
    }

    /** Whether one run is enough to doom an unprotected snake. */
    boolean touches(SnakeState snake, int run, SnakeState owner) {
        probe.aim(snake.fromX, snake.fromY, snake.headX, snake.headY);
        return distance(run, snake, owner) < Probe.FAR;
    }

    /** How far a snake could go, steering for one heading, if all else stood still. */
    int room(SnakeState snake, int wanted, int lookAhead, int berth) {
        int neckStart = neckStart(snake, snake.body.newest(), snake.lead());
        int x = snake.headX;
        int y = snake.headY;
        int heading = snake.heading;
        for (int travelled = 0; travelled < lookAhead; travelled += STRIDE) {
            int stride = Math.min(STRIDE, lookAhead - travelled);
            int chord = movement.turn(heading, wanted, stride / 2, snake.radius);
            int nextX = x + Fine.round(stride * Angles.cos(chord));
            int nextY = y + Fine.round(stride * Angles.sin(chord));
            if (!rim.holds(nextX, nextY, snake.radius + berth)
                    || isBlocked(probe.cast(x, y, nextX, nextY, snake.radius + berth), snake, neckStart, berth)) {
                return travelled;
            }
            heading = movement.turn(heading, wanted, stride, snake.radius);
            x = nextX;
            y = nextY;
        }
        return lookAhead;
    }

    private boolean isBlocked(int found, SnakeState snake, int neckStart, int berth) {
        for (int hit = 0; hit < found; hit++) {
            SnakeState owner = probe.owner(hit, snake);
            boolean blocks = owner == snake
                    ? probe.toRun(probe.run(hit), snake, neckStart, 2 * snake.radius) < Probe.FAR
                    : probe.isInTheWay(hit, owner, snake, berth);
            if (blocks) {
                return true;
            }
        }
        return false;
    }

    private double distance(int run, SnakeState snake, SnakeState owner) {
        int touching = snake.radius + owner.radius;
        if (owner == snake) {
            return probe.toRun(run, snake, neckStart(snake), touching);
        }
        if (owner.isProtected() || owner.harmless > 0 || owner.isTeammateOf(snake)) {
            return Probe.FAR;
        }
        return Math.min(probe.toRun(run, owner, touching), probe.toSweep(run, owner, touching));
    }

    /** Where the neck started as this tick began. */
    int neckStart(SnakeState snake) {
        return neckStart(snake, snake.newestBefore, snake.leadBefore);
    }

    /** The first point whose piece is harmless to its own head, being at least partly within the neck. */
    private int neckStart(SnakeState snake, int newest, int lead) {
        return newest - (int) Math.ceil((neck * snake.radius - lead) / Fine.SPACING);
    }
}
