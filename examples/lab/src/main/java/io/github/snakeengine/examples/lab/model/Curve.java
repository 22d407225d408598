package io.github.snakeengine.examples.lab.model;

import io.github.snakeengine.bot.strategy.Tally;
import io.github.snakeengine.examples.lab.setup.Setup;
import java.util.List;

/**
 * How a snake grew, in one game or on average.
 *
 * @param movesPerApple the moves to each apple in turn, the first of them eaten at {@link Setup#START_LENGTH}
 * @param movesSince the moves after the last apple
 */
public record Curve(String name, List<Double> movesPerApple, long movesSince) {
    public Curve {
        movesPerApple = List.copyOf(movesPerApple);
    }

    /** The mean game. It stops at the mean final length, since beyond that only a few lucky games would speak. */
    public static Curve mean(String name, Tally tally) {
        int length = (int) Math.round(tally.meanLength().orElse(0));
        return new Curve(name, List.copyOf(tally.movesPerApple().headMap(length).values()), 0);
    }

    public double moves() {
        return movesPerApple.stream().mapToDouble(Double::doubleValue).sum() + movesSince;
    }

    public int length() {
        return Setup.START_LENGTH + movesPerApple.size();
    }
}
