package io.github.snakeengine.bot.strategy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Digests of the moves that the first release made. Only safe-bfs under growth after the meal has changed since. */
class ReleasedGamesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            greedy, even, -459209054
            greedy, odd, -334425088
            greedy, classic, 380554389
            greedy, daily, 667835721
            flood-fill, even, 139127462
            flood-fill, odd, -1062696190
            flood-fill, classic, 1405626522
            flood-fill, daily, -1400150019
            bfs, even, 737214437
            bfs, odd, 1860715045
            bfs, classic, 1715288703
            bfs, daily, 371787211
            safe-bfs, even, 265209516
            safe-bfs, odd, -1638778886
            safe-bfs, daily, 2053867436
            cycle, even, -119957502
            cycle, odd, 419186705
            cycle, classic, 8348209
            shortcuts, even, -566864928
            shortcuts, odd, 1096856526
            champion, even, -1122571324
            champion, odd, 481472991
            champion, classic, -1657530099
            """)
    void areStillPlayed(String name, String rulesName, int digest) {
        Rules rules = switch (rulesName) {
            case "even" -> Rules.lab(8);
            case "odd" -> Rules.lab(7).withFoodCount(2);
            case "classic" -> Rules.classic().withBoard(Board.of(10, 7).wrapped());
            default -> Rules.daily().withBoard(Rules.daily().board().withScatteredWalls(4, "1"));
        };
        int played = 0;
        for (int seed = 1; seed <= 3; seed++) {
            for (Cell head : Play.moves(Strategies.create(name, rules), Game.of(rules, "" + seed), 3_000)) {
                played = 31 * played + 64 * head.y() + head.x();
            }
        }
        assertEquals(digest, played);
    }
}
