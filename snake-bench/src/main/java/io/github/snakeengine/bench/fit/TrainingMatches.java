package io.github.snakeengine.bench.fit;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import java.util.List;
import java.util.Random;

/** Random matches to learn from. None is on 11 by 11, where the search's strength is measured. */
final class TrainingMatches {
    private static final List<Board> SMALL = List.of(
            Board.of(9, 13), Board.of(13, 9), Board.of(11, 10), Board.of(11, 9), Board.of(9, 12), Board.of(10, 12));
    /** These are slower to play, and so rarer. */
    private static final List<Board> OTHERS = List.of(
            Board.of(7, 7), Board.of(9, 9), Board.of(12, 12), Board.of(13, 13), Board.of(17, 15), Board.of(22, 16));

    private static final int CELLS_PER_SNAKE = 36;
    private static final int MAX_SNAKES = 8;
    private static final int CELLS_PER_WALL = 32;

    private TrainingMatches() {}

    static Match next(boolean constrictor, Random random) {
        List<Board> boards = random.nextInt(12) == 0 ? OTHERS : SMALL;
        Board board = boards.get(random.nextInt(boards.size()));
        int snakes = random.nextInt(5) < 3
                ? 2
                : Math.max(4, Math.min(MAX_SNAKES, board.cols() * board.rows() / CELLS_PER_SNAKE));
        if (random.nextInt(16) == 0) {
            board = board.withScatteredWalls(board.cols() * board.rows() / CELLS_PER_WALL, "walls " + random.nextInt());
        }
        MatchRules rules = constrictor
                ? MatchRules.constrictor()
                : random.nextBoolean() ? MatchRules.royale() : MatchRules.standard();
        rules = rules.withBoard(random.nextInt(3) == 0 ? board.wrapped() : board);
        return Match.of(rules, snakes, "fit " + random.nextLong());
    }
}
