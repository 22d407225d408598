package io.github.snakeengine.bot.internal.match.evaluation;

import io.github.snakeengine.core.match.Match;
import java.util.Arrays;

/**
 * The {@link TimedVoronoi} of a small board of odd width, with no wrapping or portals. Each colour of a checkerboard fits
 * in one word, and every move changes colour. So if all the heads are on one colour, as after any start, a snake's move
 * takes a few shifts of one word.
 *
 * <pre>
 *   0  0'  1      The lowest bit of a cell's number is its colour,
 *   1' 2   2'     and the rest is its position in the word.
 * </pre>
 */
final class CheckerboardVoronoi implements TimedVoronoi {
    /** One bit of each word is kept spare, for a move to shift through. */
    private static final int MAX_CELLS = 2 * (Long.SIZE - 1);

    private final BitboardLayout layout;
    private final boolean tailsMove;
    private final TimedVoronoi forMixedColors;

    // By colour.
    private final long[] withLeft;
    private final long[] withRight;

    /** By move, the cells of its colour that have become free since the last such move. */
    private final long[] released = new long[MAX_MOVES + 3];

    // By snake.
    private final long[] heads = new long[Match.MAX_SNAKES];
    /** Its region on the colour of the odd moves, and of the even ones. */
    private final long[][] regions = new long[2][Match.MAX_SNAKES];
    /** All ones if it is as long as the snake before it. */
    private final long[] tied = new long[Match.MAX_SNAKES];

    CheckerboardVoronoi(BitboardLayout layout, boolean tailsMove, TimedVoronoi forMixedColors) {
        this.layout = layout;
        this.tailsMove = tailsMove;
        this.forMixedColors = forMixedColors;
        withLeft = new long[] {ofColor(layout.withLeft, 0), ofColor(layout.withLeft, 1)};
        withRight = new long[] {ofColor(layout.withRight, 0), ofColor(layout.withRight, 1)};
    }

    static boolean supports(BitboardLayout layout) {
        return layout.cells <= MAX_CELLS && layout.cols % 2 == 1 && layout.jumps.length == 0;
    }

    @Override
    public void compute(Position position) {
        int color = position.snakes[0].head & 1;
        for (int i = 1; i < position.living; i++) {
            if ((position.snakes[i].head & 1) != color) {
                forMixedColors.compute(position);
                return;
            }
        }
        prepare(position, color);
        if (position.living == 2) {
            partitionTwo(position, color);
        } else {
            partition(position, color);
        }
        for (int i = 0; i < position.living; i++) {
            long dark = regions[color ^ 1][i];
            long light = regions[color][i];
            position.snakes[i].region.cells[0] = spread(dark) | spread(light) << 1;
            position.snakes[i].region.cells[1] = spread(dark >>> Integer.SIZE) | spread(light >>> Integer.SIZE) << 1;
        }
    }

    private void prepare(Position position, int color) {
        Arrays.fill(released, 0, MOVES + 3, 0);
        for (int i = 0; i < position.living; i++) {
            SnakeTrack snake = position.snakes[i];
            heads[i] = 1L << (snake.head >> 1);
            regions[0][i] = 0;
            regions[1][i] = 0;
            tied[i] = i > 0 && position.snakes[i - 1].length == snake.length ? -1 : 0;
            snake.region.movesToFood = 0;
            for (int move = snake.firstRelease(); tailsMove && move <= Math.min(MOVES, snake.length); move++) {
                int cell = snake.released(move);
                released[move + ((move ^ cell ^ color) & 1)] |=
                        (long) BitboardLayout.bit(position.terrain.open, cell) << (cell >> 1);
            }
        }
        released[1] |= ofColor(position.free, color ^ 1);
        released[2] |= ofColor(position.free, color);
    }

