package io.github.snakeengine.core.internal.grid.board;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Says, in a player's words, why a legal map may not play as it was drawn. */
public final class Flaws {
    private Flaws() {}

    /**
     * Returns a sentence for each flaw.
     *
     * @param head an open cell, where the snake starts
     * @param exit the cell that a goal opens, or {@link CellGrid#NONE}
     */
    public static List<String> of(GridBoard board, int head, Direction heading, int exit) {
        CellGrid grid = board.grid;
        // The game is over at the exit, so nothing behind it can be reached.
        CellSet open = board.open.copy();
        open.remove(exit);
        CellSet room = board.withOpen(open).roomOf(head);

        List<String> flaws = new ArrayList<>();
        int[] sealed = Arrays.stream(open.toArray())
                .filter(cell -> !room.contains(cell))
                .toArray();
        if (sealed.length > 0) {
            String cells = sealed.length == 1 ? "The cell at " : sealed.length + " cells, the first at ";
            flaws.add(cells + grid.unpack(sealed[0]) + (sealed.length == 1 ? " is" : ", are")
                    + " sealed off from the snake, and food may fall there.");
        }
        int ahead = grid.step(head, heading);
        if (!open.contains(ahead)) {
            flaws.add("The snake starts at " + grid.unpack(head) + " facing "
                    + (grid.contains(ahead) ? "a wall" : "the edge") + ", and dies on its first move "
                    + heading.name().toLowerCase(Locale.ROOT) + " unless it turns.");
        }
        if (exit != CellGrid.NONE
                && Arrays.stream(Direction.values()).noneMatch(way -> room.contains(grid.step(exit, way)))) {
            flaws.add("The exit at " + grid.unpack(exit) + " cannot be reached.");
        }
        return List.copyOf(flaws);
    }
}
