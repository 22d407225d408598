package io.github.snakeengine.bot.internal.loop;

import io.github.snakeengine.bot.internal.play.CellIndex;
import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Growth;
import io.github.snakeengine.core.Pace;
import io.github.snakeengine.core.Rules;
import java.util.Optional;
import java.util.function.BiPredicate;

/** The conditions under which a strategy promises to fill the board. Each check refuses with its reason. */
public final class Promise {
    private final String name;
    private final Rules rules;
    private final CellIndex grid;

    public Promise(String name, Rules rules) {
        this.name = name;
        this.rules = rules;
        Board board = rules.board();
        grid = new CellIndex(board);
        require(
                grid.all().noneMatch(cell -> board.isWall(grid.x(cell), grid.y(cell))),
                "the board has walls, and deciding whether such a board can be filled is NP-hard");
        require(
                grid.area() % 2 == 0 || rules.growth() == Growth.ON_MEAL,
                "both sides of the board are odd, so its last cell can be filled only with growth on the meal");
    }

    public int area() {
        return grid.area();
    }

    public Promise require(boolean condition, String reason) {
        if (!condition) {
            throw refusal(reason);
        }
        return this;
    }

    /** Requires that the snake cannot starve in so many moves. */
    public Promise mayFastFor(int moves) {
        long ticks = (long) moves * (rules.pace() instanceof Pace.Timed timed ? timed.startInterval() : 1);
        int hunger = rules.hunger().orElse(Integer.MAX_VALUE);
        return require(
                hunger >= ticks, "hunger is " + hunger + " ticks, and a meal can take up to " + ticks + " to reach");
    }

    /** Finds lanes on which the snake starts safe or, failing that, in a debt that the strategy can handle. */
    public Lanes lanes(BiPredicate<Lanes, LaneSnake> canHandle) {
        return lanesWhere((lanes, body) -> body.debt() == 0)
                .or(() -> lanesWhere(canHandle))
                .orElseThrow(() -> refusal("the snake does not start along any of its loops, which run right and left"
                        + " in alternate rows, and up and down in alternate columns"));
    }

    private Optional<Lanes> lanesWhere(BiPredicate<Lanes, LaneSnake> suits) {
        return Lanes.layouts(grid)
                .filter(lanes -> suits.test(lanes, LaneSnake.atStart(lanes, rules)))
                .findFirst();
    }

    private IllegalArgumentException refusal(String reason) {
        return new IllegalArgumentException(name + " cannot promise to fill the board: " + reason);
    }
}
