package io.github.snakeengine.bot.internal.match.evaluation;

import static io.github.snakeengine.bot.internal.match.evaluation.BitboardLayout.has;
import static io.github.snakeengine.bot.internal.match.evaluation.BitboardLayout.set;

import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Tile;
import io.github.snakeengine.core.match.Match;
import java.util.Arrays;

/** A match's walls and hazards, as bitboards. */
final class Terrain {
    static final int FULL_HEALTH = 100;

    private static final Tile[] TILES = Tile.values();

    /** The cells that a head can enter if no snake is there. Hazard that takes full health is a wall. */
    final long[] open;
    /** The open cells with fewer than four open neighbours. */
    final long[] edge;
    /** The open cells that do damage. */
    final long[] hazard;
    /** The cells that the next shrink may turn to hazard. */
    final long[] atRisk;
    /** The food, which is not terrain, but is read in the same pass. Under constrictor rules it is worthless, and left out. */
    final long[] food;
    /** By cell, the hazard's damage to a head that enters it. */
    final byte[] damage;

    boolean hasHazard;

    private final BitboardLayout layout;
    private final byte[] tiles;

    Terrain(BitboardLayout layout) {
        this.layout = layout;
        open = layout.newSet();
        edge = layout.newSet();
        hazard = layout.newSet();
        atRisk = layout.newSet();
        food = layout.newSet();
        damage = new byte[layout.cells];
        tiles = new byte[layout.cells];
    }

    /** Reads everything, at the start of a search. */
    void begin(Match root) {
        refresh(root);
        for (int cell = 0; cell < layout.cells; cell++) {
            boolean enclosed = true;
            for (int move = 0; move < 4; move++) {
                enclosed &= has(open, layout.neighbor(cell, move));
            }
            set(edge, cell, has(open, cell) && !enclosed);
        }
        Arrays.fill(atRisk, 0);
        if (root.rules().shrinkEvery() > 0 && root.rules().hazardDamage() > 0) {
            markBorderOfSafeArea();
        }
    }

    /** Reads what a mod may have changed. */
    void refresh(Match match) {
        match.tiles(tiles);
        int perLayer = Math.max(0, match.rules().hazardDamage());
        System.arraycopy(layout.all, 0, open, 0, open.length);
        Arrays.fill(hazard, 0);
        Arrays.fill(food, 0);
        Arrays.fill(damage, (byte) 0);
        hasHazard = false;
        for (int y = 0, cell = 0; cell < layout.cells; y++) {
            for (int x = 0; x < layout.cols; x++, cell++) {
                int harm = perLayer == 0 ? 0 : Math.min(FULL_HEALTH, perLayer * match.hazardLayers(x, y));
                if (harm > 0 || TILES[tiles[cell]] != Tile.EMPTY) {
                    read(match, x, y, harm);
                }
            }
        }
    }

    private void read(Match match, int x, int y, int harm) {
        int cell = layout.cell(x, y);
        Tile tile = TILES[tiles[cell]];
        damage[cell] = (byte) (tile == Tile.FOOD ? 0 : harm);
        boolean isOpen = damage[cell] < FULL_HEALTH && !isObstacle(match, tile, x, y);
        set(open, cell, isOpen);
        set(hazard, cell, isOpen && harm > 0);
        set(food, cell, tile == Tile.FOOD && !match.rules().isConstrictor());
        hasHazard |= isOpen && harm > 0;
    }

    private static boolean isObstacle(Match match, Tile tile, int x, int y) {
        return tile == Tile.WALL
                || tile == Tile.PORTAL
                || (tile == Tile.ITEM
                        && match.itemAt(new Cell(x, y)).orElseThrow().isDeadly());
    }

    boolean isSafe(int cell) {
        return has(open, cell) && !has(hazard, cell);
    }

    private void markBorderOfSafeArea() {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = 0;
        int bottom = 0;
        for (int cell = 0; cell < layout.cells; cell++) {
            if (isSafe(cell)) {
                left = Math.min(left, cell % layout.cols);
                right = Math.max(right, cell % layout.cols);
                top = Math.min(top, cell / layout.cols);
                bottom = cell / layout.cols;
            }
        }
        for (int cell = 0; cell < layout.cells; cell++) {
            int x = cell % layout.cols;
            int y = cell / layout.cols;
            set(atRisk, cell, isSafe(cell) && (x == left || x == right || y == top || y == bottom));
        }
    }
}
