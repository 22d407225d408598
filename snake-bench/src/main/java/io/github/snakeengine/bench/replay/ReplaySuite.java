package io.github.snakeengine.bench.replay;

import io.github.snakeengine.bench.Harness;
import io.github.snakeengine.bench.Report;
import io.github.snakeengine.bench.Score;
import io.github.snakeengine.bench.Scores;
import io.github.snakeengine.bench.Target;
import io.github.snakeengine.bench.replay.SlowTickBenchmark.Load;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Runs the replay benchmark, and sets it beside its targets. */
@Command(name = "replay", description = "Verifying a replay, beside ticking the same game bare, and the slowest ticks.")
public final class ReplaySuite implements Callable<Integer> {
    @Mixin
    private final Harness harness = new Harness();

    @Override
    public Integer call() throws RunnerException {
        Scores scores = harness.run(VerifyBenchmark.class);
        String work = "verifying 36,000 ticks, a tick";
        Score ours = perTick(scores, "verify", 36_000);
        Report report = harness.report("Replays");
        report.cost(work, ours, "ticking them bare", perTick(scores, "bare", 36_000), Target.atMost(1.5));
        report.cost(work, ours, "verifying 3,600 ticks", perTick(scores, "verify", 3_600), Target.atMost(1));
        slowTicks(report, harness.run(SlowTickBenchmark.class));
        report.print();
        return 0;
    }

    private static void slowTicks(Report report, Scores scores) {
        Function<Load, Score> of = load -> scores.of(SlowTickBenchmark.class, "tick", "load", load);
        report.cost(
                "a meal, with the longest seed",
                of.apply(Load.LONG_SEED),
                "a short seed",
                of.apply(Load.SHORT_SEED),
                Target.NONE);
        report.time("a tick with a meal and a bug, 1024x1024", of.apply(Load.MEAL_AND_BUG), Target.NONE);
        report.time("a tick in which 1,024 items move, 1024x1024", of.apply(Load.ITEMS), Target.NONE);
    }

    private static Score perTick(Scores scores, String method, int ticks) {
        return scores.of(VerifyBenchmark.class, method, "ticks", ticks).per(ticks);
    }
}
