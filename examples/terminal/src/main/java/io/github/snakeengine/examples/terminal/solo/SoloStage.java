package io.github.snakeengine.examples.terminal.solo;

import static java.util.stream.Collectors.joining;

import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Goal;
import io.github.snakeengine.core.Tile;
import io.github.snakeengine.examples.terminal.host.Text;
import io.github.snakeengine.examples.terminal.session.Session;
import io.github.snakeengine.examples.terminal.session.Session.Phase;
import io.github.snakeengine.examples.terminal.view.Caption;
import io.github.snakeengine.examples.terminal.view.Look;
import io.github.snakeengine.examples.terminal.view.Scene;
import io.github.snakeengine.examples.terminal.view.Stage;
import io.github.snakeengine.examples.terminal.view.Styles;
import io.github.snakeengine.examples.terminal.view.Thing;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** One snake's board, and the three lines of words around it. */
public final class SoloStage implements Stage {
    private static final int GAUGE_WIDTH = 10;

    private final Session session;
    private final Runs runs;
    private final Supplier<String> news;

    /** {@code news} is a few words to show when a run is over. */
    public SoloStage(Runs runs, Supplier<String> news) {
        this.session = new Session(runs, runs.setup().warnings());
        this.runs = runs;
        this.news = news;
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public String title() {
        return runs.setup().title();
    }

    @Override
    public boolean isResizable() {
        return runs.setup().source() == Setup.Source.OPEN_BOARD;
    }

    @Override
    public Scene scene() {
        Game game = game();
        // The game is asked, not its board: a replay may hold edits that raise and remove walls.
        Scene scene = new Scene(game.rules().board(), (x, y) -> game.at(x, y) == Tile.WALL ? Thing.WALL : Thing.FLOOR);
        game.exit().ifPresent(exit -> scene.put(exit, isExitOpen() ? Thing.OPEN_EXIT : Thing.SHUT_EXIT));
        game.foods().forEach(food -> scene.put(food, Thing.FOOD));
        game.bonus().ifPresent(bug -> scene.put(bug.cell(), Thing.BUG));
        game.items().forEach(item -> scene.put(item.cell(), item.kind().isDeadly() ? Thing.DEADLY_ITEM : Thing.ITEM));
        Run run = runs.round();
        scene.add(new Scene.Snake(game.segments(), run.isOver() && run.ending().isDeath()));
        return scene;
    }

    @Override
    public List<AttributedString> figures(Look look, int columns) {
        Game game = game();
        String speed = String.format(Locale.ROOT, "%.1f", game.speed()).replace(".0", "");
        Caption line = new Caption(look)
                .figure("Score", game.score(), Styles.GOOD)
                .figure("Length", game.length(), Styles.STRONG)
                .figure("Speed", speed, Styles.STRONG);
        goal(line);
        runs.best().ifPresent(best -> line.figure("Best", best.game().score(), Styles.PRIZE));
        if (session.haste() > 1) {
            line.figure("Time", "x" + session.haste(), Styles.STRONG);
        }
        return List.of(line.text());
    }

    @Override
    public AttributedString state(Look look) {
        return switch (session.phase()) {
            case WARNING, WAITING -> look.banner("Press an arrow to start");
            case PLAYING -> gauges(look);
            case PAUSED -> look.banner("Paused: P goes on");
            case OVER ->
                look.banner(
                        Stream.of(runs.round().ending().words(), runs.round().advice(), news.get())
                                .filter(words -> !words.isEmpty())
                                .collect(joining(" | ")));
        };
    }

    @Override
    public String keys() {
        return session.phase() == Phase.OVER
                ? "R again  " + (runs.hasNext() ? "N new seed  " : "") + "Q quit"
                : (runs.round().isSteered() ? "Arrows" : "+/- time") + "  P pause  R restart  Q quit";
    }

    private void goal(Caption line) {
        Game game = game();
        if (game.exit().isPresent() && isExitOpen()) {
            line.figure("Exit", "open", Styles.GOOD);
        } else {
            game.rules().goal().ifPresent(goal -> {
                String left = count(game.goalLeft().orElseThrow(), goal);
                line.figure(game.exit().isPresent() ? "Exit in" : "Win in", left, Styles.STRONG);
            });
        }
    }

    private static String count(long count, Goal goal) {
        String unit = switch (goal.measure()) {
            case MEALS -> "meal";
            case SCORE -> "point";
            case LENGTH -> "cell";
            case TICKS -> "tick";
        };
        return Text.counted(count, unit);
    }

    private boolean isExitOpen() {
        return game().goalLeft().orElse(0) == 0;
    }

    private AttributedString gauges(Look look) {
        Game game = game();
        Caption line = new Caption(look);
        game.hungerLeft().ifPresent(left -> {
            int full = game.rules().hunger().orElseThrow();
            line.figure("Energy", look.gauge(left, full, GAUGE_WIDTH), Styles.ofReserve(left, full));
        });
        game.bonus().ifPresent(bug -> {
            int full = game.rules().bonus().orElseThrow().life();
            line.figure("Bug", look.gauge(bug.life(), full, GAUGE_WIDTH) + " +" + bug.worth(), Styles.PRIZE);
        });
        return line.text();
    }

    private Game game() {
        return runs.round().game();
    }
}
