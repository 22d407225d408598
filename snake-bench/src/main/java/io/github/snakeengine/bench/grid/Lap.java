package io.github.snakeengine.bench.grid;

import static io.github.snakeengine.core.Direction.DOWN;
import static io.github.snakeengine.core.Direction.LEFT;
import static io.github.snakeengine.core.Direction.RIGHT;
import static io.github.snakeengine.core.Direction.UP;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A game whose snake lies along a loop through the board's first 40x28 cells, with the keys that take it round once. */
final class Lap {
    static final int COLS = 40;
    static final int ROWS = 28;

    final Game game;
    final Direction[] keys;

    /** Takes the food away, so that the length stays. */
    Lap(Rules rules, int length) {
        Board board = rules.board();
        List<Cell> loop = new ArrayList<>();
        Cell cell = new Cell(0, 0);
        do {
            loop.add(cell);
            cell = board.neighbor(cell, alongLoop(cell)).orElseThrow();
        } while (!cell.equals(loop.get(0)));
        List<Cell> body = new ArrayList<>(loop.subList(0, length));
        Collections.reverse(body);
        game = Game.of(rules.withStart(body), "bench");
        game.foods().forEach(game.edit()::removeFood);
        keys = new Direction[loop.size()];
        Arrays.setAll(keys, i -> alongLoop(loop.get((length - 1 + i) % loop.size())));
    }

    /** Along the top row, weaving down, and back up the first column. */
    private static Direction alongLoop(Cell cell) {
        Direction along = cell.y() % 2 == 0 ? RIGHT : LEFT;
        boolean rowEnds = along == RIGHT ? cell.x() == COLS - 1 : cell.x() == 1 && cell.y() < ROWS - 1;
        return cell.x() == 0 && cell.y() > 0 ? UP : rowEnds ? DOWN : along;
    }

    /** Returns the moves made. */
    int run() {
        int moves = 0;
        for (Direction key : keys) {
            game.turn(key);
            moves += game.tick().moved() ? 1 : 0;
        }
        return moves;
    }
}
