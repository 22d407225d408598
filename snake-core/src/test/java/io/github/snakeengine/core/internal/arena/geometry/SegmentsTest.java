package io.github.snakeengine.core.internal.arena.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class SegmentsTest {
    private static final MathContext DIGITS = new MathContext(60);

    /** On a 5 by 5 lattice, most pairs are parallel, collinear, touching or of zero length. */
    @Property(tries = 1500, seed = "1")
    void equalsTheExactModelInDegenerateCases(@ForAll @Size(8) List<@IntRange(min = -2, max = 2) Integer> ends) {
        check(ends.stream().mapToInt(end -> end * 1_000 + 25_000_000).toArray());
    }

    @Property(tries = 500, seed = "2")
    void equalsTheExactModelAnywhere(@ForAll long seed) {
        check(new Random(seed).ints(8, -30_000, 30_000).toArray());
    }

    @Property(tries = 300, seed = "3")
    void equalsTheExactModelWhenAlmostParallel(@ForAll long seed) {
        int[] n = new Random(seed).ints(4, -3, 4).toArray();
        check(new int[] {0, 0, 1_000_000, 300_000, 500_000 + n[0], 150_000 + n[1], 1_500_000 + n[2], 450_000 + n[3]});
    }

    private static void check(int[] n) {
        double found = Segments.distanceSquared(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]);
        double exact = exactly(n);
        assertEquals(exact, found, exact * 1e-14 + 1e-30);
        assertEquals(found, Segments.distanceSquared(n[4], n[5], n[6], n[7], n[0], n[1], n[2], n[3]));
    }

    /** Minimises |w + s u - t v|^2 over the unit square: at its critical point, or along one of its sides. */
    private static double exactly(int[] n) {
        Vector w = new Vector(n[0] - n[4], n[1] - n[5]);
        Vector u = new Vector(n[2] - n[0], n[3] - n[1]);
        Vector v = new Vector(n[6] - n[4], n[7] - n[5]);
        BigDecimal determinant = u.dot(u).multiply(v.dot(v)).subtract(u.dot(v).pow(2));
        List<BigDecimal> candidates = new ArrayList<>();
        candidates.add(w.gap(
                clamp(u.dot(v).multiply(v.dot(w)).subtract(v.dot(v).multiply(u.dot(w))), determinant),
                u,
                clamp(u.dot(u).multiply(v.dot(w)).subtract(u.dot(v).multiply(u.dot(w))), determinant),
                v));
        for (BigDecimal side : List.of(BigDecimal.ZERO, BigDecimal.ONE)) {
            candidates.add(w.gap(side, u, clamp(v.dot(w).add(side.multiply(u.dot(v))), v.dot(v)), v));
            candidates.add(w.gap(clamp(side.multiply(u.dot(v)).subtract(u.dot(w)), u.dot(u)), u, side, v));
        }
        return Collections.min(candidates).doubleValue();
    }

    private static BigDecimal clamp(BigDecimal top, BigDecimal bottom) {
        return bottom.signum() == 0
                ? BigDecimal.ZERO
                : top.divide(bottom, DIGITS).max(BigDecimal.ZERO).min(BigDecimal.ONE);
    }

    private record Vector(BigDecimal x, BigDecimal y) {
        Vector(int x, int y) {
            this(BigDecimal.valueOf(x), BigDecimal.valueOf(y));
        }

        BigDecimal dot(Vector other) {
            return x.multiply(other.x).add(y.multiply(other.y));
        }

        BigDecimal gap(BigDecimal s, Vector u, BigDecimal t, Vector v) {
            Vector gap = new Vector(
                    x.add(s.multiply(u.x)).subtract(t.multiply(v.x)),
                    y.add(s.multiply(u.y)).subtract(t.multiply(v.y)));
            return gap.dot(gap);
        }
    }
}
