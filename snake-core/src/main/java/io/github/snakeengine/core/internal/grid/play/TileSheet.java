package io.github.snakeengine.core.internal.grid.play;

import io.github.snakeengine.core.Tile;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/**
 * Every cell's {@link Tile} as a byte. Walls and the snake are spread from their bits, eight cells to a store, and the
 * few other tiles are then written over them.
 *
 * <p>A row's last store may run into the next row, which then overwrites it. So the sheet has eight bytes to spare, and
 * is copied to the caller at the end.
 */
@SuppressWarnings("EnumOrdinal") // the ordinals are what is asked for
final class TileSheet {
    private static final long WALL = Tile.WALL.ordinal();
    private static final long BODY = Tile.BODY.ordinal();

    /** For eight bits, eight bytes of 0 or 1. */
    private static final long[] SPREAD = IntStream.range(0, 256)
            .mapToLong(bits -> IntStream.range(0, Byte.SIZE)
                    .mapToLong(bit -> (long) ((bits >> bit) & 1) << (Byte.SIZE * bit))
                    .sum())
            .toArray();

    private final GameState state;
    private final Position position;
    private final CellGrid grid;
    private final byte[] sheet;
    private final ByteBuffer eights;

    TileSheet(GameState state) {
        this.state = state;
        position = state.position;
        grid = position.grid;
        sheet = new byte[grid.cols * grid.rows + Long.BYTES];
        eights = ByteBuffer.wrap(sheet).order(ByteOrder.LITTLE_ENDIAN);
    }

    void writeTo(byte[] tiles) {
        spreadRows();
        for (int portal : grid.portals()) {
            put(portal, Tile.PORTAL);
        }
        for (int i = 0; i < position.foods.count(); i++) {
            put(position.foods.get(i), Tile.FOOD);
        }
        for (int entry = 0; entry < position.items.size(); entry++) {
            if (position.items.lies(entry)) {
                put(position.items.cell(entry), Tile.ITEM);
            }
        }
        if (state.bug.isPresent()) {
            put(state.bug.cell, Tile.BONUS);
        }
        if (position.isExitOpen()) {
            put(position.exit, Tile.EXIT);
        }
        put(position.body.tail(), Tile.TAIL);
        put(position.body.head(), Tile.HEAD);
        System.arraycopy(sheet, 0, tiles, 0, grid.cols * grid.rows);
    }

    private void spreadRows() {
        for (int y = 0; y < grid.rows; y++) {
            for (int x = 0; x < grid.cols; x += Byte.SIZE) {
                int cell = grid.cell(x, y);
                int open = (int) position.walls.open().bitsFrom(cell);
                int snake = open & ~(int) position.passable.bitsFrom(cell);
                eights.putLong(y * grid.cols + x, SPREAD[~open & 0xFF] * WALL + SPREAD[snake & 0xFF] * BODY);
            }
        }
    }

    private void put(int cell, Tile tile) {
        sheet[grid.y(cell) * grid.cols + grid.x(cell)] = (byte) tile.ordinal();
    }
}
