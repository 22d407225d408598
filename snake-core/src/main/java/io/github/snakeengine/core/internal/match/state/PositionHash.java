package io.github.snakeengine.core.internal.match.state;

/**
 * Hashes a position when asked, so that a tick pays nothing for it. A snake is its packed long and its links, which are
 * taken from the trail a word at a time.
 */
public final class PositionHash {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private PositionHash() {}

    /** The hash of the living snakes, the food, the hazards and one more number. */
    public static long of(MatchState state, long extra) {
        long hash = fold(fold(state.hazardHash(), extra), state.alive);
        for (int word = 0; word < state.layout.words; word++) {
            hash = fold(hash, state.foodBits(word));
        }
        int tickBits = state.tickBits();
        int ticksInWord = Long.SIZE >>> Integer.numberOfTrailingZeros(tickBits);
        long firstLane = 3;
        for (int width = tickBits; width < Long.SIZE; width *= 2) {
            firstLane |= firstLane << width;
        }
        for (int left = state.alive; left != 0; left = Lanes.rest(left)) {
            int lane = Lanes.first(left);
            hash = fold(hash, state.snake(lane));
            // A snake with no link still has a heading, which is its last move.
            for (int ago = Math.max(1, PackedSnake.links(state.snake(lane))); ago > 0; ago -= ticksInWord) {
                long past = ago < ticksInWord ? (1L << (ago * tickBits)) - 1 : -1;
                hash = fold(hash, state.trailFrom(state.ticks - ago) >>> lane & firstLane & past);
            }
        }
        return mix(hash);
    }

    private static long fold(long hash, long value) {
        long product = (hash ^ value ^ value >>> 29) * GOLDEN;
        return product ^ product >>> 32;
    }

    /** The finalizer of SplitMix64: each bit of the value reaches every bit of the result. */
    public static long mix(long value) {
        long mixed = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }
}
