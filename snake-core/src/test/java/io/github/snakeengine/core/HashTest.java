package io.github.snakeengine.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HashTest {

    @Property(tries = 100, seed = "23")
    void hashesAreEqualJustWhenPositionsAre(@ForAll long seed) {
        RandomPlay random = new RandomPlay(seed);
        Game game = Game.of(random.rules(), "first");
        Map<List<Object>, Long> hashes = new HashMap<>();
        Map<Long, List<Object>> positions = new HashMap<>();
        for (int i = 0; i < 150; i++) {
            if (game.status() == Status.FINISHED) {
                game.reset(random.below(3));
            }
            random.play(game, 1, seed % 2 == 0);
            List<Object> position = positionOf(game);
            assertEquals(hashes.computeIfAbsent(position, unused -> game.hash()), game.hash());
            assertEquals(positions.computeIfAbsent(game.hash(), unused -> position), position);
        }
    }

    private static List<Object> positionOf(Game game) {
        return List.of(
                game.toString(),
                game.segments(),
                game.growing(),
                game.bonus(),
                Set.copyOf(game.items()),
                game.effects(),
                game.goalLeft().orElse(0) == 0,
                game.status() == Status.FINISHED);
    }

    /** The snake is longer than a word of links, and each lap leaves it at another place in its ring. */
    @Test
    void aLapComesBackToTheSameHash() {
        Game game = Game.of(Rules.lab(20).withFoodCount(0).withStartGrowth(67), "seed");
        String lap = "R".repeat(17) + "D".repeat(18) + "L".repeat(19) + "U".repeat(18) + "RR";
        Play.moves(game, lap);
        long first = game.hash();
        for (int laps = 0; laps < 20; laps++) {
            Play.moves(game, lap);
            assertEquals(first, game.hash());
        }
        assertTrue(game.moves() > 1_500);
    }

    @Test
    void isTheSameEverywhere() {
        assertEquals(-4_980_731_207_738_889_854L, Game.classic("sample").hash());
    }

    @Test
    void editsLeaveNoTraceButThePosition() {
        Rules rules = Rules.lab(9).withFoodCount(0);
        Game one = Game.of(rules, "one");
        Game other = Game.of(rules, "other");
        Play.cells(4, 4, 5, 5).forEach(one.edit()::placeFood);
        Play.cells(5, 5, 4, 4).forEach(other.edit()::placeFood);
        other.edit().raiseWall(new Cell(7, 7));
        other.edit().removeWall(new Cell(7, 7));
        other.edit().addScore(3);
        other.turn(Direction.DOWN);
        assertEquals(one.hash(), other.hash());
    }
}
