package io.github.snakeengine.examples.terminal.view;

import io.github.snakeengine.core.Cell;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Each cell is a square of colour, two characters wide. */
final class BlockSkin implements Skin {
    @Override
    public List<AttributedString> draw(Scene scene, Look look) {
        int[][] colours = Palette.paint(scene, look);
        String[][] marks = scene.marks(look);
        for (Scene.Snake snake : scene.snakes()) {
            Cell head = snake.head().cell();
            marks[head.y()][head.x()] = eyes(snake);
        }
        AttributedStyle ink = Styles.PLAIN.foreground(look.number(Palette.INK));
        List<AttributedString> lines = new ArrayList<>();
        for (int y = 0; y < colours.length; y++) {
            AttributedStringBuilder line = new AttributedStringBuilder();
            for (int x = 0; x < colours[y].length; x++) {
                line.append(marks[y][x], ink.background(colours[y][x]));
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    private static String eyes(Scene.Snake snake) {
        if (snake.dead()) {
            return "xx";
        }
        return switch (snake.head().direction()) {
            case UP -> "''";
            case DOWN -> "..";
            case LEFT -> ": ";
            case RIGHT -> " :";
        };
    }
}
