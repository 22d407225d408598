package io.github.snakeengine.examples.lab.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.examples.lab.Samples;
import io.github.snakeengine.examples.lab.setup.Ground;
import io.github.snakeengine.examples.lab.setup.Player;
import io.github.snakeengine.examples.lab.setup.Roster;
import io.github.snakeengine.examples.lab.setup.RuleSet;
import io.github.snakeengine.examples.lab.setup.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ContestTest {
    @Test
    void playsTheSameGamesAsTheWindowAndCountsThemAll() throws Exception {
        Setup setup = new Setup(new Player.Library("shortcuts"), Ground.square(6), 7, 0.3, 1);
        Contest contest = Contest.of(setup, Roster.LIBRARY.strategies(), 1);
        List<Long> progress = new ArrayList<>();
        Results results = contest.play(2, soFar -> progress.add(soFar.gamesPlayed()));

        assertEquals(progress.stream().sorted().distinct().toList(), progress);
        assertEquals(contest.totalGames(), progress.get(progress.size() - 1));
        for (Player player : contest.players()) {
            Setup game = setup.withPlayer(player);
            assertEquals(
                    LabTest.playOut(new Lab(game)).curve().movesPerApple(),
                    results.meanCurve(game).orElseThrow().movesPerApple(),
                    player.name());
        }
        assertEquals(Optional.empty(), results.meanCurve(Setup.of("shortcuts", 6, 7)), "other options");
        assertEquals(Optional.empty(), results.meanCurve(Setup.of("cycle", 8, 7)), "another board");
    }

    @Test
    void theCycleCostsWhatTheTheorySaysAndTheChampionWins() throws Exception {
        Results results = Contest.of(Setup.of("cycle", 6, 1), Samples.players("bfs", "cycle", "champion"), 10)
                .play(1, soFar -> {});

        assertEquals(Contest.CYCLE_SIDES, List.copyOf(results.cycleBySide().keySet()));
        results.cycleBySide()
                .forEach((side, tally) -> assertEquals(
                        Theory.movesToFill(side),
                        tally.meanMoves().orElseThrow(),
                        4 * tally.standardError().orElseThrow()));
        assertEquals(976, Theory.movesToFill(8));
        assertEquals(976, Theory.curve(8).moves());
        assertTrue(results.verdict().orElseThrow().startsWith("champion wins, in "));
    }

    @Test
    void onAMapThoseWhoRefuseItSitOutAndTheScoreDecides() throws Exception {
        Setup setup = Setup.of("bfs", 6, 1).withGround(Samples.ground(Samples.ROOMS, false, RuleSet.DAILY));
        Contest contest = Contest.of(setup, Samples.players("greedy", "champion", "ranger"), 2);
        Results results = contest.play(1, soFar -> {});

        assertTrue(contest.refusals().get(0).startsWith("champion cannot promise"));
        assertEquals(List.of("greedy", "ranger"), List.copyOf(results.tallies().keySet()));
        assertEquals(contest.totalGames(), results.gamesPlayed());
        assertTrue(results.verdict().orElseThrow().startsWith("ranger wins, with "));
    }

    @Test
    void anInterruptEndsItsThreads() throws InterruptedException {
        Contest endless = Contest.of(Setup.of("champion", 128, 1), Samples.players("greedy", "champion"), 2);
        Thread caller = Thread.currentThread();
        AtomicReference<Thread> worker = new AtomicReference<>();
        assertThrows(
                InterruptedException.class,
                () -> endless.play(1, soFar -> {
                    if (!soFar.tallies().isEmpty() && worker.compareAndSet(null, Thread.currentThread())) {
                        caller.interrupt();
                    }
                }));
        worker.get().join();
    }
}
