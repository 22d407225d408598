package io.github.snakeengine.core.internal.match.state;

import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * All that a copy of a match copies. Nearly all of it is one array, of 160 bytes for two snakes on 11 by 11:
 *
 * <pre>
 *   cells    for each word     the bits with a snake, and those with food
 *   snakes   for each snake    its {@link PackedSnake}, its {@link Fate}, and its own bits of each word
 *   trail    for each tick     every snake's move, in {@link Lanes}; a ring, longer than any snake
 * </pre>
 *
 * No body is stored as a list. All snakes move at every tick, so a tail that is n links behind its head makes the move
 * that the head made n ticks ago. An eliminated snake's lane is no longer written, and so keeps its last body.
 *
 * <p>Invariant, between ticks: the bits of the living snakes are disjoint, and together are the bits with a snake.
 */
public final class MatchState {
    // A word's parts.
    private static final int TAKEN = 0;
    private static final int FOOD = 1;

    // A snake's parts.
    private static final int PACKED = 0;
    private static final int FATE = 1;
    private static final int OWN = 2;

    public final Layout layout;
    public final int count;

    public long ticks;

    /** A set of {@link Lanes}. */
    public int alive;

    /** The generator's state. */
    public int random;

    public boolean chanceStopped;

    /** Two ints of {@link Lanes}: the low one is the next tick's moves, and the high one is what waits behind them. */
    public long keys;

    private int foodCount;

    /** Null until there is one, so that a match with none does not copy them. */
    private @Nullable Hazards hazards;

    private final long[] data;
    private final int snakesAt;

    /** Half a snake's longs, since a lane is twice its number. */
    private final int laneStride;

    private final int trailAt;

    /** A tick's share of the trail: a power of two. */
    private final int tickBits;

    private final int trailMask;

    public MatchState(Layout layout, int count) {
        this.layout = layout;
        this.count = count;
        snakesAt = 2 * layout.words;
        laneStride = (OWN + layout.words) / 2;
        trailAt = snakeAt(Lanes.of(count));
        tickBits = 2 * Integer.highestOneBit(2 * count - 1);
        int trailBits = Math.max(Long.SIZE, 2 * Integer.highestOneBit(layout.cols * layout.rows) * tickBits);
        trailMask = trailBits - 1;
        data = new long[trailAt + trailBits / Long.SIZE];
    }

    /** Takes on a state with an equal layout and as many snakes. */
    public void copyFrom(MatchState source) {
        System.arraycopy(source.data, 0, data, 0, data.length);
        ticks = source.ticks;
        alive = source.alive;
        random = source.random;
        chanceStopped = source.chanceStopped;
        keys = source.keys;
        foodCount = source.foodCount;
        if (source.hazards != null) {
            hazards().copyFrom(source.hazards);
        } else if (hazards != null) {
            hazards.clear();
        }
    }

    // Snakes

    public long snake(int lane) {
        return data[snakeAt(lane) + PACKED];
    }

    public void setSnake(int lane, long snake) {
        data[snakeAt(lane) + PACKED] = snake;
    }

    /** An eliminated snake's {@link Fate}. */
    public long fate(int lane) {
        return data[snakeAt(lane) + FATE];
    }

    public void setFate(int lane, long fate) {
        data[snakeAt(lane) + FATE] = fate;
    }

    /** Takes a snake off the board, and keeps its last state. */
    public void eliminate(int lane) {
        alive &= ~(1 << lane);
        for (int word = 0; word < layout.words; word++) {
            data[2 * word + TAKEN] &= ~data[snakeAt(lane) + OWN + word];
            data[snakeAt(lane) + OWN + word] = 0;
        }
    }

    /** Writes a cell for each of a snake's segments. */
    public void walk(int lane, int[] headFirst) {
        long snake = snake(lane);
        int links = PackedSnake.links(snake);
        Arrays.fill(headFirst, links, PackedSnake.length(snake), PackedSnake.tail(snake));
        for (int ago = links; ago > 0; ago--) {
            headFirst[ago - 1] = layout.step(headFirst[ago], pastMove(lane, ago));
        }
    }

    // The trail

    /** A snake's last move is 1 ago, whether it lives or not. */
    public int pastMove(int lane, int ago) {
        return moveAt(lane, (Lanes.has(alive, lane) ? ticks : Fate.tick(fate(lane))) - ago);
    }

