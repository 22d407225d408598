package io.github.snakeengine.examples.battlesnake.referee;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.match.Elimination;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.examples.battlesnake.protocol.GameInfo;
import io.github.snakeengine.examples.battlesnake.protocol.GameState;
import io.github.snakeengine.examples.battlesnake.protocol.Json;
import io.github.snakeengine.examples.battlesnake.protocol.Looks;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** One game, from {@code /start} to {@code /end}, logged as the official tool logs it. */
final class Bout {
    private final GameInfo game;
    private final Match match;
    private final List<Entrant> entrants;
    private final Caller caller;
    private final List<GameState.Badge> badges = new ArrayList<>();

    /** @param looks one for each entrant */
    Bout(GameInfo game, Match match, List<Entrant> entrants, List<Looks> looks, Caller caller) {
        this.game = game;
        this.match = match;
        this.entrants = entrants;
        this.caller = caller;
        for (int snake = 0; snake < entrants.size(); snake++) {
            badges.add(new GameState.Badge(
                    UUID.randomUUID().toString(), entrants.get(snake).name(), looks.get(snake), 0));
        }
    }

    void play(Writer log) throws IOException, InterruptedException {
        log.write(Json.write(game) + "\n");
        tellAll(Contestant::start);
        log.write(Json.write(stateFor(0)) + "\n");
        while (match.status() != Status.FINISHED) {
            playTurn();
            log.write(Json.write(stateFor(0)) + "\n");
        }
        tellAll(Contestant::end);
        log.write(Json.write(result()) + "\n");
        for (int snake = 0; snake < entrants.size(); snake++) {
            entrants.get(snake).tally().addGame(verdict(snake));
        }
    }

    private void playTurn() throws InterruptedException {
        int[] living =
                IntStream.range(0, entrants.size()).filter(match::isAlive).toArray();
        List<Callable<Direction>> questions = new ArrayList<>();
        for (int snake : living) {
            GameState state = stateFor(snake);
            questions.add(() -> entrants.get(snake).contestant().move(state));
        }
        List<Reply<Direction>> replies = caller.ask(questions);
        for (int i = 0; i < living.length; i++) {
            int snake = living[i];
            Reply<Direction> reply = replies.get(i);
            reply.value().ifPresent(move -> match.steer(snake, move));
            entrants.get(snake).tally().addMove(reply);
            GameState.Badge last = badges.get(snake);
            badges.set(
                    snake,
                    new GameState.Badge(
                            last.id(), last.name(), last.looks(), TimeUnit.NANOSECONDS.toMillis(reply.nanos())));
        }
        match.tick();
    }

    /** Nothing depends on the answers. */
    private void tellAll(Notice notice) throws InterruptedException {
        List<Callable<GameState>> notices = new ArrayList<>();
        for (int snake = 0; snake < entrants.size(); snake++) {
            Contestant contestant = entrants.get(snake).contestant();
            GameState state = stateFor(snake);
            notices.add(() -> {
                notice.give(contestant, state);
                return state;
            });
        }
        caller.ask(notices);
    }

    private GameState stateFor(int snake) {
        return GameState.of(game, match, badges, snake);
    }

    /** Whoever lasted longest wins, which gives a solo game a winner too. Those that did so together draw. */
    private Tally.Verdict verdict(int snake) {
        long longest = IntStream.range(0, entrants.size())
                .mapToLong(this::lifetime)
                .max()
                .orElseThrow();
        if (lifetime(snake) < longest) {
            return Tally.Verdict.LOSS;
        }
        boolean alone =
                IntStream.range(0, entrants.size()).noneMatch(other -> other != snake && lifetime(other) == longest);
        return alone ? Tally.Verdict.WIN : Tally.Verdict.DRAW;
    }

    private long lifetime(int snake) {
        return match.elimination(snake).map(Elimination::tick).orElse(Long.MAX_VALUE);
    }

    private Result result() {
        if (match.winner().isEmpty()) {
            return new Result("", "", entrants.size() > 1);
        }
        GameState.Badge winner = badges.get(match.winner().getAsInt());
        return new Result(winner.id(), winner.name(), false);
    }

    record Result(
            String winnerId,
            String winnerName,
            @JsonProperty("isDraw") boolean isDraw) {}

    private interface Notice {
        void give(Contestant contestant, GameState state) throws IOException, InterruptedException;
    }
}
