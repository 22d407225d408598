package io.github.snakeengine.bot.internal.play;

import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Tile;
import java.util.Arrays;

/** The cells that a snake means to enter, and how far along them it is. */
public final class Route {
    private int[] cells = {};
    private boolean[] hadItem = {};
    private int taken;

    public void begin(int... path) {
        cells = path;
        hadItem = new boolean[0];
        taken = 0;
    }

    /** Begins a path, and notes where items lie on it. */
    public void begin(Game game, CellIndex grid, int... path) {
        begin(path);
        hadItem = new boolean[game.rules().items().isEmpty() ? 0 : path.length];
        for (int step = 0; step < hadItem.length; step++) {
            hadItem[step] = grid.holds(game, path[step], Tile.ITEM);
        }
    }

    /** Whether an item has come or gone on the rest of the path, since they were noted. */
    public boolean isDisturbed(Game game, CellIndex grid) {
        for (int step = taken; step < hadItem.length; step++) {
            if (hadItem[step] != grid.holds(game, cells[step], Tile.ITEM)) {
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
