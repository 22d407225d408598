package io.github.snakeengine.bench.grid;

import io.github.snakeengine.bench.Agreement;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A turn and a tick, with its collision test. The snake lies along a loop through the classic board, as it does in a
 * game played round that loop. The food is taken away, so that the length stays, and an operation is one lap.
 *
 * <p>No contender eats, so the JIT compiler leaves meals out of them all. {@link #oursAfterGames} shows what the same
 * lap costs once it has had to put them in.
 */
@State(Scope.Thread)
public class TickBenchmark {
    private static final int LAP = Lap.COLS * Lap.ROWS;

    @Param({"3", "100", "1000"})
    public int length;

    private Lap lap = new Lap(Rules.classic(), 3);
    private CollectionSnake hashed = new CollectionSnake(lap.game, true);
    private CollectionSnake scanned = hashed;

    /** Makes the JVM one that has played whole games. */
    @State(Scope.Thread)
    public static class PastGames {
        @Setup
        public void play() {
            Positions.seeds(100).forEach(seed -> Positions.playToEnd(Game.of(Positions.CLASSIC, seed)));
        }
    }

    @Setup
    public void layOnLoop() {
        lap = new Lap(Rules.classic(), length);
        Game game = lap.game;
        hashed = new CollectionSnake(game, true);
        scanned = new CollectionSnake(game, false);
        Agreement.require("a whole lap", LAP, ours());
        Agreement.require("the hash set", List.of(hashSet(), hashed.body()), List.of(LAP, game.body()));
        Agreement.require("the list scan", List.of(listScan(), scanned.body()), List.of(LAP, game.body()));
    }

    @Benchmark
    @OperationsPerInvocation(LAP)
    public int oursAfterGames(PastGames played) {
        return ours();
    }

    @Benchmark
    @OperationsPerInvocation(LAP)
    public int ours() {
        return lap.run();
    }

    @Benchmark
    @OperationsPerInvocation(LAP)
    public int isFatal() {
        int fatal = 0;
        for (Direction direction : lap.keys) {
            fatal += lap.game.isFatal(direction) ? 1 : 0;
        }
        return fatal;
    }

    @Benchmark
    @OperationsPerInvocation(LAP)
    public int hashSet() {
        return lap(hashed);
    }

    @Benchmark
    @OperationsPerInvocation(LAP)
    public int listScan() {
        return lap(scanned);
    }

    private int lap(CollectionSnake snake) {
        int moves = 0;
        for (Direction direction : lap.keys) {
            snake.turn(direction);
            moves += snake.tick() ? 1 : 0;
        }
        return moves;
    }
}
