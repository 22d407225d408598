package io.github.snakeengine.core.internal.grid.play;

import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.GameEvent;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the last action did, as plain numbers. They become {@link GameEvent} objects only when somebody asks, so a game
 * whose events nobody reads allocates nothing for them.
 */
final class EventLog {
    enum Kind {
        MOVED,
        ATE,
        FOOD_PLACED,
        SPEED_CHANGED,
        BONUS_PLACED,
        BONUS_EATEN,
        BONUS_GONE,
        FINISHED,
        REWRITTEN,
        GROWTH_ADDED,
        SHRANK,
        SCORE_ADDED,
        FOOD_REMOVED,
        WALL_RAISED,
        WALL_REMOVED
    }

    private static final Kind[] KINDS = Kind.values();

    /** More than any tick needs. Only edits make the log grow. */
    private static final int TICK_EVENTS = 8;

    private static final int ONLY_MOVED = -1;
    private static final int KIND_BITS = 4;
    private static final int CELL_BITS = 21;

    private final GameState state;

    /** Each is a value above a kind. The value is a cell, an amount, or points above a cell. */
    private long[] entries = new long[TICK_EVENTS];

    private int size;
    private int vacated;

    EventLog(GameState state) {
        this.state = state;
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    /** Makes a move the whole log. The next action clears it, so it needs no entry. */
    void onlyMoved(int vacatedCell) {
        size = ONLY_MOVED;
        vacated = vacatedCell;
    }

    void add(Kind kind) {
        add(kind, 0);
    }

    void add(Kind kind, int cell, long points) {
        add(kind, (points << CELL_BITS) | cell);
    }

    @SuppressWarnings("EnumOrdinal") // it never leaves this class
    void add(Kind kind, long value) {
        if (size >= entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size++] = (value << KIND_BITS) | kind.ordinal();
    }

    List<GameEvent> toList() {
        if (size == ONLY_MOVED) {
            clear();
            add(Kind.MOVED, vacated);
        }
        return IntStream.range(0, size).mapToObj(this::get).toList();
    }

    /** Whatever this reads from the state changes only in an action that clears the log. */
    GameEvent get(int index) {
        CellGrid grid = state.position.grid;
        long tick = state.ticks;
        long value = entries[index] >> KIND_BITS;
        int packed = (int) value & ((1 << CELL_BITS) - 1);
        int points = (int) (value >> CELL_BITS);
        Cell cell = grid.unpack(packed);
        return switch (KINDS[(int) entries[index] & ((1 << KIND_BITS) - 1)]) {
            case MOVED -> new GameEvent.Moved(tick, grid.unpack(state.position.body.head()), grid.unpackIfAny(packed));
            case ATE -> new GameEvent.Ate(tick, cell, points);
            case FOOD_PLACED -> new GameEvent.FoodPlaced(tick, cell);
            case SPEED_CHANGED -> new GameEvent.SpeedChanged(tick, state.tempo.speed());
            case BONUS_PLACED -> new GameEvent.BonusPlaced(tick, state.bug.snapshot(tick));
            case BONUS_EATEN -> new GameEvent.BonusEaten(tick, cell, points);
            case BONUS_GONE -> new GameEvent.BonusGone(tick, cell);
            case FINISHED -> new GameEvent.Finished(tick, state.result().orElseThrow());
            case REWRITTEN -> new GameEvent.Rewritten(tick);
            case GROWTH_ADDED -> new GameEvent.GrowthAdded(tick, (int) value);
            case SHRANK -> new GameEvent.Shrank(tick, cell);
            case SCORE_ADDED -> new GameEvent.ScoreAdded(tick, value);
            case FOOD_REMOVED -> new GameEvent.FoodRemoved(tick, cell);
            case WALL_RAISED -> new GameEvent.WallRaised(tick, cell);
            case WALL_REMOVED -> new GameEvent.WallRemoved(tick, cell);
        };
    }
}
