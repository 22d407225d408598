package io.github.snakeengine.examples.battlesnake.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.bot.match.MatchBot;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import io.github.snakeengine.examples.battlesnake.Samples;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
    @Test
    void turnsTheBoardOver() {
        Position position = position();
        assertEquals(0, position.you());
        assertEquals(
                List.of(new Cell(0, 9), new Cell(1, 9), new Cell(1, 9)),
                position.match().body(0));
        assertEquals(Direction.UP, position.match().heading(1));
        assertEquals(
                List.of(new Cell(5, 5), new Cell(2, 10), new Cell(8, 10)),
                position.match().foods());
        assertEquals(MatchRules.standard(), position.match().rules());
    }

    @Test
    void writesWhatTheOfficialToolSent() {
        for (String name : List.of("start.json", "move.json", "end.json")) {
            String sent = Samples.text(name);
            assertEquals(
                    Samples.tree(sent), Samples.tree(Json.write(Json.read(sent.getBytes(UTF_8), GameState.class))));
        }
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void aMatchComesBackFromItsRequest(Mode mode) {
        Match match = Match.of(mode.rules(11, 9), 2, "there and back");
        List<GameState.Badge> badges =
                List.of(new GameState.Badge("a", "", Looks.PLAIN, 0), new GameState.Badge("b", "", Looks.PLAIN, 0));
        while (match.isAlive(0) && match.isAlive(1) && match.ticks() < 80) {
            String request = Json.write(GameState.of(GameInfo.of("g", mode, 500), match, badges, 1));
            Position position = Position.of(Json.read(request.getBytes(UTF_8), GameState.class))
                    .orElseThrow();
            assertEquals(1, position.you());
            assertEquals(match.rules(), position.match().rules());
            assertEquals(match.toString(), position.match().toString());
            for (int snake = 0; snake < 2; snake++) {
                assertEquals(match.body(snake), position.match().body(snake));
                assertEquals(match.health(snake), position.match().health(snake));
                match.steer(snake, MatchBot.choose(match, snake));
            }
            match.tick();
        }
        assertTrue(match.ticks() > 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wrapped_constrictor", "wrapped-constrictor"})
    void takesBothSpellings(String name) {
        MatchRules rules =
                position("/game/ruleset/name", "'" + name + "'").match().rules();
        assertTrue(rules.isConstrictor() && rules.board().wraps());
    }

    @Test
    void takesUnknownFieldsRulesetsAndMaps() {
        Position position = position(
                "/game/ruleset/name",
                "'duel-2031'",
                "/game/map",
                "'moon'",
                "/weather",
                "{'a':[null]}",
                "/you/hat",
                "3");
        assertEquals(position().match().hash(), position.match().hash());
        assertEquals(MatchRules.standard(), position.match().rules());
    }

    @Test
    void takesARequestWithOnlyWhatMatters() {
        Position position = position(
                "/game/ruleset",
                "",
                "/game/map",
                "null",
                "/game/timeout",
                "",
                "/board/hazards",
                "null",
                "/you/customizations",
                "");
        assertEquals(position().match().hash(), position.match().hash());
        assertEquals(MatchRules.standard(), position.match().rules());
    }

    @Test
    void seesThatAnUnknownRulesetWraps() {
        Position position =
                position("/game/ruleset/name", "'torus'", "/board/snakes/0/body", Samples.points(0, 4, 10, 4, 9, 4));
        assertEquals(Direction.RIGHT, position.match().heading(0));
    }

    @Test
    void cutsARivalThatCrossesUnderAnUnknownRuleset() {
        Position position = position(
                "/game/ruleset/name", "'squad'", "/board/snakes/1/body", Samples.points(1, 3, 1, 2, 1, 1, 1, 0));
        assertEquals(2, position.match().length(1));
    }

    @Test
    void theRoyaleMapShrinksUnderAnyRuleset() {
        assertEquals(
                MatchRules.royale(), position("/game/map", "'royale'").match().rules());
    }

    @Test
    void stacksHazardsAndDropsWhatCannotMatter() {
        Match match = position(
                        "/board/hazards",
                        Samples.points(3, 0, 3, 0, 3, 11, -1, 2),
                        "/board/food",
                        Samples.points(1, 1, 4, 4, 4, 4, 20, 0))
                .match();
        assertEquals(2, match.hazardLayers(3, 10));
        assertEquals(List.of(new Cell(4, 6)), match.foods());
    }

    @Test
    void aDeadSnakeHasNoPosition() {
        assertEquals(
                Optional.empty(), Position.of(Json.read(Samples.text("end.json").getBytes(UTF_8), GameState.class)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /board                 | ""                            | board is missing or malformed
            /you                   | null                          | in the body, you is null
            /board/width           | 129                           | in board, width is 129, but must be from 2 to 128
            /board/width           | 'wide'                        | board.width is missing or malformed
            /game/timeout          | 0                             | in game, timeout is 0, but must be from 1 to 2147483647
            /board/food            | [null]                        | board.food[0] is missing or malformed
            /board/food            | [{'x':1.5,'y':2}]             | board.food[0].x is missing or malformed
            /board/snakes/1/health | 101                           | is 101, but must be from 0 to 100
            /board/snakes/1/body   | []                            | has no body
            /board/snakes/1/body   | [{'x':3,'y':11}]              | is off the board, at (3, 11)
            /board/snakes/1/body   | [{'x':3,'y':3},{'x':5,'y':3}] | snake 1 has a gap
            /board/snakes/1/body   | [{'x':1,'y':1}]               | where snake 0 is already
            """)
    void namesWhatIsWrong(String pointer, String value, String reason) {
        String message = assertThrows(IllegalArgumentException.class, () -> position(pointer, value))
                .getMessage();
        assertTrue(message.contains(reason), message);
    }

    private static Position position(String... edits) {
        return Position.of(Samples.state(edits)).orElseThrow();
    }
}
