package io.github.snakeengine.bot.internal.match.evaluation;

import static io.github.snakeengine.bot.internal.match.evaluation.BitboardLayout.word;

import io.github.snakeengine.bot.internal.match.evaluation.BitboardLayout.Jump;
import io.github.snakeengine.core.match.Match;
import java.util.Arrays;

/** The {@link TimedVoronoi} of any board. Without wrapping or portals, it visits only the rows that a head can reach. */
final class MultiWordVoronoi implements TimedVoronoi {
    private final BitboardLayout layout;
    private final boolean tailsMove;
    /** The empty words before and after a set of heads, so that a shift by a row needs no test for the ends. */
    private final int margin;

    /** For each living snake, the cells that its head could be on. */
    private final long[][] heads;

    private final long[] spare;

    private final long[] free;
    /** What is free for snakes of the current length. Those of equal length share cells. */
    private final long[] shared;

    private final long[] jumpedTo;

    MultiWordVoronoi(BitboardLayout layout, boolean tailsMove) {
        this.layout = layout;
        this.tailsMove = tailsMove;
        margin = word(layout.cols) + 1;
        heads = new long[Match.MAX_SNAKES][layout.words + 2 * margin];
        spare = new long[layout.words + 2 * margin];
        free = layout.newSet();
        shared = layout.newSet();
        jumpedTo = layout.newSet();
    }

    @Override
    public void compute(Position position) {
        prepare(position);
        boolean growing = false;
        for (int move = 1; move <= MOVES || (growing && move <= MAX_MOVES); move++) {
            release(position, move);
            growing = false;
            for (int i = 0; i < position.living; i++) {
                int length = position.snakes[i].length;
                boolean tiedWithLast = i > 0 && position.snakes[i - 1].length == length;
                if (!tiedWithLast && i + 1 < position.living && position.snakes[i + 1].length == length) {
                    System.arraycopy(free, 0, shared, 0, free.length);
                }
                growing |= expand(position, i, move, tiedWithLast ? shared : free) && !tailsMove;
            }
        }
    }

    private void prepare(Position position) {
        System.arraycopy(position.free, 0, free, 0, free.length);
        for (int i = 0; i < position.living; i++) {
            SnakeTrack snake = position.snakes[i];
            Arrays.fill(heads[i], 0);
            heads[i][margin + word(snake.head)] = 1L << snake.head;
            Arrays.fill(snake.region.cells, 0);
            snake.region.movesToFood = 0;
        }
    }

    private void release(Position position, int move) {
        for (int i = 0; i < position.living && tailsMove; i++) {
            SnakeTrack snake = position.snakes[i];
            if (move >= snake.firstRelease() && move <= snake.length) {
                int cell = snake.released(move);
                free[word(cell)] |= 1L << cell & position.terrain.open[word(cell)];
            }
        }
    }

    /** Makes one move of a snake, and returns whether its region grew. */
    private boolean expand(Position position, int index, int move, long[] offered) {
        SnakeTrack snake = position.snakes[index];
        Region region = snake.region;
        if (move > 1 && region.choices[move - 1] == 0) {
            region.choices[move] = 0;
            return false;
        }
        long[] from = heads[index];
        for (Jump jump : layout.jumps) {
            jumpedTo[jump.toWord()] |= Long.rotateLeft(from[margin + jump.fromWord()], jump.rotation()) & jump.mask();
        }
        int reach = layout.jumps.length > 0 ? layout.cells : move * layout.cols;
        int first = word(Math.max(0, snake.head - reach));
        int last = word(Math.min(layout.cells - 1, snake.head + reach));
        int cols = layout.cols;
        int row = margin - 1;
        int choices = 0;
        long gained = 0;
        long food = 0;
        for (int word = first; word <= last; word++) {
            int at = margin + word;
            long next = ((from[at] << 1 | from[at - 1] >>> -1) & layout.withLeft[word])
                    | ((from[at] >>> 1 | from[at + 1] << -1) & layout.withRight[word])
                    | (from[at - row] << cols | from[at - row - 1] >>> 1 >>> ~cols)
                    | (from[at + row] >>> cols | from[at + row + 1] << 1 << ~cols)
                    | jumpedTo[word];
            jumpedTo[word] = 0;
            next &= region.cells[word] | offered[word];
            spare[at] = next;
            gained |= next & free[word];
            region.cells[word] |= next;
            free[word] &= ~next;
            food |= next & position.food[word];
            choices += Long.bitCount(next);
        }
        System.arraycopy(spare, margin + first, from, margin + first, last + 1 - first);
        region.movesToFood |= TimedVoronoi.any(food) << move;
        region.choices[move] = choices & TimedVoronoi.hasRoom(choices, move);
        return gained != 0;
    }
}
