package io.github.snakeengine.bench.grid;

import io.github.snakeengine.bench.Harness;
import io.github.snakeengine.bench.Report;
import io.github.snakeengine.bench.Score;
import io.github.snakeengine.bench.Scores;
import io.github.snakeengine.bench.Target;
import io.github.snakeengine.bench.grid.RoomBenchmark.Scene;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Sets the flood fill beside a search on every scene, and beside two libraries' fills on the classic one. */
@Command(name = "room", description = "Counting the cells that a snake can reach, on open, crowded and walled boards.")
public final class RoomSuite implements Callable<Integer> {
    @Mixin
    private final Harness harness = new Harness();

    @Option(
            names = "--scenes",
            split = ",",
            paramLabel = "SCENE",
            description = "Only these: ${COMPLETION-CANDIDATES}.")
    Set<Scene> scenes = EnumSet.allOf(Scene.class);

    @Override
    public Integer call() throws RunnerException {
        Report report = harness.report("Room");
        Scores scores = scenes.contains(Scene.CLASSIC)
                ? harness.run(Map.of("scene", scenes), RoomBenchmark.class, PeerBenchmark.class)
                : harness.run(Map.of("scene", scenes), RoomBenchmark.class);
        scenes.forEach(scene -> add(report, scores, scene));
        report.print();
        return 0;
    }

    private static void add(Report report, Scores scores, Scene scene) {
        int probes = scene.probes().size();
        Function<String, Score> of =
                method -> scores.of(RoomBenchmark.class, method, "scene", scene).per(probes);
        Score ours = of.apply("ours");
        report.speedup(scene.label, ours, "breadth-first search", of.apply("search"), Target.atLeast(scene.target));
        if (scene == Scene.CLASSIC) {
            Function<String, Score> peer =
                    method -> scores.of(PeerBenchmark.class, method).per(probes);
            report.speedup(scene.label, ours, "ImageJ FloodFiller", peer.apply("imageJ"), Target.atLeast(20));
            report.speedup(scene.label, ours, "SquidLib GreasedRegion", peer.apply("squidLib"), Target.atLeast(20));
            report.allocation("room", ours, Target.atMost(0));
        }
    }
}
