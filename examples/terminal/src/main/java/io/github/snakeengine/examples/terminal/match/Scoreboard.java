package io.github.snakeengine.examples.terminal.match;

import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.examples.terminal.view.Look;
import io.github.snakeengine.examples.terminal.view.Rival;
import io.github.snakeengine.examples.terminal.view.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/**
 * Each snake's wins, and then its length and health or what killed it. The labels are cut short unless all fit on
 * one line.
 *
 * <pre>
 *   A  Wins 2  Length 12  Health 96       B  Wins 0  ran into A
 *   A  Won 2 Len 12 HP 96    B  Won 0 hit A
 * </pre>
 */
final class Scoreboard {
    // An entry keeps its width, so that the line stays still as the figures change.
    private static final int FULL_WIDTH = 37;
    private static final int FULL_WITHOUT_HEALTH = 29;
    private static final int BRIEF_WIDTH = 25;
    private static final int BRIEF_WITHOUT_HEALTH = 19;
    private static final int FULL_HEALTH = 100;

    private final Rounds rounds;
    private final Match match;
    private final Look look;
    private final boolean showsHealth;
    private final boolean brief;
    private final int width;
    private final int perLine;

    Scoreboard(Rounds rounds, Look look, int columns) {
        this.rounds = rounds;
        this.match = rounds.round().match();
        this.look = look;
        showsHealth = !match.rules().isArcade() && !match.rules().isConstrictor();
        int fullWidth = showsHealth ? FULL_WIDTH : FULL_WITHOUT_HEALTH;
        brief = fullWidth * match.snakeCount() > columns;
        int briefWidth = showsHealth ? BRIEF_WIDTH : BRIEF_WITHOUT_HEALTH;
        width = brief ? briefWidth : fullWidth;
        int lines = 1 + (match.snakeCount() - 1) / Math.max(1, columns / width);
        perLine = 1 + (match.snakeCount() - 1) / lines;
    }

    List<AttributedString> lines() {
        List<AttributedString> lines = new ArrayList<>();
        for (int first = 0; first < match.snakeCount(); first += perLine) {
            lines.add(AttributedString.join(
                    AttributedString.EMPTY,
                    IntStream.range(first, first + perLine)
                            .mapToObj(this::entry)
                            .toList()));
        }
        return lines;
    }

    private AttributedString entry(int snake) {
        AttributedStringBuilder entry = new AttributedStringBuilder();
        if (snake < match.snakeCount()) {
            entry.append(Rival.badge(snake, look)).append(" ");
            entry.append(label("Wins", "Won")).append(look.text(Integer.toString(rounds.wins(snake)), Styles.PRIZE));
            entry.append(gap()).append(match.isAlive(snake) ? vitals(snake) : death(snake));
        }
        return entry.append(" ".repeat(Math.max(0, width - entry.length()))).toAttributedString();
    }

    private AttributedString vitals(int snake) {
        AttributedStringBuilder vitals = new AttributedStringBuilder();
        vitals.append(label("Length", "Len")).append(look.text(Integer.toString(match.length(snake)), Styles.STRONG));
        if (showsHealth) {
            int health = match.health(snake);
            vitals.append(gap()).append(label("Health", "HP"));
            vitals.append(look.text(Integer.toString(health), Styles.ofReserve(health, FULL_HEALTH)));
        }
        return vitals.toAttributedString();
    }

    private AttributedString death(int snake) {
        MatchRound round = rounds.round();
        return look.text(brief ? Obituary.word(round.fate(snake)) : Obituary.phrase(round.fate(snake)), Styles.URGENT);
    }

    private AttributedString label(String word, String shortWord) {
        return look.text((brief ? shortWord : word) + " ", Styles.FAINT);
    }

    private String gap() {
        return brief ? " " : "  ";
    }
}
