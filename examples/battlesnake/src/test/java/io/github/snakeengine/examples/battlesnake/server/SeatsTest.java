package io.github.snakeengine.examples.battlesnake.server;

import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.match.MatchRules;
import io.github.snakeengine.examples.battlesnake.Samples;
import io.github.snakeengine.examples.battlesnake.protocol.GameState;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class SeatsTest {
    private static final MatchRules RULES = MatchRules.standard();

    private final AtomicLong clock = new AtomicLong();
    private final Seats seats = new Seats(rules -> (match, you, timeIsUp) -> Direction.UP, clock::get);
    private final GameState game = Samples.state();

    @Test
    void aSnakeKeepsItsSeatUntilItLeaves() {
        Seat seat = seats.take(game, RULES);
        assertNotSame(seat, seats.take(Samples.state("/you/id", "'another'"), RULES));
        assertSame(seat, seats.take(game, RULES));
        seats.leave(game);
        assertNotSame(seat, seats.take(game, RULES));
    }

    @Test
    void otherRulesNeedAnotherBrain() {
        assertNotSame(seats.take(game, RULES), seats.take(game, MatchRules.royale()));
    }

    @Test
    void anAbandonedGameIsForgotten() {
        Seat seat = seats.take(game, RULES);
        for (int move = 0; move < 3; move++) {
            clock.addAndGet(Seats.ABANDONED_AFTER.toNanos());
            assertSame(seat, seats.take(game, RULES));
        }
        clock.addAndGet(Seats.ABANDONED_AFTER.toNanos() + 1);
        assertNotSame(seat, seats.take(game, RULES));
    }

    @Test
    void tooManyGamesPushOutTheQuietest() {
        GameState quiet = Samples.state("/game/id", "'quiet'");
        Seat busySeat = seats.take(game, RULES);
        Seat quietSeat = seats.take(quiet, RULES);
        for (int other = 0; other < Seats.MAX_SEATS - 1; other++) {
            assertSame(busySeat, seats.take(game, RULES));
            seats.take(Samples.state("/game/id", "'" + other + "'"), RULES);
        }
        assertNotSame(quietSeat, seats.take(quiet, RULES));
    }
}
