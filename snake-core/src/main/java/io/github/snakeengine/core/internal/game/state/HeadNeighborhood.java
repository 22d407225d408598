package io.github.snakeengine.core.internal.game.state;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import io.github.snakeengine.core.internal.grid.geometry.Directions;

/** Queries for bots about the 3 x 3 cells centred on the head, as nine bits in row-major order. */
public final class HeadNeighborhood {
    // Each is its Direction.bit(). As constants, they spare TeaVM a check at every call that the class is initialized.
    private static final int UP = 1 << 1;
    private static final int LEFT = 1 << 3;
    private static final int RIGHT = 1 << 5;
    private static final int DOWN = 1 << 7;

    private HeadNeighborhood() {}

    public static int passable(GamePosition position) {
        CellGrid grid = position.grid;
        int head = position.body.head();
        int left = head - 1;
        if ((left & 63) > Long.SIZE - 3 || (!grid.isPlain() && (grid.hasPortals() || grid.isOnEdge(head)))) {
            return passableCellByCell(position);
        }
        long[] words = position.passable.words;
        int word = CellSet.wordOf(head);
        return ((int) (words[word - grid.rowWords] >>> left) & 7)
                | (((int) (words[word] >>> left) & 7) << 3)
                | (((int) (words[word + grid.rowWords] >>> left) & 7) << 6);
    }

    /** The slow path, for a head at a word boundary, on a wrapping edge, or on a board with portals. */
    private static int passableCellByCell(GamePosition position) {
        CellGrid grid = position.grid;
        int x = grid.x(position.body.head());
        int y = grid.y(position.body.head());
        int bits = 0;
        for (int bit = 0; bit < 9; bit++) {
            bits |= position.isFatal(grid.wrap(x + bit % 3 - 1, y + bit / 3 - 1)) ? 0 : 1 << bit;
        }
        for (int code = 0; grid.hasPortals() && code < 4; code++) {
            bits |= position.isFatal(grid.step(position.body.head(), code))
                    ? 0
                    : Directions.of(code).bit();
        }
        return bits;
    }

    public static int nearestToFood(GamePosition position, int directions) {
        if ((directions & ~(UP | DOWN | LEFT | RIGHT)) != 0) {
            throw new IllegalArgumentException(
                    "directions is " + directions + ", but must hold only bits of Direction.bit()");
        }
        CellGrid grid = position.grid;
        if (!grid.isPlain() || position.foods.count() != 1) {
            return nearestByDistance(position, directions);
        }
        // With one food and no wrapping or portals, each step changes the distance by 1, so the signs are enough.
        int head = position.body.head();
        int food = position.foods.oldest();
        int dy = grid.y(food) - grid.y(head);
        int dx = grid.dx(head, food, dy);
        int nearer =
                directions & (((dx >> 31) & LEFT) | ((-dx >> 31) & RIGHT) | ((dy >> 31) & UP) | ((-dy >> 31) & DOWN));
        return nearer == 0 ? directions : nearer;
    }

    private static int nearestByDistance(GamePosition position, int directions) {
        int nearest = 0;
        int least = Integer.MAX_VALUE;
        for (int code = 0; code < 4; code++) {
            Direction direction = Directions.of(code);
            if ((directions & direction.bit()) != 0) {
                int distance = position.distanceToFood(position.ahead(direction));
                if (distance <= least) {
                    nearest = direction.bit() | (distance == least ? nearest : 0);
                    least = distance;
                }
            }
        }
        return nearest;
    }
}
