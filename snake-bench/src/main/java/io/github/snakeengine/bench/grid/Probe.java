package io.github.snakeengine.bench.grid;

import io.github.snakeengine.bench.Agreement;
import io.github.snakeengine.bot.Bot;
import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/**
 * One question for a flood fill: how much room lies in a direction?
 *
 * @param start the cell ahead
 * @param open the cells that the fill may enter, the leaving tail included
 */
record Probe(Game game, Direction direction, Cell start, List<Cell> open) {
    private static final Map<Board, int[]> NEIGHBORS = new HashMap<>();

    /** What the original bot asks before a move: one probe for each safe direction. */
    static Stream<Probe> allOf(Game game) {
        return Bot.safe(game).stream().map(direction -> of(game, direction));
    }

    private static Probe of(Game game, Direction direction) {
        List<Cell> open = new ArrayList<>(game.freeCells());
        if (game.growing() == 0) {
            open.add(new Cell(game.tailX(), game.tailY()));
        }
        return new Probe(
                game,
                direction,
                game.rules().board().neighbor(game.head(), direction).orElseThrow(),
                open);
    }

    int room() {
        return Bot.room(game, direction);
    }

    /** A breadth-first search, with its board built. */
    IntSupplier search() {
        IntSupplier search = game.rules().board().wraps() ? searchByTable() : searchWithinBorder();
        Agreement.require("the search", search.getAsInt(), room());
        return search;
    }

    private IntSupplier searchByTable() {
        Board board = game.rules().board();
        TableSearch table = new TableSearch(board, NEIGHBORS.computeIfAbsent(board, TableSearch::neighborsOn), open);
        int from = table.index(start);
        return () -> table.search(from);
    }

    private IntSupplier searchWithinBorder() {
        PaddedGrid grid = new PaddedGrid(game);
        open.forEach(cell -> grid.open(grid.index(cell)));
        int from = grid.index(start);
        return () -> grid.search(from, Integer.MAX_VALUE);
    }
}
