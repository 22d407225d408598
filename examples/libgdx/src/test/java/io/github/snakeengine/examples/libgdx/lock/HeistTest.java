package io.github.snakeengine.examples.libgdx.lock;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.core.Cause;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.GameEvent;
import io.github.snakeengine.core.Result;
import io.github.snakeengine.core.SmoothBody;
import io.github.snakeengine.core.replay.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeistTest {
    private static final float FRAME = 1 / 60f;

    @Test
    void theBotOpensTheVaultNineTimesInTenAndEveryDemoEnds() {
        long opened = IntStream.range(0, 200)
                .mapToObj(seed -> played(Integer.toString(seed), FRAME))
                .filter(heist -> heist.phase() == Phase.OPEN)
                .count();
        assertTrue(opened >= 180, opened + " of 200");
    }

    @Test
    void aServerCanVerifyEveryLevelAndTheScoreIsTheirSum() {
        Heist heist = played("1", FRAME);
        List<Result> results = IntStream.range(0, Level.ALL.size())
                .mapToObj(i -> heist.replays().get(i).verify(Level.ALL.get(i).rules(), "1"))
                .map(verdict -> verdict.result().orElseThrow())
                .toList();
        assertEquals(
                List.of(Cause.WON),
                results.stream().map(Result::cause).distinct().toList());
        assertEquals(results.stream().mapToLong(Result::score).sum(), heist.score());
    }

    @Test
    void noLevelHasAFlawAndTheLastIsPlayedThroughItsPortals() {
        Level.ALL.forEach(level -> assertEquals(List.of(), level.rules().flaws()));
        Heist heist = new Heist("1", /* demo= */ true);
        playUntil(heist, () -> heist.tumbler().level().equals(Level.ALL.get(3)), FRAME);
        List<GameEvent> events = new ArrayList<>();
        heist.tumbler().game().addListener(events::add);
        playUntil(heist, heist::isOver, FRAME);
        assertTrue(events.stream().anyMatch(GameEvent.PortalCrossed.class::isInstance));
    }

    @Test
    void theFrameRateChangesNothing() {
        assertEquals(lastResult(played("2", 1 / 144f)), lastResult(played("2", 1 / 5f)));
    }

    @Test
    void aLostPickCostsTheLevelsPointsAndNoMore() {
        Heist heist = new Heist("1", /* demo= */ true);
        playUntil(
                heist,
                () -> heist.replays().size() == 2 && heist.tumbler().game().eaten() == 1,
                FRAME);
        heist.tumbler().game().quit();
        playUntil(heist, () -> heist.phase() == Phase.READY, FRAME);

        assertEquals(Level.ALL.get(1), heist.tumbler().level());
        assertEquals(2, heist.picks());
        assertEquals(heist.replays().get(0).claim().orElseThrow().score(), heist.score());
    }

    @Test
    void aHeistThatIsPutAsideEndsAsOneThatWasNotAndItsGhostKeepsStep() {
        Heist heist = new Heist("1", /* demo= */ false);
        heist.steer(Direction.UP);
        playUntil(
                heist,
                () -> heist.replays().size() == 2 && heist.tumbler().game().moves() == 3,
                FRAME);
        Heist later = new Heist(heist.replays());

        for (Heist each : List.of(heist, later)) {
            playUntil(each, () -> each.tumbler().game().moves() == 6, FRAME);
            SmoothBody ghost = each.tumbler().ghost().orElseThrow().smoothBody();
            assertEquals(4, ghost.x(0));
            assertEquals(11 - 5, ghost.y(0), 0.2);
            assertNotEquals(4, each.tumbler().game().headX());
            playUntil(each, each::isOver, FRAME);
        }
        assertEquals(heist.replays(), later.replays());
    }

    @Test
    void triesOutOfOrderOrPastTheEndAreNoHeist() {
        List<Replay> won = played("1", FRAME).replays();
        assertThrows(IllegalArgumentException.class, () -> new Heist(won.subList(1, 2)));
        List<Replay> onward = new ArrayList<>(won);
        onward.add(won.get(0));
        assertThrows(IllegalArgumentException.class, () -> new Heist(onward));
    }

    @Test
    void aStallDoesNotSkipTheCountdown() {
        Heist heist = new Heist("1", /* demo= */ false);
        heist.advance(5);
        assertEquals(Phase.READY, heist.phase());
    }

    @Test
    void threeCrashesJamTheLock() {
        Heist heist = new Heist("1", /* demo= */ false);
        playUntil(heist, heist::isOver, FRAME);

        assertEquals(Phase.JAMMED, heist.phase());
        assertEquals(3, heist.replays().size());
        assertEquals(Cause.WALL, lastResult(heist).cause());
    }

    private static Heist played(String seed, float frame) {
        Heist heist = new Heist(seed, /* demo= */ true);
        playUntil(heist, heist::isOver, frame);
        return heist;
    }

    private static void playUntil(Heist heist, BooleanSupplier done, float frame) {
        for (float seconds = 0; !done.getAsBoolean(); seconds += frame) {
            assertTrue(seconds < 600, "still playing after ten minutes");
            heist.advance(frame);
        }
    }

    private static Result lastResult(Heist heist) {
        return heist.tumbler().game().result().orElseThrow();
    }
}
