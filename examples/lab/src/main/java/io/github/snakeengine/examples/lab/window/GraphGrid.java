package io.github.snakeengine.examples.lab.window;

import io.github.snakeengine.examples.lab.graph.Graphs;
import io.github.snakeengine.examples.lab.model.Curve;
import io.github.snakeengine.examples.lab.model.Results;
import io.github.snakeengine.examples.lab.model.Snapshot;
import io.github.snakeengine.examples.lab.setup.Setup;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.internal.chartpart.Chart;

/** The game's two graphs above the contest's two. A graph is dear to draw, so each is redrawn a few times a second. */
final class GraphGrid extends JPanel {
    private static final int REDRAW_MILLIS = 200;

    private final Graphs graphs = new Graphs(Look.font());
    private final Picture movesPerApple = new Picture();
    private final Picture lengthByMoves = new Picture();
    private final Picture boardsFilled = new Picture();
    private final Picture costOrScore = new Picture();
    private final Timer gameRedraw = soon(this::drawGame);
    private final Timer contestRedraw = soon(this::drawContest);

    private @Nullable Snapshot snapshot;
    private @Nullable Results results;

    GraphGrid() {
        super(new GridLayout(2, 2, Look.em(0.6), Look.em(0.6)));
        setOpaque(false);
        setName("Graphs");
        for (Picture view : List.of(movesPerApple, lengthByMoves, boardsFilled, costOrScore)) {
            JPanel card = Look.card(new BorderLayout());
            card.add(view);
            add(card);
        }
    }

    void display(Snapshot latest) {
        snapshot = latest;
        gameRedraw.start();
    }

    void display(Results latest) {
        results = latest;
        gameRedraw.start();
        contestRedraw.start();
    }

    private void drawGame() {
        if (snapshot != null) {
            Setup setup = snapshot.position().setup();
            List<Curve> game = List.of(snapshot.curve());
            List<Curve> mean = results == null
                    ? List.of()
                    : results.meanCurve(setup).stream().toList();
            movesPerApple.display(graphs.movesPerApple(setup.ground(), game, mean)::paint);
            lengthByMoves.display(graphs.lengthByMoves(
                    setup.ground(),
                    Stream.concat(snapshot.earlier().stream(), game.stream()).toList())::paint);
        }
    }

    private void drawContest() {
        if (results != null) {
            boardsFilled.display(graphs.boardsFilled(results)::paint);
            Chart<?, ?> chart =
                    results.contest().ground().isPlain() ? graphs.cycleCost(results) : graphs.meanScores(results);
            costOrScore.display(chart::paint);
        }
    }

    private static Timer soon(Runnable action) {
        Timer timer = new Timer(REDRAW_MILLIS, event -> action.run());
        timer.setRepeats(false);
        return timer;
    }
}
