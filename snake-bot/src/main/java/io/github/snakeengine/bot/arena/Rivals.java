package io.github.snakeengine.bot.arena;

import io.github.snakeengine.core.arena.ArenaRules;
import io.github.snakeengine.core.arena.Snake;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The heads in sight, other than teammates', each taken to go straight on. Where two paths cross, whoever comes second
 * dies:
 *
 * <pre>
 *   rival ======@ - - - x        first to x by more than a body's width: a kill
 *                      /         any later: keep away
 *            self ====@
 * </pre>
 */
final class Rivals {
    /** How far ahead of a rival to cross, tried in order. Near leaves it no time to turn. */
    private static final double[] LEADS = {50, 80, 120, 180, 260};

    /** The gap to keep from where a rival will be. */
    private static final double BERTH = 15;

    private static final double STRIDE = 20;

    /** Its place is from the bot's own head, and (dx, dy) is the way it is going, one unit long. */
    private record Head(double x, double y, double dx, double dy, double speed, double touching, boolean canDie) {}

    private final Snake self;
    private final ArenaRules rules;
    private final List<Head> heads = new ArrayList<>();

    Rivals(Snake self, List<Snake> inSight, ArenaRules rules, double sight) {
        this.self = self;
        this.rules = rules;
        for (Snake other : inSight) {
            double x = other.x() - self.x();
            double y = other.y() - self.y();
            boolean teammate = self.team() != 0 && other.team() == self.team();
            if (other.id() != self.id() && !teammate && x * x + y * y < sight * sight) {
                heads.add(new Head(
                        x,
                        y,
                        Trigonometry.cos(other.heading()),
                        Trigonometry.sin(other.heading()),
                        speedOf(other, other.isBoosting()),
                        self.radius() + other.radius(),
                        !other.isProtected()));
            }
        }
    }

    /** The quickest way to get across a rival's path ahead of it, if there is one. */
    Optional<Course> cutOff() {
        boolean canSpareLength = self.length() > 1.5 * rules.startLength();
        for (double lead : LEADS) {
            for (Head head : heads) {
                double x = head.x + lead * head.dx;
                double y = head.y + lead * head.dy;
                // The speed that gets the whole neck across before the rival touches it.
                double needed = (Math.sqrt(x * x + y * y) + head.touching) * head.speed / (lead - head.touching);
                if (head.canDie && needed > 0 && needed < speedOf(self, canSpareLength)) {
                    double heading = Trigonometry.atan2(y, x);
                    if (Trigonometry.cos(heading - self.heading()) > 0) {
                        return Optional.of(new Course(heading, needed > speedOf(self, false)));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** How far the bot can go on a course, up to a limit, before it meets body that a rival will have laid by then. */
    double room(Course course, double limit) {
        if (heads.isEmpty()) {
            return limit;
        }
        double dx = Trigonometry.cos(course.heading());
        double dy = Trigonometry.sin(course.heading());
        double speed = speedOf(self, course.boost());
        for (double travelled = STRIDE; travelled < limit; travelled += STRIDE) {
            for (Head head : heads) {
                if (isInPath(head, travelled * dx, travelled * dy, travelled / speed)) {
                    return travelled - STRIDE;
                }
            }
        }
        return limit;
    }

    private static boolean isInPath(Head head, double x, double y, double seconds) {
        double along = (x - head.x) * head.dx + (y - head.y) * head.dy;
        double aside = (x - head.x) * head.dy - (y - head.y) * head.dx;
        double beyond = Math.max(0, along - head.speed * seconds);
        double reach = head.touching + BERTH;
        return along > 0 && beyond * beyond + aside * aside < reach * reach;
    }

    private double speedOf(Snake snake, boolean boosting) {
        return snake.pace() * (boosting ? rules.boostSpeed() : rules.speed());
    }
}
