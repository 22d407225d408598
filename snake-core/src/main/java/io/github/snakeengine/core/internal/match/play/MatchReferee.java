package io.github.snakeengine.core.internal.match.play;

import static io.github.snakeengine.core.internal.match.state.PackedSnake.FULL_HEALTH;
import static io.github.snakeengine.core.internal.match.state.PackedSnake.head;
import static io.github.snakeengine.core.internal.match.state.PackedSnake.health;
import static io.github.snakeengine.core.internal.match.state.PackedSnake.links;
import static io.github.snakeengine.core.internal.match.state.PackedSnake.stacked;
import static io.github.snakeengine.core.internal.match.state.PackedSnake.tail;

import io.github.snakeengine.core.internal.match.state.Fate;
import io.github.snakeengine.core.internal.match.state.Lanes;
import io.github.snakeengine.core.internal.match.state.Layout;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.internal.match.state.PackedSnake;
import io.github.snakeengine.core.match.Elimination.Reason;
import io.github.snakeengine.core.match.MatchRules;

/**
 * The stages of a tick, in the order of the manual.
 *
 * <p>The rules finish each stage for all snakes before the next begins. But up to the collisions, no snake's stages
 * depend on another's, so long as eaten food stays until all have fed. So each snake goes through those in one go.
 */
final class MatchReferee {
    private final MatchState state;
    private final Layout layout;
    private final Collisions collisions;
    private final Luck luck;
    private final int hunger;
    private final int hazardDamage;
    private final boolean constricts;
    private final boolean shrinks;

    /** The match is over with this many snakes left, or fewer. */
    private final int lastStanding;

    MatchReferee(MatchRules rules, MatchState state) {
        this.state = state;
        layout = state.layout;
        collisions = new Collisions(state);
        luck = new Luck(rules, state);
        hunger = rules.isArcade() ? 0 : 1;
        hazardDamage = rules.hazardDamage();
        constricts = rules.isConstrictor();
        shrinks = rules.shrinkEvery() > 0;
        lastStanding = rules.isSolo() || state.count == 1 ? 0 : 1;
    }

    boolean isOver() {
        return Integer.bitCount(state.alive) <= lastStanding;
    }

    /** Plays a tick of a match that is not over. */
    void tick() {
        int moves = Keys.take(state);
        state.setMovesAt(state.ticks++, state.alive, moves);
        int eaters = 0;
        for (int left = state.alive; left != 0; left = Lanes.rest(left)) {
            int lane = Lanes.first(left);
            long snake = hunger(move(lane, Lanes.get(moves, lane)));
            if (isOnFood(snake)) {
                snake = feed(lane, snake);
                eaters |= 1 << lane;
            } else {
                snake = hazards(snake);
            }
            state.setSnake(lane, snake);
            if (hasFallen(snake)) {
                state.eliminate(lane, Fate.of(whyFallen(snake), Fate.NOBODY, state.ticks));
            }
        }
        removeEatenFood(eaters);
        collisions.judge();
        if (constricts) {
            constrict();
        }
        if (!state.chanceStopped) {
            luck.spawnFood();
            luck.shrinkBoard();
        }
        if (shrinks) {
            state.hazards().paintMargins();
        }
    }

    /** Whether a snake whose head came to a cell would be eliminated there, before any collision is judged. */
    boolean wouldFall(long snake, int cell) {
        long moved = hunger(PackedSnake.withHead(snake, cell));
        return !isOnFood(moved) && hasFallen(hazards(moved));
    }

    /** Frees the cell that the tail leaves. The head takes its own when the collisions are judged. */
    private long move(int lane, int directionCode) {
        long snake = state.snake(lane);
        snake = PackedSnake.withHead(snake, layout.step(head(snake), directionCode));
        if (stacked(snake) > 0) {
            return PackedSnake.unstacked(snake);
        }
        state.release(lane, tail(snake));
        int tailCode = state.moveAt(lane, state.ticks - 1 - links(snake));
        return PackedSnake.withTail(snake, layout.step(tail(snake), tailCode));
    }

    private long hunger(long snake) {
        return PackedSnake.weakened(snake, hunger);
    }

    private long hazards(long snake) {
        int layers = layersUnder(snake);
        return layers == 0
                ? snake
                : PackedSnake.withHealth(
                        snake, Math.max(0, Math.min(FULL_HEALTH, health(snake) - layers * hazardDamage)));
    }

    private long feed(int lane, long snake) {
        if (links(snake) == 0) {
            // A snake of one segment grows under its own head, and so runs into itself.
            state.take(lane, tail(snake));
        }
        return PackedSnake.withHealth(PackedSnake.grown(snake), FULL_HEALTH);
    }

    private void removeEatenFood(int eaters) {
        for (int left = eaters; left != 0; left = Lanes.rest(left)) {
            state.removeFood(head(state.snake(Lanes.first(left))));
        }
    }

    private boolean hasFallen(long snake) {
        return health(snake) == 0 || !isOnBoard(snake);
    }

    private Reason whyFallen(long snake) {
        if (health(snake) > 0) {
            return Reason.WALL;
        }
        return layersUnder(snake) > 0 ? Reason.HAZARD : Reason.STARVED;
    }

    /** Battlesnake feeds eliminated snakes too. */
    private void constrict() {
        state.removeAllFood();
        for (int lane = 0; lane < Lanes.of(state.count); lane += 2) {
            long snake = PackedSnake.withHealth(state.snake(lane), FULL_HEALTH);
            state.setSnake(lane, stacked(snake) == 0 ? PackedSnake.grown(snake) : snake);
        }
    }

    private boolean isOnBoard(long snake) {
        return head(snake) < layout.area;
    }

    private boolean isOnFood(long snake) {
        return isOnBoard(snake) && state.hasFood(head(snake));
    }

    private int layersUnder(long snake) {
        return state.mayHaveHazards() && isOnBoard(snake) ? state.hazardLayers(head(snake)) : 0;
    }
}
