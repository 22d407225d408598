package io.github.snakeengine.bot.internal.play;

import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Item;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The cells that a snake means to enter, and how far along them it is. */
public final class Route {
    private int[] cells = {};
    private List<Optional<Item>> items = List.of();
    private int taken;

    public void begin(int... path) {
        cells = path;
        items = List.of();
        taken = 0;
    }

    /** Begins a path, and notes where items lie on it. */
    public void begin(Game game, CellIndex grid, int... path) {
        begin(path);
        if (!game.rules().items().isEmpty()) {
            items = Arrays.stream(path)
                    .mapToObj(cell -> grid.itemAt(game, cell))
                    .toList();
        }
    }

    /** Whether an item has come or gone on the rest of the path, since they were noted. */
    public boolean isDisturbed(Game game, CellIndex grid) {
        for (int step = taken; step < items.size(); step++) {
            if (!items.get(step).equals(grid.itemAt(game, cells[step]))) {
                return true;
            }
        }
        return false;
    }

    public void clear() {
        begin();
    }

    public boolean isDone() {
        return taken == cells.length;
    }

    public int take() {
        return cells[taken++];
    }

    /** The cell last taken and those after it; none if none was taken. */
    public int[] ahead() {
        return taken == 0 ? new int[0] : Arrays.copyOfRange(cells, taken - 1, cells.length);
    }
}
