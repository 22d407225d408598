package io.github.snakeengine.bench.match;

import io.github.snakeengine.bench.Agreement;
import io.github.snakeengine.core.match.Match;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Counting the cells that each snake reaches first. Both contenders copy the position first, as a search has. */
@State(Scope.Thread)
@OperationsPerInvocation(RecordedTurn.COUNT)
@SuppressWarnings("NullAway.Init") // JMH calls the setup.
public class TerritoryBenchmark {
    @Param({"2", "4"})
    public int snakes;

    private final QueueTerritory search = new QueueTerritory();
    private Match[] matches;
    private QueueTerritory.Marked[] marked;
    private Match trial;
    private int[] counts;

    @Setup
    public void load() {
        List<RecordedTurn> turns = RecordedTurn.all(snakes);
        matches = turns.stream().map(RecordedTurn::match).toArray(Match[]::new);
        marked = turns.stream().map(QueueTerritory.Marked::new).toArray(QueueTerritory.Marked[]::new);
        trial = matches[0].copy();
        counts = new int[snakes];
        int[] searched = new int[snakes];
        for (int i = 0; i < matches.length; i++) {
            matches[i].copy().territory(counts);
            search.count(marked[i], searched);
            Agreement.require("the search", Arrays.toString(searched), Arrays.toString(counts));
        }
        System.gc(); // or each contender's positions would lie scattered among the garbage of their own making
    }

    @Benchmark
    public long engine() {
        long sum = 0;
        for (Match match : matches) {
            trial.copyFrom(match);
            trial.territory(counts);
            sum += counts[0] - counts[1];
        }
        return sum;
    }

    @Benchmark
    public long queue() {
        long sum = 0;
        for (QueueTerritory.Marked position : marked) {
            search.count(position, counts);
            sum += counts[0] - counts[1];
        }
        return sum;
    }
}
