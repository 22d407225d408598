package io.github.snakeengine.core.internal.match.play;

import static io.github.snakeengine.core.internal.match.state.PackedSnake.head;

import io.github.snakeengine.core.internal.match.state.BitLanes;
import io.github.snakeengine.core.internal.match.state.Layout;
import io.github.snakeengine.core.internal.match.state.MatchState;
import java.util.Arrays;

/**
 * Surveys a small, plain board, whose dark cells are one word and whose light cells are another (see {@link Layout}).
 *
 * <p>A <i>front</i> is the cells that a snake first reaches at some step. They are all of one colour, and the next front
 * is of the other, so a step for the whole board is three shifts of one word.
 */
final class Checkerboard implements Survey {
    private static final int DARK = 0;
    private static final int LIGHT = 1;
    private static final int BOTH_COLOURS = 1 << DARK | 1 << LIGHT;

    private final MatchState state;

    /** The cells of one colour that a row holds, rounded down. */
    private final int halfRow;

    // The cells that have a neighbour on that side.
    private final long darkWithLeft;
    private final long darkWithRight;
    private final long lightWithLeft;
    private final long lightWithRight;

    /** For a crowd: each one's front, at its lane plus the colour. */
    private final long[] fronts;

    Checkerboard(MatchState state) {
        this.state = state;
        Layout layout = state.layout;
        halfRow = layout.stride / 2;
        darkWithLeft = ~column(layout, 0, DARK);
        darkWithRight = ~column(layout, layout.stride - 1, DARK);
        lightWithLeft = ~column(layout, 0, LIGHT);
        lightWithRight = ~column(layout, layout.stride - 1, LIGHT);
        fronts = new long[BitLanes.of(state.count)];
    }

    static boolean fits(Layout layout) {
        return layout.words == 2 && layout.isPlain();
    }

    @Override
    public int room(int cell, int limit) {
        long openDark = Survey.passable(state, DARK) | bit(cell, DARK);
        long openLight = Survey.passable(state, LIGHT) | bit(cell, LIGHT);
        long dark = bit(cell, DARK);
        long light = bit(cell, LIGHT);
        int count = 1;
        for (int before = 0; count != before && count < limit; count = Long.bitCount(dark) + Long.bitCount(light)) {
            before = count;
            light |= toLight(dark) & openLight;
            dark |= toDark(light) & openDark;
        }
        return Math.min(count, limit);
    }

    @Override
    public void territory(int[] counts) {
        if (state.count > 2 || state.alive != BitLanes.all(2)) {
            Arrays.fill(counts, 0, state.count, 0);
        }
        if (Integer.bitCount(state.alive) == 2) {
            duel(BitLanes.first(state.alive), BitLanes.first(BitLanes.rest(state.alive)), counts);
        } else if (state.count <= 4 && headColours() != BOTH_COLOURS) {
            quartet(counts);
        } else {
            crowd(counts);
        }
    }

    /**
     * Both fronts stay in registers, and are kept on the same colour: a head on a light cell takes a step first. If only
     * one does, the two never truly tie, and a cell that both reach at once belongs to the other.
     */
    private void duel(int laneA, int laneB, int[] counts) {
        long snakeA = state.snake(laneA);
        long snakeB = state.snake(laneB);
        long dark = state.freeBits(DARK) | Survey.leavingTail(snakeA, DARK) | Survey.leavingTail(snakeB, DARK);
        long light = state.freeBits(LIGHT) | Survey.leavingTail(snakeA, LIGHT) | Survey.leavingTail(snakeB, LIGHT);
        int open = Long.bitCount(dark) + Long.bitCount(light);
        long a = toDark(bit(head(snakeA), LIGHT)) & dark;
        long b = toDark(bit(head(snakeB), LIGHT)) & dark;
        int reachedA = Long.bitCount(a);
        int reachedB = Long.bitCount(b);
        dark &= ~(a | b);
        a |= bit(head(snakeA), DARK);
        b |= bit(head(snakeB), DARK);
        do {
            a = toLight(a) & light;
            b = toLight(b) & light;
            light &= ~(a | b);
            reachedA += Long.bitCount(a);
            reachedB += Long.bitCount(b);
            a = toDark(a) & dark;
            b = toDark(b) & dark;
            dark &= ~(a | b);
            reachedA += Long.bitCount(a);
            reachedB += Long.bitCount(b);
        } while ((a | b) != 0);
        int ties = reachedA + reachedB - (open - Long.bitCount(dark) - Long.bitCount(light));
        int colourA = head(snakeA) >>> 6;
        int colourB = head(snakeB) >>> 6;
        counts[BitLanes.snake(laneA)] = reachedA - ties * (colourA | (colourB ^ 1));
        counts[BitLanes.snake(laneB)] = reachedB - ties * (colourB | (colourA ^ 1));
    }

