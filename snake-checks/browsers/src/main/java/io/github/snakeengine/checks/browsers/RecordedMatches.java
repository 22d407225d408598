package io.github.snakeengine.checks.browsers;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchEditor;
import io.github.snakeengine.core.match.MatchRules;
import io.github.snakeengine.core.match.MatchSetup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The games that Battlesnake's engine played. The library's own tests hold each turn to the record, on the JVM. */
final class RecordedMatches {
    private RecordedMatches() {}

    static void play(byte[] file, Transcript transcript) {
        List<String[]> game = new ArrayList<>();
        for (String line : new String(file, UTF_8).split("\n", -1)) {
            game.add(line.split(" ", -1));
            if (line.startsWith("end ")) {
                transcript.add("battlesnake " + game.get(0)[1], trace -> rerun(game, trace));
                game.clear();
            }
        }
    }

    private static void rerun(List<String[]> lines, Trace trace) {
        MatchRules rules = rules(lines.get(0));
        int rows = rules.board().rows();
        MatchSetup setup = Match.setup(rules);
        for (String[] words : lines) {
            String last = words.length > 1 ? words[words.length - 1] : "";
            switch (words[0]) {
                case "snake" -> setup.snake(Integer.parseInt(words[2]), cells(last, rows));
                case "food" -> cells(last, rows).forEach(setup::food);
                case "hazards" -> cells(last, rows).forEach(setup::hazard);
                default -> {}
            }
        }
        Match match = setup.start("unused");
        for (String[] words : lines) {
            if (words[0].equals("t")) {
                turn(match, words);
                trace.see(match.hash());
            }
        }
        trace.expect(lines.get(lines.size() - 1)[1], Long.toString(match.ticks()));
        trace.expect("FINISHED", match.status().name());
        trace.see(match);
    }

    private static MatchRules rules(String[] header) {
        Map<String, String> keys = new HashMap<>();
        for (String pair : header) {
            keys.put(pair.split("=", -1)[0], pair.substring(pair.indexOf('=') + 1));
        }
        String ruleset = keys.getOrDefault("ruleset", "");
        Board board = Board.of(Integer.parseInt(keys.get("width")), Integer.parseInt(keys.get("height")));
        MatchRules mode = ruleset.endsWith("constrictor")
                ? MatchRules.constrictor()
                : ruleset.equals("solo") ? MatchRules.solo() : MatchRules.standard();
        return mode.withBoard(ruleset.startsWith("wrapped") ? board.wrapped() : board)
                .withHazardDamage(Integer.parseInt(keys.get("damage")))
                .withMinimumFood(0)
                .withFoodChance(0);
    }

    private static void turn(Match match, String[] words) {
        for (int snake = 0; snake < match.snakeCount(); snake++) {
            char move = words[1].charAt(snake);
            if (Character.isLetter(move)) {
                match.steer(snake, RecordedGames.direction(Character.toUpperCase(move)));
            }
        }
        match.tick();
        MatchEditor editor = match.edit();
        for (int i = 2 + match.snakeCount(); i < words.length; i++) {
            for (Cell cell : cells(words[i].substring(2), match.rules().board().rows())) {
                switch (words[i].substring(0, 2)) {
                    case "f+" -> editor.placeFood(cell);
                    case "h+" -> editor.addHazard(cell);
                    case "h-" -> editor.removeHazard(cell);
                    default -> throw new IllegalStateException("unknown change " + words[i]);
                }
            }
        }
    }

    /** Each cell is two letters and a comma, and the record's y grows upward. */
    private static List<Cell> cells(String list, int rows) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < list.length(); i += 3) {
            cells.add(new Cell(list.charAt(i) - 'a', rows - 1 - (list.charAt(i + 1) - 'a')));
        }
        return cells;
    }
}
