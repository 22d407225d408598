package io.github.snakeengine.core.internal.arena.host;

import static io.github.snakeengine.core.arena.Arena.TICKS_PER_SECOND;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.core.arena.net.HostOptions;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Loads made up from a model: each viewer costs 6 microseconds a tick, and the slow rate saves a share of that. */
class PacerTest {
    private static final double NANOS_A_VIEWER = 6_000;
    private static final int HOUR = 3_600 * TICKS_PER_SECOND;

    private final Pacer pacer = new Pacer(HostOptions.defaults().tickBudget());
    private final Random random = new Random(1);
    private int changes;

    @ParameterizedTest
    @ValueSource(doubles = {0.6, 0.67, 0.75, 0.9})
    void theRateChangesOnceAtMostAtAnySteadyLoad(double slowShare) {
        for (int viewers = 2_000; viewers < 6_000; viewers += 100) {
            PacerTest run = new PacerTest();
            for (int tick = 0; tick < HOUR / 6; tick++) {
                run.tick(viewers, slowShare, 1 + 0.08 * Math.sin(tick / 300.0));
            }
            assertTrue(run.changes <= 1, viewers + " viewers: " + run.changes + " changes");
        }
    }

    @Test
    void halfASecondOfSlowTicksCostsOnlyAFewSecondsAtTheSlowRate() {
        for (int tick = 0; tick < 1_200; tick++) {
            tick(2_200, 0.8, tick >= 900 && tick < 915 ? 3 : 1);
        }

        assertEquals(List.of(false, 2), List.of(pacer.isSlowed(), changes));
    }

    @Test
    void aMachineThatKeepsMisleadingItIsBelievedOnceInFiveMinutes() {
        for (int tick = 0; tick < HOUR; tick++) {
            tick(3_000, 0.67, tick / 300 % 2 == 0 ? 1.5 : 0.8);
        }
        assertTrue(changes <= 2 * 13, changes + " changes");
    }

    @Test
    void aRisingCrowdIsRefusedBeforeATickIsLostAndLetInAgainWhenItLeaves() {
        int viewers = 0;
        for (int tick = 0; tick < 3_000; tick++) {
            for (int asking = 0; asking < 50 && pacer.hasTimeForMore(viewers); asking++) {
                viewers++;
            }
            assertTrue(tick(viewers, 0.7, 1) < 1e9 / TICKS_PER_SECOND);
        }
        assertTrue(viewers > 4_500 && pacer.isSlowed(), viewers + " viewers");
        IntStream.range(0, 90).forEach(i -> tick(2_000, 0.7, 1));
        assertEquals(List.of(false, true, 2), List.of(pacer.isSlowed(), pacer.hasTimeForMore(2_000), changes));
    }

    private long tick(int viewers, double slowShare, double mood) {
        boolean before = pacer.isSlowed();
        long nanos = (long) (viewers * NANOS_A_VIEWER * (before ? slowShare : 1) * mood * random.nextDouble(0.8, 1.2));
        pacer.record(nanos, viewers);
        changes += pacer.isSlowed() == before ? 0 : 1;
        return nanos;
    }
}
