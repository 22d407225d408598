package io.github.snakeengine.examples.terminal.match;

import static java.util.stream.Collectors.joining;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.examples.terminal.host.Text;
import io.github.snakeengine.examples.terminal.session.Session;
import io.github.snakeengine.examples.terminal.session.Session.Phase;
import io.github.snakeengine.examples.terminal.view.Look;
import io.github.snakeengine.examples.terminal.view.Rival;
import io.github.snakeengine.examples.terminal.view.Scene;
import io.github.snakeengine.examples.terminal.view.Stage;
import io.github.snakeengine.examples.terminal.view.Styles;
import io.github.snakeengine.examples.terminal.view.Thing;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** A match's board, and the words around it. */
public final class MatchStage implements Stage {
    private final Session session;
    private final Rounds rounds;

    public MatchStage(Rounds rounds) {
        this.session = new Session(rounds, rounds.fixture().warnings());
        this.rounds = rounds;
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public String title() {
        Fixture fixture = rounds.fixture();
        return switch (fixture.rounds()) {
            case 1 -> fixture.title();
            case Fixture.ENDLESS -> fixture.title() + " #" + rounds.number();
            default -> fixture.title() + " " + rounds.number() + "/" + fixture.rounds();
        };
    }

    @Override
    public boolean isResizable() {
        return rounds.fixture().resizable();
    }

    @Override
    public Scene scene() {
        Match match = round().match();
        Scene scene = new Scene(round().board(), this::ground);
        // The dead block nobody, so they are shown only once nobody can take them for an obstacle.
        if (round().isOver()) {
            for (int snake : round().fallenAt(match.ticks())) {
                List<Cell> body = match.body(snake); // its head is in whatever it hit, which may be off the board
                scene.add(new Rival(snake, body.subList(1, body.size()), match.heading(snake), true));
            }
        }
        IntStream.range(0, match.snakeCount())
                .filter(match::isAlive)
                .forEach(snake -> scene.add(new Rival(snake, match.body(snake), match.heading(snake), false)));
        return scene;
    }

    @Override
    public List<AttributedString> figures(Look look, int columns) {
        return new Scoreboard(rounds, look, columns).lines();
    }

    @Override
    public AttributedString state(Look look) {
        return switch (session.phase()) {
            case WARNING, WAITING -> look.banner(invitation());
            case PLAYING -> look.text(joined(haste(), lastDeaths()), Styles.STRONG);
            case PAUSED -> look.banner("Paused: P goes on");
            case OVER -> look.banner(joined(standing(), verdict(), round().isPlayedOut() ? lastDeaths() : ""));
        };
    }

    @Override
    public String keys() {
        String onward = (rounds.canRestart() ? "R again  " : "") + (rounds.hasNext() ? "N next round  " : "");
        if (session.phase() == Phase.OVER) {
            return onward + "Q quit";
        }
        if (round().isShared()) {
            return "A: WASD  B: arrows  P pause" + (session.phase() == Phase.PLAYING ? "" : "  Q quit");
        }
        return (round().isSteered() ? "A: arrows" : "+/- time") + "  P pause  " + onward + "Q quit";
    }

    private Thing ground(int x, int y) {
        Match match = round().match();
        Board board = round().board();
        if (board.isWall(x, y)) {
            return Thing.WALL;
        }
        if (match.hasFood(x, y)) {
            return Thing.FOOD;
        }
        return match.hazardLayers(x, y) > 0 ? Thing.HAZARD : Thing.FLOOR;
    }

    private String invitation() {
        if (round().people() < 2) {
            return "You are A: press an arrow to start";
        }
        if (round().awaits(0) && round().awaits(1)) {
            return "Both press a direction to start";
        }
        return round().awaits(0) ? "B is ready. A: press W, A, S or D" : "A is ready. B: press an arrow";
    }

    private String haste() {
        return session.haste() > 1 ? "Time x" + session.haste() : "";
    }

    private String lastDeaths() {
        List<Integer> fallen = round().fallen();
        if (fallen.isEmpty()) {
            return "";
        }
        return round().fallenAt(round().fate(fallen.get(fallen.size() - 1)).tick()).stream()
                .map(snake -> Obituary.sentence(snake, round().fate(snake)))
                .collect(joining(", "));
    }

    private String verdict() {
        return switch (round().outcome()) {
            case WON -> Rival.letter(round().winner().orElseThrow()) + " wins the round";
            case DRAW -> "Drawn";
            case ENDED -> "Lasted " + Text.counted(round().match().ticks(), "tick");
            case QUIT -> "Quit";
            case STALLED -> "Stopped: going in circles";
            case TICK_LIMIT -> "Stopped: out of ticks";
            case UNFINISHED -> "The replay ends here";
        };
    }

    /** Who has won the most, after the last of several rounds. */
    private String standing() {
        if (!rounds.isLast() || rounds.number() == 1 || round().match().snakeCount() == 1) {
            return "";
        }
        List<Integer> leaders = rounds.leaders();
        return leaders.size() == 1 ? Rival.letter(leaders.get(0)) + " wins the match!" : "The match is tied";
    }

    private static String joined(String... parts) {
        return Stream.of(parts).filter(words -> !words.isEmpty()).collect(joining(" | "));
    }

    private MatchRound round() {
        return rounds.round();
    }
}
