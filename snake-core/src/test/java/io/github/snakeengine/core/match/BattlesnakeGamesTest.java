package io.github.snakeengine.core.match;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.match.Elimination.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Replays every turn of the games that Battlesnake's own engine played. The format is in reference/README.md. */
class BattlesnakeGamesTest {
    private static final Map<Character, Direction> MOVES =
            Map.of('u', Direction.UP, 'd', Direction.DOWN, 'l', Direction.LEFT, 'r', Direction.RIGHT);
    private static final Map<Reason, String> CAUSES = Map.of(
            Reason.STARVED, "out-of-health",
            Reason.HAZARD, "hazard",
            Reason.WALL, "wall-collision",
            Reason.OWN_BODY, "snake-self-collision",
            Reason.OTHER_BODY, "snake-collision",
            Reason.HEAD_ON, "head-collision");

    @TestFactory
    Stream<DynamicTest> everyTurnIsTheOfficialOne() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/reference/battlesnake-games.txt")) {
            String[] games = new String(in.readAllBytes(), US_ASCII).split("\n(?=game )", -1);
            assertEquals(250, games.length);
            return Stream.of(games)
                    .map(game -> game.lines().map(line -> line.split(" ", -1)).toList())
                    .map(lines -> dynamicTest(lines.get(0)[1], () -> new Rerun(lines.get(0)).play(lines)));
        }
    }

    private static final class Rerun {
        private final int rows;
        private final MatchSetup setup;
        private Match match;
        private OptionalInt survivor = OptionalInt.empty();

        Rerun(String[] header) {
            Map<String, String> keys = Stream.of(header)
                    .skip(1)
                    .map(pair -> pair.split("=", -1))
                    .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
            String ruleset = keys.get("ruleset");
            rows = Integer.parseInt(keys.get("height"));
            Board board = Board.of(Integer.parseInt(keys.get("width")), rows);
            MatchRules mode = ruleset.endsWith("constrictor")
                    ? MatchRules.constrictor()
                    : ruleset.equals("solo") ? MatchRules.solo() : MatchRules.standard();
            setup = Match.setup(mode.withBoard(ruleset.startsWith("wrapped") ? board.wrapped() : board)
                    .withHazardDamage(Integer.parseInt(keys.get("damage")))
                    .withMinimumFood(0)
                    .withFoodChance(0));
        }

        void play(List<String[]> lines) {
            for (String[] words : lines.subList(1, lines.size())) {
                switch (words[0]) {
                    case "snake" -> setup.snake(Integer.parseInt(words[2]), cells(words, 3));
                    case "food" -> cells(words, 1).forEach(setup::food);
                    case "hazards" -> {
                        cells(words, 1).forEach(setup::hazard);
                        match = setup.start("unused");
                    }
                    case "t" -> turn(words);
                    case "survivor" -> {
                        survivor = OptionalInt.of(Integer.parseInt(words[1]));
                        assertEquals(cells(words, 2), match.body(survivor.getAsInt()));
                    }
                    case "end" -> end(words);
                    default -> throw new AssertionError(words[0]);
                }
            }
        }

        private void turn(String[] words) {
            assertNotEquals(Status.FINISHED, match.status());
            int snakes = match.snakeCount();
            for (int snake = 0; snake < snakes; snake++) {
                if (MOVES.containsKey(words[1].charAt(snake))) {
                    match.steer(snake, MOVES.get(words[1].charAt(snake)));
                }
            }
            match.tick();
            assertEquals(
                    Arrays.asList(words).subList(2, 2 + snakes),
                    IntStream.range(0, snakes).mapToObj(this::result).toList(),
                    () -> "turn " + match.ticks());
            for (int i = 2 + snakes; i < words.length; i++) {
                cells(words[i].substring(2))
                        .forEach(
                                switch (words[i].substring(0, 2)) {
                                    case "f+" -> match.edit()::placeFood;
                                    case "h+" -> match.edit()::addHazard;
                                    case "h-" -> match.edit()::removeHazard;
                                    default -> throw new AssertionError(words[i]);
                                });
            }
        }

        private String result(int snake) {
            if (match.elimination(snake)
                    .filter(end -> end.tick() < match.ticks())
                    .isPresent()) {
                return ".";
            }
            List<Cell> body = match.body(snake);
            return match.health(snake) + "," + match.length(snake) + "," + text(body.get(0)) + ","
                    + text(body.get(body.size() - 1))
                    + match.elimination(snake)
                            .map(end -> "," + CAUSES.get(end.reason())
                                    + (end.by().isPresent() ? "," + end.by().getAsInt() : ""))
                            .orElse("");
        }

        private void end(String[] words) {
            int cols = match.rules().board().cols();
            assertEquals(Status.FINISHED, match.status());
            assertEquals(survivor, match.winner());
            assertEquals(Long.parseLong(words[1]), match.ticks());
            assertEquals(
                    Integer.parseInt(words[2]),
                    IntStream.range(0, cols * rows)
                            .map(i -> match.hazardLayers(i % cols, i / cols))
                            .sum());
            assertEquals(Set.copyOf(cells(words, 3)), Set.copyOf(match.foods()));
        }

        private List<Cell> cells(String[] words, int place) {
            return place < words.length ? cells(words[place]) : List.of();
        }

        private List<Cell> cells(String list) {
            return Stream.of(list.split(",", -1))
                    .map(cell -> new Cell(cell.charAt(0) - 'a', rows - 1 - (cell.charAt(1) - 'a')))
                    .toList();
        }

        private String text(Cell cell) {
            return letter(cell.x()) + letter(rows - 1 - cell.y());
        }

        private static String letter(int coordinate) {
            return coordinate < 0 ? "-" : String.valueOf((char) ('a' + coordinate));
        }
    }
}
