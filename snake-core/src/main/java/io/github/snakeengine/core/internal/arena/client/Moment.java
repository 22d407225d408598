package io.github.snakeengine.core.internal.arena.client;

import io.github.snakeengine.core.internal.arena.geometry.Angles;
import io.github.snakeengine.core.internal.arena.geometry.Fine;

/**
 * A {@link Trail} between two snapshots. The head and the tail slide along the points that the host sent, and nothing
 * else moves, so the body that is drawn never cuts a corner of the one that kills.
 *
 * <pre>
 *      tail before  after       head before     after
 *           o---*---o---o---o---o---o-@-o--*-o-@          * at a moment between
 * </pre>
 */
public final class Moment {
    private final Trail trail;
    private final int before;
    private final int after;

    // How far back the ends are, in points.
    private final double head;
    private final double tail;

    /** A tick outside the trail's history gives the nearest snapshot in it. */
    public Moment(Trail trail, double tick) {
        if (Double.isNaN(tick)) {
            throw new IllegalArgumentException("tick is NaN, but must be a number");
        }
        int ago = 0;
        while (ago + 1 < trail.snapshots() && trail.tick(ago + 1) >= tick) {
            ago++;
        }
        this.trail = trail;
        after = ago;
        before = Math.min(ago + 1, trail.snapshots() - 1);
        double share = share(tick, trail.tick(before), trail.tick(after));
        head = mix(headBack(before), headBack(after), share);
        tail = mix(trail.tailBack(before), trail.tailBack(after), share);
    }

    public int pointCount() {
        return (int) (Math.ceil(tail) - Math.ceil(head)) + 2;
    }

    public void copyTo(double[] xy) {
        int first = (int) Math.ceil(head);
        int last = (int) Math.ceil(tail);
        int x = trail.newestX();
        int y = trail.newestY();
        for (int back = 0; back <= last; back++) {
            if (back >= first) {
                xy[2 * (back - first + 1)] = Fine.toUnits(x);
                xy[2 * (back - first + 1) + 1] = Fine.toUnits(y);
            }
            x -= Angles.stepX(trail.directionTo(back));
            y -= Angles.stepY(trail.directionTo(back));
        }
        placeHead(first, xy);
        int end = 2 * (last - first + 1);
        xy[end] = mix(xy[end], xy[end - 2], last - tail);
        xy[end + 1] = mix(xy[end + 1], xy[end - 1], last - tail);
    }

    /** The head goes from where it was, through each point laid since, to where it is. This is one leg of that. */
    private void placeHead(int point, double[] xy) {
        boolean firstLeg = point == trail.newestBack(before);
        boolean lastLeg = point == trail.newestBack(after);
        int next = trail.directionTo(point - 1);
        double share = share(head, firstLeg ? headBack(before) : point, lastLeg ? headBack(after) : point - 1);
        double x = mix(firstLeg ? trail.leadX(before) : 0, lastLeg ? trail.leadX(after) : Angles.stepX(next), share);
        double y = mix(firstLeg ? trail.leadY(before) : 0, lastLeg ? trail.leadY(after) : Angles.stepY(next), share);
        xy[0] = xy[2] + Fine.toUnits(x);
        xy[1] = xy[3] + Fine.toUnits(y);
    }

    private double headBack(int ago) {
        return trail.newestBack(ago) - trail.lead(ago);
    }

    private static double share(double value, double from, double to) {
        return from == to ? 1 : Math.max(0, Math.min(1, (value - from) / (to - from)));
    }

    private static double mix(double from, double to, double share) {
        return share == 1 ? to : from + (to - from) * share;
    }
}
