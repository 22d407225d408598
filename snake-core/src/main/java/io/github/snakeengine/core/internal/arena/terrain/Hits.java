package io.github.snakeengine.core.internal.arena.terrain;

import java.util.Arrays;

/** The runs that a search of the {@link Grid} found, in no useful order. Reused, so that searching allocates nothing. */
public final class Hits {
    private static final int OWNER = 0;
    private static final int RUN = 1;
    private static final int GAP = 2;
    private static final int STRIDE = 3;

    private int[] ints = new int[1_024 * STRIDE];
    private int count;

    public int count() {
        return count;
    }

    /** The id of the snake that the run is part of. */
    public int owner(int hit) {
        return ints[hit * STRIDE + OWNER];
    }

    /** Whole units from the run's box to the rectangle searched, along x or y; zero or less if they overlap. */
    public int gap(int hit) {
        return ints[hit * STRIDE + GAP];
    }

    public int run(int hit) {
        return ints[hit * STRIDE + RUN];
    }

    void clear() {
        count = 0;
    }

    void reserve(int more) {
        if ((count + more) * STRIDE > ints.length) {
            ints = Arrays.copyOf(ints, 2 * (count + more) * STRIDE);
        }
    }

    /** Always writes the run, and keeps it only if it is near enough: a branch here could not be predicted. */
    void offer(int owner, int run, int gap, int widestGap) {
        ints[count * STRIDE + OWNER] = owner;
        ints[count * STRIDE + RUN] = run;
        ints[count * STRIDE + GAP] = gap;
        count += (gap - widestGap - 1) >>> 31;
    }
}
