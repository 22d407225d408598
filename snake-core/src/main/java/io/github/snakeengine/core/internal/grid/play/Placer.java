package io.github.snakeengine.core.internal.grid.play;

import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import io.github.snakeengine.core.internal.grid.play.EventLog.Kind;
import org.jspecify.annotations.Nullable;

/** Puts food and bugs on the board. It narrows a copy of the free cells and picks by rank, a word at a time. */
final class Placer {
    private final GameState state;
    private final Position position;
    private final EventLog log;
    private @Nullable CellSet scratchCandidates;

    Placer(GameState state, EventLog log) {
        this.state = state;
        this.position = state.position;
        this.log = log;
    }

    void placeFirstFoods() {
        state.rules.firstFood().ifPresent(cell -> position.foods.add(position.grid.pack(cell)));
        while (needsFood()) {
            position.foods.add(pickFoodCell());
        }
    }

    void replaceFood() {
        if (needsFood()) {
            int cell = pickFoodCell();
            if (cell == state.bug.cell) {
                removeBug();
            }
            position.foods.add(cell);
            log.add(Kind.FOOD_PLACED, cell);
        }
    }

    void placeBug() {
        CellGrid grid = position.grid;
        CellSet candidates = freeOfFood();
        grid.removeNear(candidates, position.body.head(), (grid.cols + grid.rows) / 4);
        int count = candidates.size();
        if (count > 0) {
            if (state.bug.isPresent()) {
                removeBug();
            }
            state.bug.place(candidates.select(state.chance.pickBug(count)), state.ticks);
            log.add(Kind.BONUS_PLACED);
        }
    }

    void removeBug() {
        log.add(Kind.BONUS_GONE, state.bug.cell);
        state.bug.remove();
    }

    /** Not if enough food is left, or every free cell has some. */
    private boolean needsFood() {
        return position.foods.count() < Math.min(state.rules.foodCount(), position.freeCount());
    }

    /** Avoids the bug's cell while there is another. */
    private int pickFoodCell() {
        CellSet candidates = freeOfFood();
        int count = position.freeCount() - position.foods.count();
        if (state.bug.isPresent() && count > 1) {
            candidates.remove(state.bug.cell);
            count--;
        }
        return candidates.select(state.chance.pickFood(count));
    }

    private CellSet freeOfFood() {
        if (scratchCandidates == null) {
            scratchCandidates = new CellSet(position.grid);
        }
        position.freeCellsInto(scratchCandidates);
        for (int i = 0; i < position.foods.count(); i++) {
            scratchCandidates.remove(position.foods.get(i));
        }
        return scratchCandidates;
    }
}
