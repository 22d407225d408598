package io.github.snakeengine.core.internal.match.play;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.internal.match.state.Placement;
import io.github.snakeengine.core.internal.match.watch.Input;
import io.github.snakeengine.core.match.MatchEditor;

/** The one {@link MatchEditor}. */
public final class LiveMatchEditor implements MatchEditor {
    private final LiveMatch match;
    private final MatchState state;

    LiveMatchEditor(LiveMatch match) {
        this.match = match;
        this.state = match.state;
    }

    @Override
    public void placeFood(Cell cell) {
        Placement.food(state, requireNonNull(cell, "cell"));
        match.edited(Input.PLACE_FOOD, cell);
    }

    @Override
    public void removeFood(Cell cell) {
        if (!state.hasFood(state.layout.checked(cell))) {
            throw new IllegalArgumentException("there is no food on " + cell);
        }
        state.removeFood(state.layout.checked(cell));
        match.edited(Input.REMOVE_FOOD, cell);
    }

    @Override
    public void addHazard(Cell cell) {
        Placement.hazard(state, requireNonNull(cell, "cell"));
        match.edited(Input.ADD_HAZARD, cell);
    }

    @Override
    public void removeHazard(Cell cell) {
        if (state.hazardLayers(state.layout.checked(cell)) == 0) {
            throw new IllegalArgumentException("there is no hazard on " + cell);
        }
        state.hazards().add(state.layout.checked(cell), -1);
        match.edited(Input.REMOVE_HAZARD, cell);
    }
}
