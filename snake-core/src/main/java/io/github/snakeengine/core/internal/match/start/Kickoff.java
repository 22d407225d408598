package io.github.snakeengine.core.internal.match.start;

import io.github.snakeengine.core.internal.grid.Seed;
import io.github.snakeengine.core.internal.match.play.Luck;
import io.github.snakeengine.core.internal.match.state.Layout;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.match.MatchRules;

/** Makes a new match's position. Battlesnake has no walls, so a board with any gets the fair start under all rules. */
public final class Kickoff {
    private Kickoff() {}

    public static MatchState of(MatchRules rules, Layout layout, int snakes, Seed seed) {
        MatchState state = new MatchState(layout, snakes);
        state.random = seed.generatorState();
        Luck luck = new Luck(rules, state);
        if (rules.isArcade() || layout.openCount() < layout.cols * layout.rows) {
            new FairStart(state, luck, rules.isArcade()).place();
        } else {
            new OfficialStart(state, luck).place();
        }
        if (rules.isConstrictor()) {
            state.removeAllFood();
        }
        return state;
    }
}
