package io.github.snakeengine.examples.terminal.view;

import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import java.util.List;
import org.jline.utils.AttributedString;

/**
 * One of several snakes. It is spelt out in its own letter, as in {@code a-a-A>}, so that nobody needs its colour.
 *
 * @param number from 0
 * @param cells head first; a stacked cell may repeat
 */
public record Rival(int number, List<Cell> cells, Direction heading, boolean dead) {
    public static String letter(int number) {
        return Character.toString('A' + number);
    }

    /** A snake's letter on its colour. */
    public static AttributedString badge(int number, Look look) {
        return look.hasColour()
                ? look.text(
                        " " + letter(number) + " ",
                        Styles.PLAIN
                                .foreground(look.number(Palette.INK))
                                .background(look.number(Palette.ofRival(number, false))))
                : new AttributedString("[" + letter(number) + "]");
    }

    /** The two characters for one of its cells. */
    String mark(int segment, Look look) {
        if (segment == 0) {
            return head();
        }
        boolean joined =
                !look.hasColour() && (liesToTheRight(segment - 1, segment) || liesToTheRight(segment + 1, segment));
        return Character.toString('a' + number) + (joined ? look.either("━", "-") : " ");
    }

    private String head() {
        if (dead) {
            return letter(number) + "x";
        }
        return switch (heading) {
            case UP -> letter(number) + "^";
            case DOWN -> letter(number) + "v";
            case LEFT -> "<" + letter(number);
            case RIGHT -> letter(number) + ">";
        };
    }

    private boolean liesToTheRight(int segment, int of) {
        Cell cell = cells.get(of);
        return segment < cells.size() && cells.get(segment).equals(new Cell(cell.x() + 1, cell.y()));
    }
}
