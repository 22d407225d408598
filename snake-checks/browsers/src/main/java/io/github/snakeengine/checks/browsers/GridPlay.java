package io.github.snakeengine.checks.browsers;

import io.github.snakeengine.bot.Bot;
import io.github.snakeengine.bot.strategy.Strategies;
import io.github.snakeengine.bot.strategy.Strategy;
import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.SmoothBody;
import io.github.snakeengine.core.SnakeFormatException;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.Ticker;
import io.github.snakeengine.core.replay.Recorder;
import io.github.snakeengine.core.replay.Saves;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Fresh grid games: every strategy, odd seeds, maps as people save them, and real time. */
final class GridPlay {
    private static final List<String> SEEDS =
            List.of("1", "4294967296", "\u00e9t\u00e9 \ud83d\udc0d", "long ".repeat(999));
    private static final List<String> MAPS = List.of(
            "\ufeff# a comment\r\nxxxxxxx\r\nx..p..x \r\nx.....x\t\r\nxxx.xxx\r\n\r\n",
            "..x.\r.p..\r....",
            "....\n.\u00a7..\n....",
            "....\n...",
            "");

    private GridPlay() {}

    static void play(Transcript transcript) {
        for (String name : Strategies.names()) {
            Rules classic = Rules.classic().withBoard(Board.of(10, 8));
            // Shortcuts refuses classic growth.
            for (Rules rules : List.of(Rules.lab(12), name.equals("shortcuts") ? Rules.lab(7) : classic)) {
                transcript.add(
                        name + " on " + rules.board().cols() + " columns",
                        trace -> playOn(Game.of(rules, "7"), Strategies.create(name, rules), 4_000, trace));
            }
        }
        for (int i = 0; i < SEEDS.size(); i++) {
            String seed = SEEDS.get(i);
            Rules daily = Rules.daily().withBoard(Rules.daily().board().withScatteredWalls(4, seed));
            Rules wrapped = Rules.classic().withBoard(Board.of(70, 9).wrapped()).withFoodCount(20);
            transcript.add("daily in real time, seed " + i, trace -> playInRealTime(Game.of(daily, seed), trace));
            transcript.add("wrapped in real time, seed " + i, trace -> playInRealTime(Game.of(wrapped, seed), trace));
        }
        for (int i = 0; i < MAPS.size(); i++) {
            String map = MAPS.get(i);
            transcript.add("map " + i, trace -> read(map, trace));
        }
    }

    static void playOn(Game game, Strategy strategy, int moves, Trace trace) {
        for (int move = 0; move < moves && game.status() != Status.FINISHED; move++) {
            Direction choice = strategy.choose(game);
            trace.see(choice.name());
            game.turn(choice);
            game.move();
        }
        trace.see(game);
    }

    static void playInRealTime(Game game, Trace trace) {
        Recorder recorder = Recorder.of(game);
        Ticker ticker = Ticker.of(game);
        Consumer<Game> bot = same -> Bot.choose(game).ifPresent(game::turn);
        for (int frame = 0; frame < 600; frame++) {
            trace.see(ticker.advanceSeconds(1.0 / 60, bot) + ticker.advance(Duration.ofMillis(frame % 40), bot));
            game.events().forEach(event -> trace.see(event.tick()));
            SmoothBody body = ticker.smoothBody();
            trace.see(body.x(0));
            trace.see(body.breaksBetween(0, body.span()) ? 1 : 0);
            trace.see(body.y(body.span()));
        }
        trace.expectPlay(game.ticks());
        trace.see(Saves.restore(Saves.save(game)));
        trace.see(recorder.replay().toBytes());
    }

    private static void read(String map, Trace trace) {
        try {
            trace.see(Board.parse(map).toString());
        } catch (SnakeFormatException refusal) {
            trace.see(String.valueOf(refusal.getMessage()));
        }
    }
}
