package io.github.snakeengine.core;

import java.util.Optional;

/**
 * Something that happened in a game. Events are enough to keep a picture of the board up to date, and to play a sound
 * for each. The interface is not sealed, so that a new kind breaks no one: ignore the kinds that you do not know.
 */
public interface GameEvent {
    /** {@return the number of ticks played when it happened, that tick included} */
    long tick();

    /**
     * The snake moved. Clear the vacated cell before drawing the head, which may have taken it.
     *
     * @param tick when
     * @param head the head's new cell
     * @param vacated the cell that the tail left; empty when the snake grew
     */
    record Moved(long tick, Cell head, Optional<Cell> vacated) implements GameEvent {}

    /**
     * The snake ate a food.
     *
     * @param tick when
     * @param cell where
     * @param points what it gave
     */
    record Ate(long tick, Cell cell, int points) implements GameEvent {}

    /**
     * A food was placed, by the rules or by the host.
     *
     * @param tick when
     * @param cell where
     */
    record FoodPlaced(long tick, Cell cell) implements GameEvent {}

    /**
     * The snake's speed changed, by the pace or by an {@link Effect}.
     *
     * @param tick when
     * @param speed the new speed, in cells a second
     */
    record SpeedChanged(long tick, double speed) implements GameEvent {}

    /**
     * A bonus bug came.
     *
     * @param tick when
     * @param bonus the bug, at its full life
     */
    record BonusPlaced(long tick, Bonus bonus) implements GameEvent {}

    /**
     * The snake ate the bonus bug.
     *
     * @param tick when
     * @param cell where
     * @param points what it gave
     */
    record BonusEaten(long tick, Cell cell, int points) implements GameEvent {}

    /**
     * The bonus bug went uneaten: its life ran out, a new bug replaced it, or a food needed its cell.
     *
     * @param tick when
     * @param cell where it sat
     */
    record BonusGone(long tick, Cell cell) implements GameEvent {}

    /**
     * An item was placed, by the rules or by the host.
     *
     * @param tick when
     * @param item the item, at its full life
     */
    record ItemPlaced(long tick, PlacedItem item) implements GameEvent {}

    /**
     * The snake took an item. {@link GrowthAdded}, {@link Shrank} and {@link SpeedChanged} follow, as they apply.
     *
     * @param tick when
     * @param cell where
     * @param kind what
     * @param points the change in the score, which stops at 0
     */
    record ItemTaken(long tick, Cell cell, Item kind, int points) implements GameEvent {}

    /**
     * An item went untaken: its life ran out, a food needed its cell, or the host took it away.
     *
     * @param tick when
     * @param cell where it lay
     * @param kind what
     */
    record ItemGone(long tick, Cell cell, Item kind) implements GameEvent {}

    /**
     * An item's {@link Effect} wore off.
     *
     * @param tick when
     * @param kind whose
     */
    record EffectEnded(long tick, Item kind) implements GameEvent {}

    /**
     * The {@link Moved} just before went through a portal.
     *
     * @param tick when
     * @param from the portal that the head stepped onto
     * @param to the portal that it came out of
     */
    record PortalCrossed(long tick, Cell from, Cell to) implements GameEvent {}

    /**
     * The goal was met, and the exit is no longer a wall.
     *
     * @param tick when
     * @param cell where it is
     */
    record ExitOpened(long tick, Cell cell) implements GameEvent {}

    /**
     * The game ended. No event follows but {@link Rewritten}.
     *
     * @param tick when
     * @param result how, with any bonus for a full board in its score
     */
    record Finished(long tick, Result result) implements GameEvent {}

    /**
     * The game was reset or copied into: draw it all again.
     *
     * @param tick the ticks played in the new position
     */
    record Rewritten(long tick) implements GameEvent {}

    /**
     * An item or the host made the snake grow over its next moves.
     *
     * @param tick when
     * @param cells by how much
     */
    record GrowthAdded(long tick, int cells) implements GameEvent {}

    /**
     * An item or the host took one cell off the tail.
     *
     * @param tick when
     * @param vacated the cell that the tail left
     */
    record Shrank(long tick, Cell vacated) implements GameEvent {}

    /**
     * The host changed the score.
     *
     * @param tick when
     * @param points by how much
     */
    record ScoreAdded(long tick, long points) implements GameEvent {}

    /**
     * The host took a food away.
     *
     * @param tick when
     * @param cell where it lay
     */
    record FoodRemoved(long tick, Cell cell) implements GameEvent {}

    /**
     * The host raised a wall.
     *
     * @param tick when
     * @param cell where
     */
    record WallRaised(long tick, Cell cell) implements GameEvent {}

    /**
     * The host took a wall away.
     *
     * @param tick when
     * @param cell where it stood
     */
    record WallRemoved(long tick, Cell cell) implements GameEvent {}
}
