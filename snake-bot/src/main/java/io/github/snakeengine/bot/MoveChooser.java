package io.github.snakeengine.bot;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Growth;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The bot's choice among the three moves from one heading: greedy, with an optional flood fill. A set of moves is a
 * mask of {@link Direction#bit()}s.
 *
 * <p>The flood fill is the expensive step, and is skipped when all the safe moves lead into the same region. That is
 * certain when an open corner joins each safe side to the cell ahead:
 *
 * <pre>
 *   c A c      A ahead, S sides, c corners
 *   S @ S
 *     o
 * </pre>
 */
final class MoveChooser {
    private static final int NEIGHBORHOODS = 1 << 9;
    private static final MoveChooser[] BY_NECK = Arrays.stream(Direction.values())
            .map(neck -> new MoveChooser(neck.opposite()))
            .toArray(MoveChooser[]::new);

    /** Straight on, then the two sides. */
    private final Direction[] directions;

    private final int ahead;
    private final int firstSide;
    private final int secondSide;

    // Created once, so that choosing allocates nothing.
    private final Optional<Direction> goAhead;
    private final Optional<Direction> goFirstSide;
    private final Optional<Direction> goSecondSide;

    /** For each value of {@link Game#safeAround()}, whether its safe moves are certain to lead into one region. */
    private final boolean[] sharesRegion = new boolean[NEIGHBORHOODS];

    private MoveChooser(Direction heading) {
        Direction side = heading.dx() == 0 ? Direction.LEFT : Direction.UP;
        directions = new Direction[] {heading, side, side.opposite()};
        ahead = heading.bit();
        firstSide = side.bit();
        secondSide = side.opposite().bit();
        goAhead = Optional.of(heading);
        goFirstSide = Optional.of(side);
        goSecondSide = Optional.of(side.opposite());
        for (int around = 0; around < NEIGHBORHOODS; around++) {
            sharesRegion[around] = Integer.bitCount(around & (ahead | firstSide | secondSide)) <= 1
                    || (isJoined(around, heading, side) && isJoined(around, heading, side.opposite()));
        }
    }

    private static boolean isJoined(int around, Direction heading, Direction side) {
        int corner = 1 << (4 + heading.dx() + side.dx() + 3 * (heading.dy() + side.dy()));
        int bridge = heading.bit() | corner;
        return (around & side.bit()) == 0 || (around & bridge) == bridge;
    }

    /** The heading will not do: after a move that a mod blocked, it may not point away from the neck. */
    @SuppressWarnings("EnumOrdinal") // an EnumMap checks its key, which measurably slows a whole game
    static MoveChooser of(Game game) {
        return BY_NECK[game.neckDirection().ordinal()];
    }

    List<Direction> safeDirections(Game game) {
        return Arrays.stream(directions)
                .filter(direction -> !game.isFatal(direction))
                .toList();
    }

    Optional<Direction> choose(Game game, boolean checkArea) {
        int around = game.safeAround();
        int safe = around & (ahead | firstSide | secondSide);
        int best = checkArea && (!sharesRegion[around] || mealMayStopTail(game) || hasPortalOrExit(game))
                ? nearestWithLargestArea(game, safe)
                : game.nearestToFood(safe);
        if ((best & ahead) != 0 || best == 0) {
            return goAhead;
        }
        boolean first = best == (firstSide | secondSide) ? game.tieBreak(2) == 0 : best == firstSide;
        return first ? goFirstSide : goSecondSide;
    }

    /** A portal or an exit beside the head counts as safe, but does not connect to the corners. */
    // Not static, because TeaVM would check at each call that the class is initialized.
    private boolean hasPortalOrExit(Game game) {
        return game.exit().isPresent() || !game.rules().board().portals().isEmpty();
    }

    /** If so, the move that eats may reach fewer cells than the others, even in the same region. */
    private boolean mealMayStopTail(Game game) {
        if (game.rules().growth() == Growth.ON_MEAL) {
            for (Direction direction : directions) {
                if (game.distanceToFood(direction) == 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Flood-fills each move, nearest the food first, and stops once one reaches as many cells as the snake's length.
     */
    private int nearestWithLargestArea(Game game, int safe) {
        int enough = game.length();
        int largestArea = 0;
        int best = 0;
        for (int uncounted = safe; uncounted != 0 && largestArea < enough; ) {
            int nearest = game.nearestToFood(uncounted);
            uncounted ^= nearest;
            for (Direction direction : directions) {
                if ((nearest & direction.bit()) != 0 && !(best == ahead && largestArea == enough)) {
                    int area = game.reachable(direction, enough);
                    if (area > largestArea) {
                        largestArea = area;
                        best = direction.bit();
                    } else if (area == largestArea && (best & nearest) != 0) {
                        best |= direction.bit();
                    }
                }
            }
        }
        return best;
    }
}
