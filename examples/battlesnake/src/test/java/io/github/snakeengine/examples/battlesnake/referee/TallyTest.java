package io.github.snakeengine.examples.battlesnake.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.snakeengine.core.Direction;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TallyTest {
    /** The first is the worked example in Newcombe's 1998 comparison of such intervals: 0.2553 to 0.3662. */
    @ParameterizedTest
    @CsvSource({"81, 182, 31%, 26% to 37%", "0, 10, 0%, 0% to 28%", "100, 0, 100%, 96% to 100%"})
    void givesTheShareOfWinsWithItsRange(int won, int lost, String share, String range) {
        Tally tally = new Tally();
        IntStream.range(0, won + lost)
                .forEach(game -> tally.addGame(game < won ? Tally.Verdict.WIN : Tally.Verdict.LOSS));
        assertEquals(List.of(share, range), tally.cells().subList(3, 5));
    }

    @Test
    void countsMissedMovesAndKeepsTheFirstReason() {
        Tally tally = new Tally();
        tally.addGame(Tally.Verdict.DRAW);
        tally.addMove(new Reply<>(Optional.of(Direction.UP), "", 1_000_000));
        tally.addMove(new Reply<>(Optional.empty(), "first", 6_000_000));
        tally.addMove(new Reply<>(Optional.empty(), "second", 2_000_000));
        assertEquals(List.of("3", "2", "3.0", "6.0"), tally.cells().subList(5, 9));
        assertEquals(Optional.of("first"), tally.firstFault());
    }
}