    /** The move that a snake made when so many ticks had been played. */
    public int moveAt(int lane, long tick) {
        int bit = trailBit(tick) + lane;
        return (int) (data[trailAt + (bit >>> 6)] >>> bit) & 3;
    }

    /** Notes the moves of a set of snakes. */
    public void setMovesAt(long tick, int snakes, int codes) {
        int bit = trailBit(tick);
        long changed = Integer.toUnsignedLong(3 * snakes) << bit;
        int at = trailAt + (bit >>> 6);
        data[at] ^= (data[at] ^ (long) codes << bit) & changed;
    }

    /** A tick's bits in the trail. */
    int tickBits() {
        return tickBits;
    }

    /** The 64 bits of the trail from a tick on. */
    long trailFrom(long tick) {
        int bit = trailBit(tick);
        int after = (bit + Long.SIZE) & trailMask;
        return data[trailAt + (bit >>> 6)] >>> bit | data[trailAt + (after >>> 6)] << 1 << ~bit;
    }

    private int trailBit(long tick) {
        return ((int) tick * tickBits) & trailMask;
    }

    // Cells

    public boolean isTaken(int cell) {
        return (data[wordAt(cell) + TAKEN] & 1L << cell) != 0;
    }

    /** 0 if a cell is taken, or else 1. */
    public int vacancy(int cell) {
        return (int) (~data[wordAt(cell) + TAKEN] >>> cell) & 1;
    }

    /** Whether a cell has neither a snake nor a food. */
    public boolean isEmpty(int cell) {
        return ((data[wordAt(cell) + TAKEN] | data[wordAt(cell) + FOOD]) & 1L << cell) == 0;
    }

    public boolean isTakenBy(int lane, int cell) {
        return (data[ownAt(lane, cell)] & 1L << cell) != 0;
    }

    /** The lane of the snake on a cell that is taken. */
    public int owner(int cell) {
        int left = alive;
        while (!isTakenBy(Lanes.first(left), cell)) {
            left = Lanes.rest(left);
        }
        return Lanes.first(left);
    }

    public void take(int lane, int cell) {
        data[wordAt(cell) + TAKEN] |= 1L << cell;
        data[ownAt(lane, cell)] |= 1L << cell;
    }

    /** Frees a cell that a snake has taken. */
    public void release(int lane, int cell) {
        data[wordAt(cell) + TAKEN] ^= 1L << cell;
        data[ownAt(lane, cell)] ^= 1L << cell;
    }

    /** The open cells of a word that hold no snake. */
    public long freeBits(int word) {
        return layout.openBits(word) & ~data[2 * word + TAKEN];
    }

    public long foodBits(int word) {
        return data[2 * word + FOOD];
    }

    public int foodCount() {
        return foodCount;
    }

    public boolean hasFood(int cell) {
        return (data[wordAt(cell) + FOOD] & 1L << cell) != 0;
    }

    public void addFood(int cell) {
        foodCount += hasFood(cell) ? 0 : 1;
        data[wordAt(cell) + FOOD] |= 1L << cell;
    }

    public void removeFood(int cell) {
        foodCount -= hasFood(cell) ? 1 : 0;
        data[wordAt(cell) + FOOD] &= ~(1L << cell);
    }

    public void removeAllFood() {
        for (int at = 0; at < snakesAt; at += 2) {
            data[at + FOOD] = 0;
        }
        foodCount = 0;
    }

    private static int wordAt(int cell) {
        return 2 * CellSet.wordOf(cell);
    }

    private int snakeAt(int lane) {
        return snakesAt + lane * laneStride;
    }

    private int ownAt(int lane, int cell) {
        return snakeAt(lane) + OWN + CellSet.wordOf(cell);
    }

    // Hazards

    /** False only if no cell has a hazard. */
    public boolean mayHaveHazards() {
        return hazards != null;
    }

    public int hazardLayers(int cell) {
        return hazards == null ? 0 : hazards.layers(cell);
    }

    /** No cell has more layers than this. */
    public int mostHazardLayers() {
        return hazards == null ? 0 : hazards.mostLayers();
    }

    /** The hazards, to be changed. */
    public Hazards hazards() {
        if (hazards == null) {
            hazards = new Hazards(layout);
        }
        return hazards;
    }

    long hazardHash() {
        return hazards == null ? 0 : hazards.hash();
    }
}
