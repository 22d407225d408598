package io.github.snakeengine.bench.grid;

import io.github.snakeengine.bench.Harness;
import io.github.snakeengine.bench.Report;
import io.github.snakeengine.bench.Score;
import io.github.snakeengine.bench.Scores;
import io.github.snakeengine.bench.Target;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Runs the grid benchmarks, and sets each beside its baseline and target. */
@Command(name = "grid", description = "The grid game and its bot: tick, whole games, food and allocation.")
public final class GridSuite implements Callable<Integer> {
    private static final Target NO_BYTES = Target.atMost(0);

    @Mixin
    private final Harness harness = new Harness();

    @Override
    public Integer call() throws RunnerException {
        Report report = harness.report("Grid");
        ticks(report, harness.run(TickBenchmark.class));
        wholeGames(report, harness.run(WholeGameBenchmark.class));
        food(report, harness.run(FoodBenchmark.class));
        search(report, harness.run(SearchBenchmark.class));
        report.print();
        return 0;
    }

    private static void ticks(Report report, Scores scores) {
        for (int length : new int[] {3, 100, 1_000}) {
            Function<String, Score> of = method -> scores.of(TickBenchmark.class, method, "length", length);
            String work = "turn and tick, length " + length;
            report.speedup(work, of.apply("ours"), "ArrayDeque + HashSet", of.apply("hashSet"), Target.atLeast(3));
            if (length == 1_000) {
                report.speedup(work, of.apply("ours"), "list scan", of.apply("listScan"), Target.atLeast(50));
                report.speedup(
                        "the same, after whole games",
                        of.apply("oursAfterGames"),
                        "ArrayDeque + HashSet",
                        of.apply("hashSet"),
                        Target.atLeast(3));
                report.allocation("turn and tick", of.apply("ours"), NO_BYTES);
                report.allocation("isFatal", of.apply("isFatal"), NO_BYTES);
            }
        }
        flatness(report, scores, "turn and tick", "ours");
        flatness(report, scores, "isFatal", "isFatal");
    }

    private static void flatness(Report report, Scores scores, String work, String method) {
        List<Score> byTime = Stream.of(3, 100, 1_000)
                .map(length -> scores.of(TickBenchmark.class, method, "length", length))
                .sorted(Comparator.comparingDouble(Score::nanos))
                .toList();
        report.cost(work + ", slowest length", byTime.get(2), "fastest length", byTime.get(0), Target.atMost(1.5));
    }

    private static void wholeGames(Report report, Scores scores) {
        double ticks = (double) new WholeGameBenchmark().ours();
        Function<String, Score> of =
                method -> scores.of(WholeGameBenchmark.class, method).per(ticks);
        String work = "whole level-2 games, a tick";
        report.speedup(work, of.apply("ours"), "straight port", of.apply("straightPort"), Target.atLeast(300));
        report.speedup(
                work, of.apply("ours"), "port with early exit and skip", of.apply("portWithShortcuts"), Target.NONE);
    }

    private static void food(Report report, Scores scores) {
        report.speedup(
                "placing food, 1024x1024",
                scores.of(FoodBenchmark.class, "ours"),
                "collecting the free cells",
                scores.of(FoodBenchmark.class, "collect"),
                Target.atLeast(30));
    }

    private static void search(Report report, Scores scores) {
        for (String method : List.of("choose", "copyFrom")) {
            report.time(method, scores.of(SearchBenchmark.class, method), Target.NONE);
            report.allocation(method, scores.of(SearchBenchmark.class, method), NO_BYTES);
        }
        report.allocation("a new 40x28 game", scores.of(SearchBenchmark.class, "newGame"), Target.under(4_096));
    }
}
