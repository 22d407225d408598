package io.github.snakeengine.examples.lab.shootout;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.snakeengine.examples.lab.graph.Graphs;
import io.github.snakeengine.examples.lab.graph.Palette;
import io.github.snakeengine.examples.lab.model.Results;
import io.github.snakeengine.examples.lab.setup.Ground;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.BitmapEncoder.BitmapFormat;
import org.knowm.xchart.internal.chartpart.Chart;

/** The files that a shoot-out saves. */
enum Report {
    STANDINGS("standings.csv"),
    GAMES("games.csv"),
    APPLE_FIGURES("moves-per-apple.csv"),
    CYCLE_FIGURES("cycle-cost.csv"),
    APPLE_GRAPH("moves-per-apple.png"),
    LENGTH_GRAPH("length-against-moves.png"),
    FILLED_GRAPH("boards-filled.png"),
    SCORE_GRAPH("mean-score.png"),
    CYCLE_GRAPH("cycle-cost.png");

    private static final int FONT_SIZE = 22;

    private final String fileName;

    Report(String fileName) {
        this.fileName = fileName;
    }

    static List<String> names(Ground ground) {
        return on(ground).stream().map(report -> report.fileName).toList();
    }

    static Map<String, byte[]> files(Results results) throws IOException {
        Graphs graphs = new Graphs(Palette.font(FONT_SIZE));
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (Report report : on(results.contest().ground())) {
            files.put(report.fileName, report.contents(results, graphs));
        }
        return files;
    }

    private static List<Report> on(Ground ground) {
        return Arrays.stream(values())
                .filter(report -> ground.isPlain() || (report != CYCLE_FIGURES && report != CYCLE_GRAPH))
                .toList();
    }

    private byte[] contents(Results results, Graphs graphs) throws IOException {
        Ground ground = results.contest().ground();
        return switch (this) {
            case STANDINGS -> Csv.standings(results).getBytes(UTF_8);
            case GAMES -> Csv.games(results).getBytes(UTF_8);
            case APPLE_FIGURES -> Csv.movesPerApple(results).getBytes(UTF_8);
            case CYCLE_FIGURES -> Csv.cycleCost(results).getBytes(UTF_8);
            case APPLE_GRAPH -> png(graphs.movesPerApple(ground, List.of(), results.meanCurves()));
            case LENGTH_GRAPH -> png(graphs.lengthByMoves(ground, results.meanCurves()));
            case FILLED_GRAPH -> png(graphs.boardsFilled(results));
            case SCORE_GRAPH -> png(graphs.meanScores(results));
            case CYCLE_GRAPH -> png(graphs.cycleCost(results));
        };
    }

    private static byte[] png(Chart<?, ?> chart) throws IOException {
        return BitmapEncoder.getBitmapBytes(chart, BitmapFormat.PNG);
    }
}
