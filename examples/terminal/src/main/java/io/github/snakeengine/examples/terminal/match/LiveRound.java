package io.github.snakeengine.examples.terminal.match;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchEvent;
import io.github.snakeengine.core.match.MatchRecorder;
import io.github.snakeengine.core.match.MatchReplay;
import io.github.snakeengine.examples.terminal.host.Failure;
import io.github.snakeengine.examples.terminal.session.Key.Hand;
import io.github.snakeengine.examples.terminal.session.Key.Steer;
import io.github.snakeengine.examples.terminal.session.Round;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A round that people and bots are playing now. */
public final class LiveRound extends MatchRound {
    private final int people;
    private final List<Supplier<Direction>> bots;
    private final MatchRecorder recorder;
    private final long maxTicks;
    private final BitSet awaited = new BitSet();

    /** The last tick with a meal or a death. */
    private long lastOfNote;

    public LiveRound(Match match, Lineup lineup, long maxTicks) {
        super(match);
        this.people = lineup.people();
        this.bots = IntStream.range(people, lineup.snakes())
                .mapToObj(snake -> lineup.newBot(match, snake))
                .toList();
        this.recorder = MatchRecorder.of(match);
        this.maxTicks = maxTicks;
        awaited.set(0, people);
        match.addListener(event -> {
            if (event instanceof MatchEvent.Ate || event instanceof MatchEvent.Eliminated) {
                lastOfNote = event.tick();
            }
        });
    }

    @Override
    int people() {
        return people;
    }

    @Override
    boolean awaits(int snake) {
        return awaited.get(snake);
    }

    @Override
    public boolean steer(Steer key) {
        int snake = people > 1 && key.hand() == Hand.RIGHT ? 1 : 0;
        if (match().ticks() == 0 && !awaited.isEmpty()) {
            // Whoever waits for the other player may change their mind, so keys do not queue yet.
            match().steer(snake, key.direction());
        } else {
            match().turn(snake, key.direction());
        }
        awaited.clear(snake);
        return awaited.isEmpty();
    }

    @Override
    public void tick() {
        if (isOver()) {
            return;
        }
        Match match = match();
        for (int bot = 0; bot < bots.size(); bot++) {
            match.steer(people + bot, bots.get(bot).get());
        }
        match.tick();
        if (match.ticks() >= maxTicks) {
            stop(Outcome.TICK_LIMIT);
        } else if (!isSteered() && match.ticks() - lastOfNote >= Round.patience(board())) {
            stop(Outcome.STALLED);
        }
    }

    @Override
    public void abandon() {
        stop(Outcome.QUIT);
    }

    @Override
    public MatchReplay replay() {
        try {
            return recorder.replay();
        } catch (IllegalStateException tooLong) {
            throw Failure.trouble("cannot record this round: " + tooLong.getMessage());
        }
    }
}
