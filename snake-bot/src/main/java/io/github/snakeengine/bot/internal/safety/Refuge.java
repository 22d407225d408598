package io.github.snakeengine.bot.internal.safety;

import java.util.List;

/**
 * The ways out of a position, one of which will serve once it is known where the next food has fallen.
 *
 * @param ways one, or two that share no free cell beyond their first
 * @param risk an upper estimate of the chance that none serves
 */
public record Refuge(List<WayOut> ways, double risk) {
    /** A chance of crashing that is as good as none. */
    static final double SLIGHT_RISK = 1e-8;

    public static final Refuge NONE = new Refuge(List.of(), Double.POSITIVE_INFINITY);

    static Refuge of(WayOut way) {
        return new Refuge(List.of(way), way.risk());
    }

    public boolean exists() {
        return !ways.isEmpty();
    }

    boolean isSafe() {
        return risk <= SLIGHT_RISK;
    }

    /** The same ways, from one cell earlier. */
    Refuge after(int cell) {
        return new Refuge(ways.stream().map(way -> way.after(cell)).toList(), risk);
    }

    Refuge orSafer(Refuge other) {
        return other.risk < risk ? other : this;
    }
}
