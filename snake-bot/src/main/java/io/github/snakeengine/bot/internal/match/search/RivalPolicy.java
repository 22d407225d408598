package io.github.snakeengine.bot.internal.match.search;

import io.github.snakeengine.bot.internal.grid.CellGraph;
import io.github.snakeengine.bot.internal.grid.CellIndex;
import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.match.Match;

/**
 * How the search expects rivals to move when there are several. Each looks after itself, because one that traded its life
 * for another snake's would leave the game to a third.
 */
final class RivalPolicy {
    // The costs of a default move.
    private static final int TURN = 1;
    private static final int STEP_FROM_SNAKE = 4;
    private static final int ON_EDGE = 10;
    private static final int NO_FOOD = 100;

    private final Board board;
    private final CellGraph graph;

    RivalPolicy(Board board) {
        this.board = board;
        graph = CellGraph.of(board);
    }

    /** Its {@link Moves#toTry}, less those that risk a fatal head-on, unless they all do. */
    int cautiousMoves(Match match, int rival) {
        int moves = Moves.toTry(match, rival);
        int risky = 0;
        for (int other = 0; other < match.snakeCount(); other++) {
            if (other != rival
                    && match.isAlive(other)
                    && match.length(other) >= match.length(rival)
                    && distance(match, rival, other) <= 2) {
                risky |= movesNextTo(head(match, rival), head(match, other));
            }
        }
        return (moves & ~risky) == 0 ? moves : moves & ~risky;
    }

    private int movesNextTo(int from, int cell) {
        int moves = 0;
        for (int move = 0; move < Moves.COUNT; move++) {
            moves |= graph.areNeighbors(cell, graph.neighbor(from, move)) ? 1 << move : 0;
        }
        return moves;
    }

    /**
     * The move of a rival whose replies are not searched. It eats if it can, and otherwise keeps off the edge and comes toward
     * the snake. If it just went straight on, it would give up space that a real one keeps.
     */
    Direction defaultMove(Match match, int rival, int snake) {
        Direction best = match.heading(rival);
        int least = Integer.MAX_VALUE;
        for (int moves = cautiousMoves(match, rival); moves != 0; moves &= moves - 1) {
            Direction move = Moves.direction(Moves.first(moves));
            int to = graph.neighbor(head(match, rival), move);
            if (to != CellIndex.NONE) {
                int cost = costOfCell(match, to, snake) + (move == match.heading(rival) ? 0 : TURN);
                if (cost < least) {
                    least = cost;
                    best = move;
                }
            }
        }
        return best;
    }

    private int costOfCell(Match match, int cell, int snake) {
        int x = graph.x(cell);
        int y = graph.y(cell);
        return STEP_FROM_SNAKE * board.distance(x, y, match.headX(snake), match.headY(snake))
                + (graph.areNeighbors(cell, CellIndex.NONE) ? ON_EDGE : 0)
                + (match.hasFood(x, y) ? 0 : NO_FOOD);
    }

    /** The Manhattan distance between two snakes' heads. */
    int distance(Match match, int snake, int other) {
        return board.distance(match.headX(snake), match.headY(snake), match.headX(other), match.headY(other));
    }

    private int head(Match match, int snake) {
        return graph.index(match.headX(snake), match.headY(snake));
    }
}