    /** Up to four fronts in registers, for heads of one colour. Battlesnake's starts give that, and moves keep it. */
    private void quartet(int[] counts) {
        boolean onDark = headColours() == 1 << DARK;
        long ahead = Survey.passable(state, onDark ? LIGHT : DARK);
        long behind = Survey.passable(state, onDark ? DARK : LIGHT);
        long a = headBit(0);
        long b = headBit(1);
        long c = headBit(2);
        long d = headBit(3);
        // A byte for each snake, the first lowest.
        int sums = 0;
        for (; (a | b | c | d) != 0; onDark = !onDark) {
            a = (onDark ? toLight(a) : toDark(a)) & ahead;
            b = (onDark ? toLight(b) : toDark(b)) & ahead;
            c = (onDark ? toLight(c) : toDark(c)) & ahead;
            d = (onDark ? toLight(d) : toDark(d)) & ahead;
            long sole = ~((a & b) | (c & d) | ((a | b) & (c | d)));
            sums += Long.bitCount(a & sole)
                    + (Long.bitCount(b & sole) << Byte.SIZE)
                    + (Long.bitCount(c & sole) << (2 * Byte.SIZE))
                    + (Long.bitCount(d & sole) << (3 * Byte.SIZE));
            long unseen = ahead & ~(a | b | c | d);
            ahead = behind;
            behind = unseen;
        }
        for (int snake = 0; snake < state.count; snake++) {
            counts[snake] = sums >>> (Byte.SIZE * snake) & 0xFF;
        }
    }

    private long headBit(int snake) {
        return BitLanes.has(state.alive, BitLanes.of(snake)) ? 1L << head(state.snake(BitLanes.of(snake))) : 0;
    }

    /** A bit for each colour that a head is on. */
    private int headColours() {
        int colours = 0;
        for (int left = state.alive; left != 0; left = BitLanes.rest(left)) {
            colours |= 1 << (head(state.snake(BitLanes.first(left))) >>> 6);
        }
        return colours;
    }

    private void crowd(int[] counts) {
        long dark = Survey.passable(state, DARK);
        long light = Survey.passable(state, LIGHT);
        for (int left = state.alive; left != 0; left = BitLanes.rest(left)) {
            int lane = BitLanes.first(left);
            fronts[lane + DARK] = bit(head(state.snake(lane)), DARK);
            fronts[lane + LIGHT] = bit(head(state.snake(lane)), LIGHT);
        }
        long anyDark;
        long anyLight;
        do {
            anyDark = 0;
            anyLight = 0;
            long tiedDark = 0;
            long tiedLight = 0;
            for (int left = state.alive; left != 0; left = BitLanes.rest(left)) {
                int lane = BitLanes.first(left);
                long nextDark = toDark(fronts[lane + LIGHT]) & dark;
                long nextLight = toLight(fronts[lane + DARK]) & light;
                fronts[lane + DARK] = nextDark;
                fronts[lane + LIGHT] = nextLight;
                tiedDark |= anyDark & nextDark;
                tiedLight |= anyLight & nextLight;
                anyDark |= nextDark;
                anyLight |= nextLight;
            }
            for (int left = state.alive; left != 0; left = BitLanes.rest(left)) {
                int lane = BitLanes.first(left);
                counts[BitLanes.snake(lane)] += Long.bitCount(fronts[lane + DARK] & ~tiedDark)
                        + Long.bitCount(fronts[lane + LIGHT] & ~tiedLight);
            }
            dark &= ~anyDark;
            light &= ~anyLight;
        } while ((anyDark | anyLight) != 0);
    }

    private long toLight(long dark) {
        return (dark & darkWithRight) | (dark & darkWithLeft) >>> 1 | dark << halfRow | dark >>> (halfRow + 1);
    }

    private long toDark(long light) {
        return (light & lightWithLeft) | (light & lightWithRight) << 1 | light << (halfRow + 1) | light >>> halfRow;
    }

    /** A cell's bit in the word of a colour, or none if it has the other. */
    private static long bit(int cell, int colour) {
        return (long) (cell >>> 6 ^ colour ^ 1) << cell;
    }

    private static long column(Layout layout, int x, int colour) {
        long cells = 0;
        for (int y = 0; y < layout.rows; y++) {
            cells |= bit(layout.cell(x, y), colour);
        }
        return cells;
    }
}
