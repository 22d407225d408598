package io.github.snakeengine.examples.lab.graph;

import io.github.snakeengine.bot.strategy.Tally;
import io.github.snakeengine.examples.lab.model.Contest;
import io.github.snakeengine.examples.lab.model.Curve;
import io.github.snakeengine.examples.lab.model.Results;
import io.github.snakeengine.examples.lab.model.Theory;
import io.github.snakeengine.examples.lab.setup.Ground;
import io.github.snakeengine.examples.lab.setup.Player;
import io.github.snakeengine.examples.lab.setup.Setup;
import java.awt.Color;
import java.awt.Font;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** The graphs, the same in the window and in a saved picture. */
public final class Graphs {
    /** More would not show in a line that only rises, and XChart strokes each piece by itself. */
    private static final int MOST_POINTS = 200;

    private final ChartStyle style;

    public Graphs(Font font) {
        style = new ChartStyle(font);
    }

    /** Single games are dots, since each apple falls by chance, and means are lines. */
    public XYChart movesPerApple(Ground ground, List<Curve> games, List<Curve> means) {
        XYChart chart = style.plot("Moves per apple, " + ground.name(), "Length", "Moves", LegendPosition.InsideNE);
        for (Curve game : withApples(games)) {
            style.dots(addByLength(chart, "this game", game), Palette.of(game, games));
        }
        for (Curve mean : withApples(means)) {
            Color color = Palette.of(mean, means);
            style.line(
                    addByLength(chart, mean.name() + ", mean", mean), games.isEmpty() ? color : Palette.faded(color));
        }
        if (ground.isPlain()) {
            int side = ground.board().cols();
            List<Integer> ends = List.of(Setup.START_LENGTH, side * side - 1);
            List<Double> moves = ends.stream()
                    .map(length -> Theory.movesPerApple(side, length))
                    .toList();
            style.theory(chart.addSeries(Theory.name(side), ends, moves));
        } else {
            frame(chart);
        }
        chart.getStyler().setXAxisMin(0.0);
        return style.withRoomForLegend(chart);
    }

    public XYChart lengthByMoves(Ground ground, List<Curve> curves) {
        XYChart chart =
                style.plot("Length against moves, " + ground.name(), "Moves", "Length", LegendPosition.InsideSE);
        for (Curve curve : curves) {
            style.line(addByMoves(chart, curve), Palette.of(curve, curves));
        }
        if (ground.isPlain()) {
            style.theory(addByMoves(chart, Theory.curve(ground.board().cols())));
        } else {
            frame(chart);
        }
        // Those that crash early lie under the rest, and only a dot shows how far they came.
        for (Curve curve : curves) {
            XYSeries end = chart.addSeries(curve.name() + " ends", List.of(curve.moves()), List.of(curve.length()));
            end.setShowInLegend(false);
            style.dots(end, Palette.of(curve, curves));
        }
        chart.getStyler().setMarkerSize(style.em(0.6));
        return style.withRoomForLegend(chart);
    }

    public CategoryChart boardsFilled(Results results) {
        Ground ground = results.contest().ground();
        CategoryChart chart = style.stackedBars(
                "Boards " + ground.won() + ", " + ground.name(),
                String.format(Locale.ROOT, "%% of games (%,d each)", results.gamesEach()));
        addShares(chart, ground.won(), results, Tally::won, Palette.GOOD);
        addShares(chart, "stalled", results, Tally::stalled, Palette.WARNING);
        addShares(chart, "crashed", results, Tally::crashed, Palette.BAD);
        chart.getStyler().setYAxisMax(102.0); // At 100, XChart drops its ticks when every bar is all or nothing.
        return chart;
    }

    public CategoryChart meanScores(Results results) {
        Ground ground = results.contest().ground();
        CategoryChart chart =
                style.stackedBars("Mean score, " + ground.name(), "Points, " + ground.ruleSet() + " rules");
        addBars(chart, "score", results, tally -> tally.meanScore().orElse(0), Palette.SKY.darker());
        chart.getStyler().setLegendVisible(false);
        return chart;
    }

    public XYChart cycleCost(Results results) {
        XYChart chart = style.plot("Cost of the cycle", "Side N", "Moves to fill the board", LegendPosition.InsideNW);
        List<Integer> sides = Contest.CYCLE_SIDES;
        double[] fine = IntStream.rangeClosed(4 * sides.get(0), 4 * sides.get(sides.size() - 1))
                .mapToDouble(quarters -> quarters / 4.0)
                .toArray();
        double[] formula = Arrays.stream(fine).map(Theory::movesToFill).toArray();
        style.theory(chart.addSeries("N²(N² − 3) / 4", fine, formula));
        Map<Integer, Tally> measured = results.cycleBySide();
        if (!measured.isEmpty()) {
            List<Double> means = measured.values().stream()
                    .map(tally -> tally.meanMoves().orElse(Double.NaN))
                    .toList();
            style.dots(chart.addSeries("measured", List.copyOf(measured.keySet()), means), Palette.SKY.darker());
        }
        chart.getStyler().setXAxisMin(0.0).setMarkerSize(style.em(0.75));
        return chart;
    }

    /** Gives the axes a least extent, with a series that cannot be seen. XChart draws none for a game not yet begun. */
    private static void frame(XYChart chart) {
        List<Integer> points = List.of(0, 1, 10); // Evenly spaced ones would be taken for the only ticks.
        XYSeries frame = chart.addSeries("(frame)", points, points);
        frame.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
        frame.setMarker(SeriesMarkers.NONE);
        frame.setShowInLegend(false);
    }

    /** XChart refuses an empty series. */
    private static List<Curve> withApples(List<Curve> curves) {
        return curves.stream().filter(curve -> !curve.movesPerApple().isEmpty()).toList();
    }

    private static XYSeries addByLength(XYChart chart, String name, Curve curve) {
        List<Integer> lengths = IntStream.range(0, curve.movesPerApple().size())
                .mapToObj(apples -> Setup.START_LENGTH + apples)
                .toList();
        return chart.addSeries(name, lengths, curve.movesPerApple());
    }

    private static XYSeries addByMoves(XYChart chart, Curve curve) {
        List<Double> moves = new ArrayList<>(List.of(0.0));
        List<Integer> lengths = new ArrayList<>(List.of(Setup.START_LENGTH));
        int stride = curve.length() / MOST_POINTS + 1;
        double total = 0;
        int length = Setup.START_LENGTH;
        for (double toApple : curve.movesPerApple()) {
            total += toApple;
            length++;
            if (length % stride == 0 || length == curve.length()) {
                moves.add(total);
                lengths.add(length);
            }
        }
        moves.add(curve.moves());
        lengths.add(length);
        return chart.addSeries(curve.name(), moves, lengths);
    }

    private static void addShares(
            CategoryChart chart, String name, Results results, ToLongFunction<Tally> count, Color color) {
        addBars(chart, name, results, tally -> 100.0 * count.applyAsLong(tally) / Math.max(1, tally.games()), color);
    }

    private static void addBars(
            CategoryChart chart, String name, Results results, ToDoubleFunction<Tally> height, Color color) {
        List<String> players =
                results.contest().players().stream().map(Player::name).toList();
        List<Double> heights = players.stream()
                .map(results.tallies()::get)
                .map(tally -> tally == null ? 0 : height.applyAsDouble(tally))
                .toList();
        chart.addSeries(name, players, heights).setFillColor(color);
    }
}
