package io.github.snakeengine.bot.internal.match.appraisal;

/**
 * Shares out the {@link Squares} between two snakes whose heads are on one colour. Move by move, each claims the free
 * squares beside those that it has. It is a finer measure than the engine's territory, in three ways:
 *
 * <ul>
 *   <li>Bodies free their squares as the moves go by.
 *   <li>A square that both reach at once goes to the longer, who would win the head-on; to both, if neither is.
 *   <li>A snake can wait in its claim for a square to come free, but it uses up a square with each move. Once it has had
 *       too few of the colour that it needs, it is out of the race.
 * </ul>
 */
final class Race {
    /** Even, so that a race ends on the heads' colour. */
    static final int MOVES = 16;

    final Claim first = new Claim();
    final Claim second = new Claim();

    private final Squares squares;

    Race(Squares squares) {
        this.squares = squares;
    }

    /** The search spends a third of its time here, so both runners are kept in local variables. */
    void run(Footprints a, Footprints b, long foodOnHeadColour, long foodOnOther) {
        int colour = Squares.colour(a.x, a.y);
        long aYields = a.length < b.length ? -1 : 0;
        long bYields = b.length < a.length ? -1 : 0;
        long aFrom = a.head();
        long bFrom = b.head();
        // The claims on the colour that the last move reached, and on the colour that the next will.
        long aLast = 0;
        long bLast = 0;
        long aNext = 0;
        long bNext = 0;

        int aLasted = 0;
        int bLasted = 0;
        // A bit for each move after which the claim held food.
        int aFed = 0;
        int bFed = 0;
        for (int move = 1; move <= MOVES; move++) {
            long open = squares.ground[colour ^ 1] & ~(a.blocking(move) | b.blocking(move) | aNext | bNext);
            long aReach = squares.around(aFrom, colour) & open;
            long bReach = squares.around(bFrom, colour) & open;
            long aClaim = aNext | (aReach & ~(bReach & aYields));
            long bClaim = bNext | (bReach & ~(aReach & bYields));
            aFrom = aClaim & lasts(aFrom, aClaim, move);
            bFrom = bClaim & lasts(bFrom, bClaim, move);
            aLasted += any(aFrom);
            bLasted += any(bFrom);
            long food = (move & 1) == 0 ? foodOnHeadColour : foodOnOther;
            aFed |= any(aClaim & food) << move;
            bFed |= any(bClaim & food) << move;
            aNext = aLast;
            bNext = bLast;
            aLast = aClaim;
            bLast = bClaim;
            colour ^= 1;
        }
        first.set(aLast, aNext, aLasted, Integer.numberOfTrailingZeros(aFed | 1 << MOVES));
        second.set(bLast, bNext, bLasted, Integer.numberOfTrailingZeros(bFed | 1 << MOVES));
    }

    /** All ones if a snake was in the race and has squares enough for this move, or else 0. */
    private static long lasts(long from, long claim, int move) {
        return ((move - 1L - 2L * Long.bitCount(claim)) >> 63) & -any(from);
    }

    /** 1 unless the set is empty. These tests are too close to chance for a branch. */
    private static int any(long set) {
        return (int) ((set | -set) >>> 63);
    }

    /** What a snake got. */
    static final class Claim {
        long onHeadColour;
        long onOther;

        /** The moves for which it stayed in the race. */
        int moves;

        /** The moves to the first food that it claimed, or {@link #MOVES} if there was none. */
        int toFood;

        private void set(long onHeadColour, long onOther, int moves, int toFood) {
            this.onHeadColour = onHeadColour;
            this.onOther = onOther;
            this.moves = moves;
            this.toFood = toFood;
        }

        /** How many of these squares it got. */
        int count(long ofHeadColour, long ofOther) {
            return Long.bitCount(onHeadColour & ofHeadColour) + Long.bitCount(onOther & ofOther);
        }
    }
}
