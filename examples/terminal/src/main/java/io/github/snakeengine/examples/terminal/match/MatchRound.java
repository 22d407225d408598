package io.github.snakeengine.examples.terminal.match;

import static java.util.Comparator.comparingLong;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.match.Elimination;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchReplay;
import io.github.snakeengine.core.match.MatchTicker;
import io.github.snakeengine.examples.terminal.session.Round;
import io.github.snakeengine.examples.terminal.view.Rival;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A round of several snakes: one {@link Match}. People steer the first of its snakes. */
public abstract sealed class MatchRound implements Round permits LiveRound, ReplayedRound {
    private final Match match;
    private final MatchTicker ticker;
    private @Nullable Outcome stopped;

    MatchRound(Match match) {
        this.match = match;
        this.ticker = MatchTicker.of(match, this::tick);
    }

    /** How many people began it. */
    abstract int people();

    /** Whether a person has yet to press a key. */
    abstract boolean awaits(int snake);

    public abstract MatchReplay replay();

    Match match() {
        return match;
    }

    @Override
    public Board board() {
        return match.rules().board();
    }

    @Override
    public String seed() {
        return match.seed();
    }

    @Override
    public boolean isSteered() {
        return IntStream.range(0, people()).anyMatch(match::isAlive);
    }

    @Override
    public boolean isShared() {
        return people() > 1 && isSteered();
    }

    @Override
    public void advance(Duration frame) {
        ticker.advance(frame);
    }

    @Override
    public boolean isOver() {
        return stopped != null || isPlayedOut();
    }

    /** Whether the rules ended it. */
    public boolean isPlayedOut() {
        return match.status() == Status.FINISHED;
    }

    @Override
    public boolean ranOutOfTicks() {
        return stopped == Outcome.TICK_LIMIT;
    }

    void stop(Outcome why) {
        if (!isOver()) {
            stopped = why;
        }
    }

    Outcome outcome() {
        if (stopped != null) {
            return stopped;
        }
        if (match.snakeCount() == 1) {
            return Outcome.ENDED;
        }
        return winner().isPresent() ? Outcome.WON : Outcome.DRAW;
    }

    /** The solo rules leave no snake alive, so there the round goes to one that outlived all the others. */
    OptionalInt winner() {
        if (!isPlayedOut() || match.winner().isPresent() || match.snakeCount() == 1) {
            return match.winner();
        }
        List<Integer> last = fallenAt(match.ticks());
        return last.size() == 1 ? OptionalInt.of(last.get(0)) : OptionalInt.empty();
    }

    /** The eliminated snakes, the first to fall first. */
    List<Integer> fallen() {
        return IntStream.range(0, match.snakeCount())
                .filter(snake -> !match.isAlive(snake))
                .boxed()
                .sorted(comparingLong(snake -> fate(snake).tick()))
                .toList();
    }

    List<Integer> fallenAt(long tick) {
        return fallen().stream().filter(snake -> fate(snake).tick() == tick).toList();
    }

    Elimination fate(int snake) {
        return match.elimination(snake).orElseThrow();
    }

    /** A line for the round and one for each death, for people and scripts alike. The seed may hold spaces. */
    List<String> summary(int number) {
        List<String> lines = new ArrayList<>();
        lines.add("round=" + number + " result=" + outcome() + field("winner", winner()) + " ticks=" + match.ticks()
                + " seed=" + seed());
        for (int snake : fallen()) {
            Elimination fate = fate(snake);
            lines.add("  snake=" + Rival.letter(snake) + " cause=" + fate.reason() + field("by", fate.by()) + " tick="
                    + fate.tick());
        }
        return lines;
    }

    private static String field(String name, OptionalInt snake) {
        return snake.isPresent() ? " " + name + "=" + Rival.letter(snake.getAsInt()) : "";
    }
}
