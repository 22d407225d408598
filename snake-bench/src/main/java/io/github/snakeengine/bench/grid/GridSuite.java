package io.github.snakeengine.bench.grid;

import io.github.snakeengine.bench.Harness;
import io.github.snakeengine.bench.Report;
import io.github.snakeengine.bench.Score;
import io.github.snakeengine.bench.Scores;
import io.github.snakeengine.bench.Target;
import io.github.snakeengine.bench.grid.ChoicesBenchmark.Choice;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Runs the grid benchmarks, and sets each beside its baseline and target. */
@Command(name = "grid", description = "The grid game and its bot: ticks, whole games, food, agents and allocation.")
public final class GridSuite implements Callable<Integer> {
    private static final Target NO_BYTES = Target.atMost(0);

    @Mixin
    private final Harness harness = new Harness();

    @Override
    public Integer call() throws RunnerException {
        Report report = harness.report("Grid");
        ticks(report, harness.run(TickBenchmark.class));
        play(report, harness.run(PlayBenchmark.class));
        choices(report, harness.run(ChoicesBenchmark.class));
        wholeGames(report, harness.run(WholeGameBenchmark.class));
        food(report, harness.run(FoodBenchmark.class));
        search(report, harness.run(SearchBenchmark.class));
        agents(report, harness.run(AgentBenchmark.class));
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

    private static void play(Report report, Scores scores) {
        PlayBenchmark games = new PlayBenchmark();
        double ticks = (double) games.unheard();
        Function<String, Score> of =
                method -> scores.of(PlayBenchmark.class, method).per(ticks);
        String heard = "a tick of whole games, one listener";
        report.speedup(heard, of.apply("heard"), "port with a listener", of.apply("heardPort"), Target.NONE);
        report.cost(heard, of.apply("heard"), "no listener", of.apply("unheard"), Target.atMost(3));
        report.cost(
                "a tick of whole games, three kinds of item and a portal",
                scores.of(PlayBenchmark.class, "itemsAndPortal")
                        .per((double) games.itemsAndPortal(new PlayBenchmark.WithItems())),
                "neither",
                of.apply("unheard"),
                Target.atMost(2));
    }

    private static void choices(Report report, Scores scores) {
        Function<Choice, Score> of = choice ->
                scores.of(ChoicesBenchmark.class, "lap", "choice", choice).per(choice.lap().keys.length);
        Score plain = of.apply(Choice.ONE_FOOD);
        Score items = of.apply(Choice.ITEMS_AND_PORTAL);
        report.cost("a tick of a lap, 1,024 foods", of.apply(Choice.MANY_FOODS), "one food", plain, Target.atMost(1.5));
        report.cost("a tick of a lap, one listener", of.apply(Choice.LISTENER), "no listener", plain, Target.atMost(3));
        report.cost("a tick of a lap, three kinds of item and a portal", items, "neither", plain, Target.atMost(2));
        report.allocation("a tick among items", items, NO_BYTES);
    }

    private static void wholeGames(Report report, Scores scores) {
        double ticks = (double) new WholeGameBenchmark().ours();
        Function<String, Score> of =
                method -> scores.of(WholeGameBenchmark.class, method).per(ticks);
        String work = "whole level-2 games, a tick";
        report.speedup(work, of.apply("ours"), "straight port", of.apply("straightPort"), Target.atLeast(300));
        report.speedup(
                work,
                of.apply("ours"),
                "port with early exit and skip",
                of.apply("portWithShortcuts"),
                Target.atLeast(4));
    }

    private static void food(Report report, Scores scores) {
        report.speedup(
                "placing food, 1024x1024",
                scores.of(FoodBenchmark.class, "ours"),
                "collecting the free cells",
                scores.of(FoodBenchmark.class, "collect"),
                Target.atLeast(30));
    }

    private static void agents(Report report, Scores scores) {
        Function<String, Score> of = method -> scores.of(AgentBenchmark.class, method);
        report.speedup("tiles, 10x10", of.apply("tiles"), "at, for each cell", of.apply("at"), Target.atLeast(5));
        report.speedup(
                "tiles, 10x10, games that fill it",
                of.apply("tilesWhileFilling"),
                "at, for each cell",
                of.apply("atWhileFilling"),
                Target.atLeast(5));
        for (String method : List.of("hash", "reset")) {
            report.time(method + ", 10x10", of.apply(method), Target.NONE);
            report.allocation(method, of.apply(method), NO_BYTES);
        }
    }

    private static void search(Report report, Scores scores) {
        for (String method : List.of("choose", "copyFrom")) {
            report.time(method, scores.of(SearchBenchmark.class, method), Target.NONE);
            report.allocation(method, scores.of(SearchBenchmark.class, method), NO_BYTES);
        }
        report.allocation("a new 40x28 game", scores.of(SearchBenchmark.class, "newGame"), Target.under(4_096));
    }
}
