package io.github.snakeengine.bot.internal.match.appraisal;

import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;

/**
 * Appraises a constrictor duel on a small board, which is won by the snake that can fill more squares. A bare count of
 * territory flatters one that has many dead ends, since a snake can enter only one of them. So this counts the squares
 * that a path of alternate colours could use, and the links between them, of which a compact room has the most.
 */
final class FillAppraisal implements Appraisal {
    private static final int SQUARE = 4;
    private static final int LINK = 2;

    /**
     * The snakes are nearly always as long as each other. One that gave way to every head-on would lose the middle of
     * the board, and with it the game, so a draw counts as being only a little behind.
     */
    private static final int DRAW = -10;

    private final Squares squares;
    private final Footprints own;
    private final Footprints rival;

    FillAppraisal(MatchRules rules) {
        squares = new Squares(rules.board());
        own = new Footprints(squares);
        rival = new Footprints(squares);
    }

    @Override
    public int draw() {
        return DRAW;
    }

    @Override
    public void begin(Match root, int snake) {
        own.begin(root, snake);
        rival.begin(root, Footprints.rivalOf(root, snake));
    }

    @Override
    public void follow(Match match, int ticks) {
        own.follow(match, ticks);
        rival.follow(match, ticks);
    }

    @Override
    public int of(Match match, int ticks) {
        int same = Squares.colour(own.x, own.y);
        int next = same ^ 1;
        long openSame = squares.ground[same] & ~(own.passed(0) | rival.passed(0));
        long openNext = squares.ground[next] & ~(own.passed(1) | rival.passed(1));
        long ownFront = own.head();
        long rivalFront = rival.head();
        long ownSame = 0;
        long ownNext = 0;
        long rivalSame = 0;
        long rivalNext = 0;
        while ((ownFront | rivalFront) != 0) {
            ownFront = squares.around(ownFront, same) & openNext;
            rivalFront = squares.around(rivalFront, same) & openNext;
            openNext &= ~(ownFront | rivalFront);
            ownNext |= ownFront & ~rivalFront;
            rivalNext |= rivalFront & ~ownFront;
            ownFront = squares.around(ownFront, next) & openSame;
            rivalFront = squares.around(rivalFront, next) & openSame;
            openSame &= ~(ownFront | rivalFront);
            ownSame |= ownFront & ~rivalFront;
            rivalSame |= rivalFront & ~ownFront;
        }
        return worth(ownSame, ownNext, same) - worth(rivalSame, rivalNext, same);
    }

    private int worth(long onHeadColour, long onOther, int colour) {
        int path = Math.min(2 * Long.bitCount(onOther), 2 * Long.bitCount(onHeadColour) + 1);
        return SQUARE * path
                + LINK * (colour == 0 ? squares.links(onHeadColour, onOther) : squares.links(onOther, onHeadColour));
    }
}
