package io.github.snakeengine.bot.internal.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.bot.internal.play.CellIndex;
import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Checks the constant-time test of safety against trying every way to finish a loop. */
class GateRuleTest {
    @Property(seed = "4", tries = 1_500)
    void debtEndsExactlyWhenTheRestOfTheSnakeLiesOnALoop(
            @ForAll @IntRange(min = 2, max = 7) int cols,
            @ForAll @IntRange(min = 3, max = 6) int rows,
            @ForAll long seed) {
        Random random = new Random(seed);
        Board board = Board.of(cols, rows);
        CellIndex grid = CellIndex.of(board);
        List<Lanes> layouts = Lanes.layouts(grid).toList();
        Lanes lanes = layouts.get(random.nextInt(layouts.size()));
        List<Integer> tailFirst = wander(lanes, random);
        Assume.that(tailFirst.size() >= 3);
        List<Integer> headFirst = new ArrayList<>(tailFirst);
        Collections.reverse(headFirst);
        Rules rules = Rules.lab(3)
                .withBoard(board)
                .withStart(headFirst.stream().map(grid::cell).toList());
        LaneSnake body = new LaneSnake(lanes);

        body.read(Game.of(rules, "1"));

        int debt = body.debt();
        List<Integer> rest = tailFirst.subList(debt, tailFirst.size());
        assertTrue(liesOnALoop(lanes, rest));
        assertFalse(debt > 0 && liesOnALoop(lanes, tailFirst.subList(debt - 1, tailFirst.size())));
        Loop loop = Loop.along(lanes, body, 0);
        assertTrue(liesOnALoop(lanes, IntStream.of(loop.places()).boxed().toList()));
        assertEquals(
                grid.area() / 2 * 2L, IntStream.of(loop.places()).distinct().count());
        for (int i = 1; i < rest.size(); i++) {
            assertEquals(rest.get(i), loop.next(rest.get(i - 1)));
        }
    }

    /** A walk that mostly keeps to the lanes, and leaves a cell free. */
    private static List<Integer> wander(Lanes lanes, Random random) {
        CellIndex grid = lanes.grid();
        List<Integer> walk = new ArrayList<>();
        walk.add(lanes.twins().place(grid.index(random.nextInt(grid.cols()), random.nextInt(grid.rows()))));
        for (int tries = 0; tries < 40 && walk.size() < grid.area() - 1; tries++) {
            int way = random.nextInt(random.nextInt(12) == 0 ? Lanes.WAYS : Lanes.EXITS);
            int next = lanes.next(walk.get(walk.size() - 1), way);
            if (next != CellIndex.NONE && !walk.contains(next)) {
                walk.add(next);
            }
        }
        return walk;
    }

    private static boolean liesOnALoop(Lanes lanes, List<Integer> tailFirst) {
        return IntStream.range(1, tailFirst.size())
                        .allMatch(i -> exits(lanes, tailFirst.get(i - 1)).contains(tailFirst.get(i)))
                && canFinish(lanes, new ArrayList<>(tailFirst));
    }

    private static boolean canFinish(Lanes lanes, List<Integer> path) {
        List<Integer> exits = exits(lanes, path.get(path.size() - 1));
        if (path.size() == lanes.twins().placeCount()) {
            return exits.contains(path.get(0));
        }
        for (int next : exits) {
            if (next != CellIndex.NONE && !path.contains(next)) {
                path.add(next);
                if (canFinish(lanes, path)) {
                    return true;
                }
                path.remove(path.size() - 1);
            }
        }
        return false;
    }

    private static List<Integer> exits(Lanes lanes, int cell) {
        return List.of(lanes.next(cell, Lanes.STAY), lanes.next(cell, Lanes.LEAVE));
    }
}
