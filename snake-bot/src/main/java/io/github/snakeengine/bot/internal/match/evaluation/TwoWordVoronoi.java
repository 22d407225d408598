package io.github.snakeengine.bot.internal.match.evaluation;

import static io.github.snakeengine.bot.internal.match.evaluation.BitboardLayout.word;

import io.github.snakeengine.bot.internal.match.evaluation.BitboardLayout.Jump;
import io.github.snakeengine.core.match.Match;
import java.util.Arrays;
import java.util.stream.Stream;

/** The {@link TimedVoronoi} of a board with at most 128 cells, whose bitboards fit in pairs of registers. */
final class TwoWordVoronoi implements TimedVoronoi {
    /** For each rotation: itself, and the masks from low to low, high to low, low to high and high to high. */
    private static final int JUMP_SIZE = 5;

    private final BitboardLayout layout;
    private final boolean tailsMove;
    private final long[] jumps;

    // A snake's parts in {@link #snakes}.
    private static final int HEADS_LOW = 0;
    private static final int HEADS_HIGH = 1;
    private static final int REGION_LOW = 2;
    private static final int REGION_HIGH = 3;
    private static final int MOVES_TO_FOOD = 4;
    /** All ones if it is as long as the snake before it. */
    private static final int TIED = 5;

    private static final int SNAKE_SIZE = 6;

    /** Pairs of a low and a high word. */
    private final long[] releasedByMove = new long[2 * (MAX_MOVES + 1)];
    /** The search spends a quarter of its time on these, so they are in one array. */
    private final long[] snakes = new long[SNAKE_SIZE * Match.MAX_SNAKES];

    TwoWordVoronoi(BitboardLayout layout, boolean tailsMove) {
        this.layout = layout;
        this.tailsMove = tailsMove;
        int[] rotations = Stream.of(layout.jumps)
                .mapToInt(Jump::rotation)
                .distinct()
                .sorted()
                .toArray();
        jumps = new long[JUMP_SIZE * rotations.length];
        for (Jump jump : layout.jumps) {
            int at = JUMP_SIZE * Arrays.binarySearch(rotations, jump.rotation());
            jumps[at] = jump.rotation();
            jumps[at + 1 + jump.fromWord() + 2 * jump.toWord()] = jump.mask();
        }
    }

    static boolean supports(BitboardLayout layout) {
        return layout.words == 2 && layout.cols < Long.SIZE;
    }

    @Override
    public void compute(Position position) {
        prepare(position);
        long[] state = snakes;
        int cols = layout.cols;
        long leftLow = layout.withLeft[0];
        long leftHigh = layout.withLeft[1];
        long rightLow = layout.withRight[0];
        long rightHigh = layout.withRight[1];
        long foodLow = position.food[0];
        long foodHigh = position.food[1];
        long freeLow = position.free[0] | releasedByMove[2];
        long freeHigh = position.free[1] | releasedByMove[3];
        // What the snakes of the current length have taken in this move. They share it.
        long takenLow = 0;
        long takenHigh = 0;
        long gained = 0;
        // One loop over moves and snakes, since the compiler's preamble for an inner loop would cost more than its
        // body.
        for (int move = 1, i = 0; ; ) {
            int at = SNAKE_SIZE * i;
            long low = state[at + HEADS_LOW];
            long high = state[at + HEADS_HIGH];
            long nextLow = (low << 1 & leftLow)
                    | ((low >>> 1 | high << -1) & rightLow)
                    | low << cols
                    | low >>> cols
                    | high << -cols;
            long nextHigh = ((high << 1 | low >>> -1) & leftHigh)
                    | (high >>> 1 & rightHigh)
                    | high << cols
                    | high >>> cols
                    | low >>> -cols;
            if (jumps.length > 0) {
                nextLow |= jump(low, high, 1);
                nextHigh |= jump(low, high, 3);
            }
            takenLow &= state[at + TIED];
            takenHigh &= state[at + TIED];
            long newLow = nextLow & (freeLow | takenLow);
            long newHigh = nextHigh & (freeHigh | takenHigh);
            takenLow |= newLow;
            takenHigh |= newHigh;
            gained |= newLow | newHigh;
            freeLow &= ~newLow;
            freeHigh &= ~newHigh;
            nextLow &= state[at + REGION_LOW] |= newLow;
            nextHigh &= state[at + REGION_HIGH] |= newHigh;
            state[at + MOVES_TO_FOOD] |= TimedVoronoi.any((newLow & foodLow) | (newHigh & foodHigh)) << move;
            int choices = Long.bitCount(nextLow) + Long.bitCount(nextHigh);
            int hasRoom = TimedVoronoi.hasRoom(choices, move);
            position.snakes[i].region.choices[move] = choices & hasRoom;
            state[at + HEADS_LOW] = nextLow & hasRoom;
            state[at + HEADS_HIGH] = nextHigh & hasRoom;
            if (++i == position.living) {
                if (move >= MOVES && (tailsMove || gained == 0 || move == MAX_MOVES)) {
                    break;
                }
                i = 0;
                move++;
                gained = 0;
                freeLow |= releasedByMove[2 * move];
                freeHigh |= releasedByMove[2 * move + 1];
            }
        }
        for (int i = 0; i < position.living; i++) {
            Region region = position.snakes[i].region;
            region.cells[0] = state[SNAKE_SIZE * i + REGION_LOW];
            region.cells[1] = state[SNAKE_SIZE * i + REGION_HIGH];
            region.movesToFood = state[SNAKE_SIZE * i + MOVES_TO_FOOD];
        }
    }

    private long jump(long low, long high, int masks) {
        long reached = 0;
        for (int at = 0; at < jumps.length; at += JUMP_SIZE) {
            int rotation = (int) jumps[at];
            reached |= (Long.rotateLeft(low, rotation) & jumps[at + masks])
                    | (Long.rotateLeft(high, rotation) & jumps[at + masks + 1]);
        }
        return reached;
    }

    private void prepare(Position position) {
        Arrays.fill(releasedByMove, 0, 2 * (MOVES + 1), 0);
        for (int i = 0; i < position.living; i++) {
            SnakeTrack snake = position.snakes[i];
            int at = SNAKE_SIZE * i;
            snakes[at + HEADS_LOW + word(snake.head)] = 1L << snake.head;
            snakes[at + HEADS_HIGH - word(snake.head)] = 0;
            snakes[at + REGION_LOW] = 0;
            snakes[at + REGION_HIGH] = 0;
            snakes[at + MOVES_TO_FOOD] = 0;
            snakes[at + TIED] = i > 0 && position.snakes[i - 1].length == snake.length ? -1 : 0;
            for (int move = snake.firstRelease(); tailsMove && move <= Math.min(MOVES, snake.length); move++) {
                int cell = snake.released(move);
                releasedByMove[2 * move + word(cell)] |= 1L << cell & position.terrain.open[word(cell)];
            }
        }
    }
}
