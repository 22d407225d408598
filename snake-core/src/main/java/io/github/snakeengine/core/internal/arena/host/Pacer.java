package io.github.snakeengine.core.internal.arena.host;

import static io.github.snakeengine.core.arena.Arena.TICKS_PER_SECOND;

import io.github.snakeengine.core.internal.arena.wire.Wire;
import java.time.Duration;

/**
 * Fits the host's work into its time, from how long recent ticks took: first by sending 10 snapshots a second in place
 * of 15, and then by refusing newcomers.
 *
 * <pre>
 *   15 Hz --- 8 of the last 16 ticks over budget ---------------------------------&gt; 10 Hz
 *         &lt;-- 60 of the last 64 under two thirds of it, and the load has eased ---
 * </pre>
 *
 * It counts ticks, so one long save or collection trips nothing. A load that was too much once would be again, so the
 * rate goes back only on a sign that it has eased: fewer viewers, much cheaper ticks, or the end of a spike. Cheaper
 * ticks may be only the machine's mood, so once they have misled it, it waits before it believes them again.
 */
public final class Pacer {
    private static final long PATIENCE = 5 * 60 * TICKS_PER_SECOND;

    /** By then the means are those of the slow rate. */
    private static final int SETTLING_TICKS = 48;

    private static final double WEIGHT_OF_LATEST = 1 / 16.0;
    private static final int USUAL_TICKS = 256;
    private static final double TICK_NANOS = 1e9 / TICKS_PER_SECOND;

    /** The rest of a tick is for reading inputs, for saves, and for newcomers that have yet to grow. */
    private static final double FULLEST = 0.6 * TICK_NANOS;

    /** The cost of a smaller audience says little about the cost of each viewer. */
    private static final int SMALL_AUDIENCE = 100;

    private final long budget;

    // One bit a tick, the latest lowest.
    private long overBudget;
    private long comfortable;

    // Recent means.
    private double cost;
    private double audience;

    /** A much longer mean, of ticks at the full rate. */
    private double usualCost;

    private long ticks;
    private boolean slowed;
    private long slowedAt;
    private int audienceWhenSlowed;
    private double settledCost;
    private long recoveredAt = -PATIENCE;
    private long doubtsCostUntil;

    Pacer(Duration budget) {
        this.budget = budget.toNanos();
    }

    void record(long nanos, int viewers) {
        ticks++;
        overBudget = (overBudget << 1) | (nanos > budget ? 1 : 0);
        comfortable = (comfortable << 1) | (nanos < budget * 2 / 3 ? 1 : 0);
        double latest = Math.min((double) nanos, 2.0 * Math.max((double) budget, TICK_NANOS));
        cost += WEIGHT_OF_LATEST * (latest - cost);
        usualCost += slowed ? 0 : (latest - usualCost) / (double) Math.min(ticks, USUAL_TICKS);
        audience += WEIGHT_OF_LATEST * (viewers - audience);
        if (!slowed && Long.bitCount(overBudget & 0xFFFF) >= 8) {
            slow(viewers);
        } else if (slowed && ticks - slowedAt <= SETTLING_TICKS) {
            settledCost = cost;
        } else if (slowed && Long.bitCount(comfortable) >= 60 && hasEased(viewers)) {
            slowed = false;
            recoveredAt = ticks;
        }
    }

    public boolean isSlowed() {
        return slowed;
    }

    /**
     * Whether there is time for one more viewer. Those that have only just come are reckoned to cost as the others do.
     */
    boolean hasTimeForMore(int viewers) {
        return !slowed || cost * Math.max(SMALL_AUDIENCE, viewers + 1) <= FULLEST * Math.max(SMALL_AUDIENCE, audience);
    }

    int ticksPerTurn() {
        return TICKS_PER_SECOND / Wire.snapshotsPerSecond(slowed);
    }

    /** Viewers take turns by a key, so every tick sends about as many snapshots as the next. */
    boolean isDue(long tick, int key) {
        return (slowed ? (tick + key) % 3 : (tick + key) & 1) == 0;
    }

    private void slow(int viewers) {
        slowed = true;
        slowedAt = ticks;
        audienceWhenSlowed = viewers;
        doubtsCostUntil = ticks - recoveredAt < PATIENCE ? ticks + PATIENCE : ticks;
    }

    private boolean hasEased(int viewers) {
        boolean fewer = viewers < 0.85 * audienceWhenSlowed;
        boolean wasSpike = usualCost < budget * 2 / 3.0 && cost < usualCost;
        boolean cheaper = wasSpike || cost < 0.4 * budget || cost < 0.7 * settledCost;
        return fewer || cost < 0.25 * budget || (cheaper && ticks >= doubtsCostUntil);
    }
}
