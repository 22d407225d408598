package io.github.snakeengine.bench.match;

import io.github.snakeengine.bench.Agreement;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.match.Match;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * What a search does for each position that it looks at: copy one, give every snake its move, and play a tick. As in a
 * search, and in the baselines, no new food falls.
 */
@State(Scope.Thread)
@OperationsPerInvocation(RecordedTurn.COUNT)
@SuppressWarnings("NullAway.Init") // JMH calls the setup.
public class StepBenchmark {
    @Param({"2", "4"})
    public int snakes;

    private List<RecordedTurn> turns;
    private Direction[] moves;
    private Match[] matches;
    private StepFloor[] floors;
    private ListMatch[] lists;
    private Match trial;
    private StepFloor trialFloor;

    @Setup
    public void load() {
        turns = RecordedTurn.all(snakes);
        Agreement.require("the file of positions", turns.size(), RecordedTurn.COUNT);
        moves = turns.stream().flatMap(turn -> turn.moves().stream()).toArray(Direction[]::new);
        matches = turns.stream().map(RecordedTurn::match).toArray(Match[]::new);
        List.of(matches).forEach(Match::stopChance);
        floors = turns.stream().map(StepFloor::new).toArray(StepFloor[]::new);
        lists = turns.stream().map(ListMatch::new).toArray(ListMatch[]::new);
        trial = matches[0].copy();
        trialFloor = new StepFloor(turns.get(0));
        for (int i = 0; i < matches.length; i++) {
            copyAndStep(trial, i);
            Agreement.require(
                    "the list-based engine",
                    stepList(i).bodies(),
                    IntStream.range(0, snakes)
                            .filter(trial::isAlive)
                            .mapToObj(trial::body)
                            .toList());
        }
        System.gc(); // or each contender's positions would lie scattered among the garbage of their own making
    }

    @Benchmark
    public long engine() {
        long sum = 0;
        for (int i = 0; i < matches.length; i++) {
            sum += copyAndStep(trial, i) ? 1 : 0;
        }
        return sum;
    }

    @Benchmark
    public long copyAlone() {
        long sum = 0;
        for (Match match : matches) {
            trial.copyFrom(match);
            sum += trial.health(0);
        }
        return sum;
    }

    @Benchmark
    public long floor() {
        long sum = 0;
        for (StepFloor floor : floors) {
            sum += trialFloor.copyAndStep(floor);
        }
        return sum;
    }

    @Benchmark
    public long lists() {
        long sum = 0;
        for (int i = 0; i < lists.length; i++) {
            sum += stepList(i).living();
        }
        return sum;
    }

    private boolean copyAndStep(Match into, int position) {
        into.copyFrom(matches[position]);
        int first = position * snakes;
        into.steer(0, moves[first]);
        into.steer(1, moves[first + 1]);
        if (snakes == 4) {
            into.steer(2, moves[first + 2]);
            into.steer(3, moves[first + 3]);
        }
        into.tick();
        return into.isAlive(0);
    }

    private ListMatch stepList(int position) {
        ListMatch copy = new ListMatch(lists[position]);
        copy.step(turns.get(position).moves());
        return copy;
    }
}
