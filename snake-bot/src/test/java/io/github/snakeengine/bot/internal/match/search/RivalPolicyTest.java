package io.github.snakeengine.bot.internal.match.search;

import static io.github.snakeengine.core.Direction.DOWN;
import static io.github.snakeengine.core.Direction.LEFT;
import static io.github.snakeengine.core.Direction.RIGHT;
import static io.github.snakeengine.core.Direction.UP;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import io.github.snakeengine.core.match.MatchSetup;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RivalPolicyTest {
    private static final Board BOARD = Board.of(11, 11);

    @Test
    void aCautiousRivalYieldsToASnakeThatIsNoShorter() {
        assertEquals(List.of(UP, LEFT, RIGHT), cautiousMoves(BOARD, upward(4, 4, 3), upward(6, 4, 2)));
        assertEquals(List.of(UP, LEFT), cautiousMoves(BOARD, upward(4, 4, 3), upward(6, 4, 3)));
        assertEquals(List.of(LEFT), cautiousMoves(BOARD, upward(4, 4, 3), upward(6, 4, 3), leftward(4, 2)));
        assertEquals(List.of(UP, RIGHT), cautiousMoves(BOARD.wrapped(), upward(0, 4, 3), upward(9, 4, 4)));
    }

    @Test
    void aRivalWithOnlyRiskyMovesKeepsThemAll() {
        assertEquals(List.of(UP, RIGHT), cautiousMoves(BOARD, upward(0, 4, 3), leftward(1, 3)));
    }

    @Test
    void opponentsAreCautiousOnlyPastTheRootAndOutsideADuel() {
        Match duel = setup(BOARD, upward(4, 4, 3), upward(6, 4, 3)).start("s");
        Match three =
                setup(BOARD, upward(4, 4, 3), upward(6, 4, 3), upward(9, 7, 3)).start("s");
        assertEquals(List.of(UP, LEFT, RIGHT), repliesOfNearest(duel, false));
        assertEquals(List.of(UP, LEFT, RIGHT), repliesOfNearest(three, true));
        assertEquals(List.of(UP, RIGHT), repliesOfNearest(three, false));
    }

    @Test
    void byDefaultARivalEatsOrElseApproachesAwayFromTheEdge() {
        assertEquals(LEFT, defaultMove(setup(BOARD, upward(1, 5, 3), upward(8, 4, 3))));
        assertEquals(
                RIGHT,
                defaultMove(setup(BOARD, upward(1, 5, 3), upward(8, 4, 3)).food(new Cell(9, 4))));
        assertEquals(LEFT, defaultMove(setup(BOARD, upward(10, 0, 3), upward(10, 7, 3))));
        assertEquals(DOWN, defaultMove(setup(BOARD, upward(5, 8, 3), leftward(5, 2))));
    }

    private static List<Direction> cautiousMoves(Board board, Body... snakes) {
        return directions(
                new RivalPolicy(board).cautiousMoves(setup(board, snakes).start("s"), 0));
    }

    private static List<Direction> repliesOfNearest(Match match, boolean isRoot) {
        Ply ply = new Ply(match, new RivalPolicy(BOARD), isRoot);
        ply.selectOpponents(0, 1);
        return directions(ply.options[0]);
    }

    private static Direction defaultMove(MatchSetup setup) {
        return new RivalPolicy(BOARD).defaultMove(setup.start("s"), 1, 0);
    }

    private static List<Direction> directions(int moves) {
        return IntStream.range(0, Moves.COUNT)
                .filter(move -> Moves.has(moves, move))
                .mapToObj(Moves::direction)
                .toList();
    }

    private static MatchSetup setup(Board board, Body... snakes) {
        MatchSetup setup = Match.setup(MatchRules.standard().withMinimumFood(0).withBoard(board));
        for (Body snake : snakes) {
            setup.snake(90, snake.cells());
        }
        return setup;
    }

    private static Body upward(int x, int y, int length) {
        return new Body(
                IntStream.range(0, length).mapToObj(i -> new Cell(x, y + i)).toList());
    }

    private static Body leftward(int x, int y) {
        return new Body(IntStream.range(0, 3).mapToObj(i -> new Cell(x + i, y)).toList());
    }

    private record Body(List<Cell> cells) {}
}