    private void partition(Position position, int headColor) {
        long free = 0;
        long freeAfter = 0;
        long food = ofColor(position.food, headColor ^ 1);
        long foodAfter = ofColor(position.food, headColor);
        long gained = 0;
        for (int move = 1; move <= MOVES || (gained != 0 && !tailsMove && move <= MAX_MOVES); move++) {
            int from = (headColor + move + 1) & 1;
            long[] owned = regions[~move & 1];
            free |= released[move];
            gained = free;
            // What the snakes of the current length have taken in this move. They share it.
            long taken = 0;
            for (int i = 0; i < position.living; i++) {
                taken &= tied[i];
                long next = neighbors(heads[i], from) & (owned[i] | free | taken);
                taken |= next & free;
                free &= ~next;
                owned[i] |= next;
                heads[i] = record(position.snakes[i].region, next, food, move);
            }
            gained ^= free;
            long left = free;
            free = freeAfter;
            freeAfter = left;
            left = food;
            food = foodAfter;
            foodAfter = left;
        }
    }

    /** The same for a duel, with both snakes in local variables. */
    private void partitionTwo(Position position, int headColor) {
        Region first = position.snakes[0].region;
        Region second = position.snakes[1].region;
        long a = heads[0];
        long b = heads[1];
        long yields = ~tied[1];
        long foodOdd = ofColor(position.food, headColor ^ 1);
        long foodEven = ofColor(position.food, headColor);
        long freeOdd = 0;
        long freeEven = 0;
        long aOdd = 0;
        long bOdd = 0;
        long aEven = 0;
        long bEven = 0;
        boolean growing = false;
        for (int move = 1; move < MOVES || (growing && move < MAX_MOVES); move += 2) {
            freeOdd |= released[move];
            a = neighbors(a, headColor) & (aOdd | freeOdd);
            b = neighbors(b, headColor) & (bOdd | (freeOdd & ~(a & yields)));
            freeOdd &= ~(a | b);
            aOdd |= a;
            bOdd |= b;
            a = record(first, a, foodOdd, move);
            b = record(second, b, foodOdd, move);
            freeEven |= released[move + 1];
            a = neighbors(a, headColor ^ 1) & (aEven | freeEven);
            b = neighbors(b, headColor ^ 1) & (bEven | (freeEven & ~(a & yields)));
            growing = !tailsMove && (freeEven & (a | b)) != 0;
            freeEven &= ~(a | b);
            aEven |= a;
            bEven |= b;
            a = record(first, a, foodEven, move + 1);
            b = record(second, b, foodEven, move + 1);
        }
        regions[0][0] = aOdd;
        regions[0][1] = bOdd;
        regions[1][0] = aEven;
        regions[1][1] = bEven;
    }

    /** Notes the cells that a head could be on after a move, and returns them, or none if it has run out of room. */
    private static long record(Region region, long cells, long food, int move) {
        region.movesToFood |= TimedVoronoi.any(cells & food) << move;
        int choices = Long.bitCount(cells);
        int hasRoom = TimedVoronoi.hasRoom(choices, move);
        region.choices[move] = choices & hasRoom;
        return cells & hasRoom;
    }

    /** The neighbours of cells that have this colour. Some may be below the board. */
    private long neighbors(long cells, int color) {
        int halfRow = layout.cols >> 1;
        long sideways = (cells & withLeft[color]) | (cells & withRight[color]) << 1;
        return (sideways | cells << (halfRow + 1) | cells >>> halfRow) >>> (color ^ 1);
    }

    private static long ofColor(long[] cells, int color) {
        return compress(cells[0] >>> color) | compress(cells[1] >>> color) << Integer.SIZE;
    }

    /** Gathers the even bits of a word in its low half. */
    private static long compress(long word) {
        long bits = word & 0x5555555555555555L;
        bits = (bits | bits >>> 1) & 0x3333333333333333L;
        bits = (bits | bits >>> 2) & 0x0F0F0F0F0F0F0F0FL;
        bits = (bits | bits >>> 4) & 0x00FF00FF00FF00FFL;
        bits = (bits | bits >>> 8) & 0x0000FFFF0000FFFFL;
        return (bits | bits >>> 16) & 0xFFFFFFFFL;
    }

    /** The inverse of {@link #compress}. */
    private static long spread(long word) {
        long bits = word & 0xFFFFFFFFL;
        bits = (bits | bits << 16) & 0x0000FFFF0000FFFFL;
        bits = (bits | bits << 8) & 0x00FF00FF00FF00FFL;
        bits = (bits | bits << 4) & 0x0F0F0F0F0F0F0F0FL;
        bits = (bits | bits << 2) & 0x3333333333333333L;
        return (bits | bits << 1) & 0x5555555555555555L;
    }
}
