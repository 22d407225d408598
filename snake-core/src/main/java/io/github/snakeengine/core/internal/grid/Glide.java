package io.github.snakeengine.core.internal.grid;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.SmoothBody;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.grid.play.Chain;
import io.github.snakeengine.core.internal.grid.play.GridGame;
import java.util.function.DoubleSupplier;

/**
 * The one {@link SmoothBody}. The snake's cells are a track, and the line is a window on it that lags by the part of
 * the last move still to be shown.
 *
 * <pre>
 *   track     3 - - - 2 - - - 1 - - - 0      0 is the head's cell, and 3 the one that the tail left
 *   line          ================&gt;          lag = 1 - progress
 * </pre>
 *
 * A place on the track is a cell and a fraction of the step that led into it. The game knows every such step but the
 * tail's, so that is all there is to remember of the position before.
 */
public final class Glide implements SmoothBody {
    private static final long NEVER = -1;

    private final GridGame game;
    private final CellGrid grid;
    private final Chain body;
    private final DoubleSupplier progress;

    // The game just before the ticker's last move.
    private long rewritesBefore = NEVER;
    private long movesBefore;
    private int lengthBefore;
    private Direction tailStep = Direction.RIGHT;

    /** The cells, head first. Shrinking leaves them right. */
    private int[] track = {};

    private long trackRewrites = NEVER;
    private long trackMoves;

    public Glide(GridGame game, DoubleSupplier progress) {
        this.game = game;
        this.grid = game.state.position.grid;
        this.body = game.state.position.body;
        this.progress = progress;
    }

    /** Takes note of the position just before a tick in which the snake is to move. */
    public void moveBegins() {
        rewritesBefore = game.rewrites();
        movesBefore = game.moves();
        lengthBefore = body.length();
        tailStep = body.link(0);
    }

    @Override
    public double span() {
        return body.length() - 1 - (tailSlides() ? 0 : lag());
    }

    @Override
    public double x(double behindHead) {
        double place = place(behindHead);
        int index = index(place);
        return wrap(grid.x(cell(index)) - stepInto(index).dx() * (place - index), grid.cols);
    }

    @Override
    public double y(double behindHead) {
        double place = place(behindHead);
        int index = index(place);
        return wrap(grid.y(cell(index)) - stepInto(index).dy() * (place - index), grid.rows);
    }

    @Override
    public Direction direction(double behindHead) {
        double place = place(behindHead);
        return place == 0 ? game.heading() : stepInto(index(place));
    }

    private double place(double behindHead) {
        if (Double.isNaN(behindHead) || behindHead < 0) {
            throw new IllegalArgumentException("behindHead is " + behindHead + ", but must be 0 or more");
        }
        double lag = lag();
        return Math.min(behindHead + lag, body.length() - 1 + (tailSlides() ? lag : 0));
    }

    private int index(double place) {
        return Math.min((int) place, body.length() - 1);
    }

    private double lag() {
        return headSlides() ? 1 - progress.getAsDouble() : 0;
    }

    private boolean headSlides() {
        return game.rewrites() == rewritesBefore && game.moves() == movesBefore + 1;
    }

    private boolean tailSlides() {
        return headSlides() && body.length() == lengthBefore;
    }

    private Direction stepInto(int index) {
        if (index < body.length() - 1) {
            return body.link(body.length() - 2 - index);
        }
        return tailSlides() ? tailStep : body.link(0);
    }

    private int cell(int index) {
        if (game.rewrites() != trackRewrites || game.moves() != trackMoves) {
            layTrack();
        }
        return track[index];
    }

    private void layTrack() {
        int last = body.length() - 1;
        if (track.length <= last) {
            track = new int[2 * body.length()];
        }
        track[last] = body.tail();
        for (int i = last - 1; i >= 0; i--) {
            track[i] = grid.step(track[i + 1], stepInto(i));
        }
        trackRewrites = game.rewrites();
        trackMoves = game.moves();
    }

    private static double wrap(double coordinate, int side) {
        double lifted = coordinate < 0 ? coordinate + side : coordinate;
        return lifted < side ? lifted : 0;
    }
}
