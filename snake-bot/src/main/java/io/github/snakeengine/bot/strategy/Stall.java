package io.github.snakeengine.bot.strategy;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Goal;
import io.github.snakeengine.core.Rules;

/** Tells when a shoot-out gives a game up, as {@link ShootOut#withStallLimit} describes. */
final class Stall {
    private final Game game;
    private final long limit;
    private final int cells;
    private final boolean hasItems;
    private final boolean countsTicks;

    private long lastProgress;
    private int eaten;
    private long bestScore;
    private int bestLength;

    Stall(Game game, long limit) {
        this.game = game;
        this.limit = limit;
        Rules rules = game.rules();
        Board board = rules.board();
        cells = board.cols() * board.rows();
        hasItems = !rules.items().isEmpty();
        countsTicks = rules.goal()
                .filter(goal -> goal.measure() == Goal.Measure.TICKS)
                .isPresent();
    }

    /** Ask once a move. */
    boolean hasCome() {
        boolean gained = hasItems && (game.score() > bestScore || game.length() > bestLength);
        if (game.eaten() > eaten || gained || (countsTicks && game.goalLeft().orElse(0) > 0)) {
            lastProgress = game.moves();
            eaten = game.eaten();
            bestScore = Math.max(bestScore, game.score());
            bestLength = Math.max(bestLength, game.length());
        }
        return game.moves() - lastProgress >= limit || game.moves() / cells >= limit;
    }
}
