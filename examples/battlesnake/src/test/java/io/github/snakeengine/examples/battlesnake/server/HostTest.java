package io.github.snakeengine.examples.battlesnake.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.bot.match.MatchBot;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.match.MatchRules;
import io.github.snakeengine.examples.battlesnake.Samples;
import io.github.snakeengine.examples.battlesnake.protocol.Position;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostTest {
    private static final Timing TIMING = new Timing(100, Timing.MAX_MILLIS);

    /** The sample's snake has just gone left, so this is a move that no fallback would make. */
    private static final Direction INTO_ITS_NECK = Direction.RIGHT;

    @ParameterizedTest
    @CsvSource({"500, 10000, 400, 360", "100, 10000, 50, 45", "500, 20, 400, 20", "2000000000, 10000, 9900, 8910"})
    void sharesOutTheTimeout(int timeout, int think, long answerMillis, long thinkMillis) {
        Timing timing = new Timing(100, think);
        assertEquals(answerMillis * 1_000_000, timing.answerNanos(timeout));
        assertEquals(thinkMillis * 1_000_000, timing.thinkNanos(timeout));
    }

    @Test
    void theBrainIsToldWhenItsTimeIsUp() throws InterruptedException {
        Brain patient = (match, you, timeIsUp) -> {
            while (!timeIsUp.getAsBoolean()) {
                Thread.onSpinWait();
            }
            return INTO_ITS_NECK;
        };
        try (Host host = new Host(rules -> patient, new Timing(100, 30))) {
            long arrival = System.nanoTime();
            assertEquals(INTO_ITS_NECK, host.move(Samples.state("/game/timeout", "10000"), arrival));
            assertTrue(System.nanoTime() - arrival >= 30_000_000);
        }
    }

    @Test
    void aStuckBrainIsCoveredForAndNotAskedAgain() throws InterruptedException {
        Semaphore stuck = new Semaphore(0);
        AtomicInteger asked = new AtomicInteger();
        Brain brain = (match, you, timeIsUp) -> {
            asked.incrementAndGet();
            stuck.acquireUninterruptibly();
            return INTO_ITS_NECK;
        };
        try (Host host = new Host(rules -> brain, TIMING)) {
            for (int move = 0; move < 3; move++) {
                assertEquals(standby(), host.move(Samples.state("/game/timeout", "40"), System.nanoTime()));
            }
            assertTrue(asked.get() <= 1);
            stuck.release(10);
            assertEquals(INTO_ITS_NECK, host.move(Samples.state("/game/timeout", "10000"), System.nanoTime()));
        }
    }

    @Test
    void aBrainThatThrowsIsCoveredFor() throws InterruptedException {
        Brain broken = (match, you, timeIsUp) -> {
            throw new IllegalArgumentException("thrown on purpose");
        };
        try (Host host = new Host(rules -> broken, TIMING)) {
            assertEquals(standby(), host.move(Samples.state(), System.nanoTime()));
        }
    }

    @Test
    void theWarmUpAsksTheBrainInEveryKindOfGame() throws Exception {
        Set<MatchRules> asked = Collections.synchronizedSet(new HashSet<>());
        WarmUp.run(
                rules -> (match, you, timeIsUp) -> {
                    asked.add(rules);
                    return Direction.UP;
                },
                Duration.ZERO);
        assertTrue(asked.containsAll(List.of(MatchRules.standard(), MatchRules.royale(), MatchRules.constrictor())));
    }

    private static Direction standby() {
        return MatchBot.choose(Position.of(Samples.state()).orElseThrow().match(), 0);
    }
}
