package io.github.snakeengine.checks.browsers;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.snakeengine.bot.Bot;
import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.replay.Recorder;
import io.github.snakeengine.core.replay.Replay;
import java.util.List;
import java.util.Locale;

/** The games that other implementations played. The library's own tests say what the columns are. */
final class RecordedGames {
    private RecordedGames() {}

    static void play(String file, byte[] bytes, Transcript transcript) {
        String[] lines = new String(bytes, UTF_8).split("\n", -1);
        for (int line = 1; line < lines.length && !lines[line].isEmpty(); line++) {
            String[] row = lines[line].split("\t", -1);
            String name = file + ":" + line;
            switch (file) {
                case "classic-keys.tsv" -> transcript.add(name, trace -> pressKeys(row, trace));
                case "classic-games.tsv" -> transcript.add(name, trace -> followBot(row, trace));
                case "daily-games.tsv" -> transcript.add(name, trace -> playDaily(row, trace));
                default -> {
                    return;
                }
            }
        }
    }

    private static void pressKeys(String[] row, Trace trace) {
        Rules rules = classic(row).withFoodScore(Integer.parseInt(row[3])).withStartSpeed(Integer.parseInt(row[4]));
        Game game = Game.of(rules, row[5]);
        for (int i = 0; i < row[6].length(); i++) {
            char key = row[6].charAt(i);
            if (key == '.') {
                game.tick();
            } else {
                trace.see(game.turn(direction(key)).name());
            }
        }
        expectEnding(row, 8, game, trace);
    }

    private static void followBot(String[] row, Trace trace) {
        Game game = Game.of(classic(row), row[3]);
        StringBuilder moves = new StringBuilder();
        while (moves.length() < Integer.parseInt(row[5])) {
            Direction choice = Bot.choose(game, Integer.parseInt(row[4])).orElseThrow();
            moves.append(choice.name().charAt(0));
            game.turn(choice);
            game.tick();
        }
        trace.expect(row[12], moves.toString());
        expectEnding(row, 5, game, trace);
    }

    private static void playDaily(String[] row, Trace trace) {
        Rules rules = Rules.daily().withBoard(Board.parse(row[0].replace('/', '\n')));
        Game game = Game.of(rules, row[1]);
        Recorder recorder = Recorder.of(game);
        for (String turn : row[2].split("[;, ]", -1)) {
            int colon = turn.indexOf(':');
            if (colon > 0) {
                for (long wait = Long.parseLong(turn.substring(0, colon)) - 1 - game.ticks(); wait > 0; wait--) {
                    game.tick();
                }
                game.turn(direction(turn.charAt(colon + 1)));
            }
        }
        while (game.status() != Status.FINISHED) {
            game.tick();
        }
        expectEnding(row, 3, game, trace);
        Replay replay = Replay.fromText(recorder.replay().toText());
        trace.see(replay.fingerprint());
        trace.expect(
                row[5],
                Long.toString(
                        replay.verify(rules, row[1]).result().orElseThrow().score()));
    }

    /** Each file has the ticks, the cause and the score side by side. */
    private static void expectEnding(String[] row, int ticksColumn, Game game, Trace trace) {
        String cause = game.result().map(result -> result.cause().name()).orElse("running");
        trace.expect(row[ticksColumn], Long.toString(game.ticks()));
        trace.expect(row[ticksColumn + 1], cause.toLowerCase(Locale.ROOT));
        trace.expect(row[ticksColumn + 2], Long.toString(game.score()));
        trace.see(game);
    }

    private static Rules classic(String[] row) {
        return Rules.classic()
                .withBoard(Board.of(Integer.parseInt(row[0]), Integer.parseInt(row[1])))
                .withStartLength(Integer.parseInt(row[2]));
    }

    static Direction direction(char initial) {
        return List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)
                .get("UDLR".indexOf(initial));
    }
}
