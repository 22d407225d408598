package io.github.snakeengine.core.internal.arena;

import static io.github.snakeengine.core.arena.Arena.TICKS_PER_SECOND;

import io.github.snakeengine.core.arena.ArenaRules;
import io.github.snakeengine.core.internal.arena.geometry.Angles;
import io.github.snakeengine.core.internal.arena.geometry.Fine;
import io.github.snakeengine.core.internal.arena.geometry.Segments;
import io.github.snakeengine.core.internal.arena.terrain.Body;

/** What a snake does by itself in a tick: it boosts or grows, turns, moves, lays points and drops its tail. */
public final class Movement {
    /** Radii are whole quarters of a unit, so that a byte tells a client the exact one. */
    private static final int RADIUS_STEP = Fine.PER_UNIT / 4;

    /** A boost starts only if it can last this long, or a short snake would stutter. */
    private static final int SHORTEST_BOOST = 10;

    public final int startLength;
    public final int maxLength;
    public final int thickest;
    public final int longestStep;
    private final int thinnest;
    private final double stepPerPace;
    private final double boostStepPerPace;
    private final double growthPerPace;
    private final int boostCost;
    private final double thickening;
    private final double turnPerRadius;

    Movement(ArenaRules rules) {
        startLength = Fine.of(rules.startLength());
        maxLength = Fine.of(rules.maxLength());
        thinnest = Fine.of(rules.minBodyRadius());
        thickest = toStep(Fine.of(rules.maxBodyRadius()));
        stepPerPace = perTick(rules.speed()) / Solitude.FULL_PACE;
        boostStepPerPace = perTick(rules.boostSpeed()) / Solitude.FULL_PACE;
        growthPerPace = perTick(rules.growth()) / Solitude.FULL_PACE;
        boostCost = Fine.round(perTick(rules.boostCost()));
        longestStep = Fine.round(perTick(rules.boostSpeed())) + boostCost + 2;
        thickening = (Fine.of(rules.maxBodyRadius()) - thinnest) / Math.sqrt(Math.max(1, maxLength - startLength));
        turnPerRadius = Angles.PER_RADIAN / rules.turningCircle();
    }

    /** From units a second to fine units a tick. */
    static double perTick(double unitsPerSecond) {
        return unitsPerSecond * Fine.PER_UNIT / TICKS_PER_SECOND;
    }

    /** The first half of a move. It is nearly all arithmetic, so a batch of these overlap in the processor. */
    void advance(SnakeState snake) {
        snake.age++;
        snake.shield = Math.max(0, snake.shield - 1);
        snake.harmless = Math.max(0, snake.harmless - 1);
        snake.boosting = snake.wantsBoost && !snake.isProtected() && canAffordBoost(snake);
        int step = Fine.round(snake.pace * (snake.boosting ? boostStepPerPace : stepPerPace));
        grow(snake, step);
        if (!snake.isProtected()) {
            snake.heading = turn(snake.heading, snake.wantedHeading, step, snake.radius);
        }
        moveHead(snake, step);
    }

    /** The second half, in which the body follows the head. */
    static void follow(SnakeState snake) {
        followHead(snake);
        trimTail(snake);
    }

    /** The heading after travelling {@code step} while steering for {@code wanted}. */
    int turn(int heading, int wanted, int step, int radius) {
        int limit = Math.min((int) (turnPerRadius * step / radius), Angles.TURN / 4);
        int shortWayRound = (short) (wanted - heading);
        return (heading + Math.max(-limit, Math.min(limit, shortWayRound))) & (Angles.TURN - 1);
    }

    /** Thickness follows the square root of growth: quick at first, then slow. */
    public void setLength(SnakeState snake, int length) {
        snake.length = length;
        snake.radius = toStep(thinnest + (int) (thickening * Math.sqrt(length - startLength)));
    }

    void owe(SnakeState snake, int length) {
        snake.owed = Math.min(snake.owed + length, maxLength);
    }

    void shrink(SnakeState snake, int length) {
        int unpaid = Math.min(snake.owed, length);
        snake.owed -= unpaid;
        setLength(snake, Math.max(startLength, snake.length - (length - unpaid)));
        if (snake.parkedShape != null) {
            snake.parkedShape = snake.parkedShape.limitedTo(mostPoints(snake.length));
        }
        trimTail(snake);
    }

    public static int mostPoints(int length) {
        return length / Fine.SPACING + 1;
    }

    private boolean canAffordBoost(SnakeState snake) {
        return snake.length - startLength >= (snake.boosting ? boostCost : SHORTEST_BOOST * boostCost);
    }

    /** What is owed comes no faster than the head can lay it. */
    private void grow(SnakeState snake, int step) {
        int paid = Math.min(snake.owed, step);
        int change = snake.boosting ? -boostCost : Fine.round(snake.pace * growthPerPace);
        snake.owed -= paid;
        setLength(snake, Math.min(snake.length + change + paid, maxLength));
    }

    private static void moveHead(SnakeState snake, int step) {
        snake.fromX = snake.headX;
        snake.fromY = snake.headY;
        snake.newestBefore = snake.body.newest();
        snake.leadBefore = snake.lead();
        snake.headX += Fine.round(step * Angles.cos(snake.heading));
        snake.headY += Fine.round(step * Angles.sin(snake.heading));
    }

    /** Each point is laid toward the head, so the error of having only 256 directions never adds up. */
    private static void followHead(SnakeState snake) {
        Body body = snake.body;
        while (!isWithinSpacing(snake.headX - body.newestX(), snake.headY - body.newestY())) {
            body.lay(Angles.directionOf(snake.headX - body.newestX(), snake.headY - body.newestY()));
        }
    }

    private static void trimTail(SnakeState snake) {
        while (snake.body.points() > mostPoints(snake.length)) {
            snake.body.dropTail();
        }
    }

    public static boolean isWithinSpacing(long dx, long dy) {
        return Segments.lengthSquared(dx, dy) < Fine.SPACING * Fine.SPACING;
    }

    private static int toStep(int radius) {
        return radius & -RADIUS_STEP;
    }
}
