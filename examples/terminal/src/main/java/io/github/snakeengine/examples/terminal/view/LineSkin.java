package io.github.snakeengine.examples.terminal.view;

import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Segment;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jline.utils.AttributedString;

/** With no colour to tell its coils apart, the snake is drawn as a line, from its segments' directions and bends. */
final class LineSkin implements Skin {
    @Override
    public List<AttributedString> draw(Scene scene, Look look) {
        String[][] marks = scene.marks(look);
        for (Scene.Snake snake : scene.snakes()) {
            for (Segment segment : snake.segments()) {
                marks[segment.cell().y()][segment.cell().x()] = body(segment, look);
            }
            Cell head = snake.head().cell();
            marks[head.y()][head.x()] = head(snake, look);
        }
        return Arrays.stream(marks)
                .map(row -> new AttributedString(String.join("", row)))
                .toList();
    }

    /** The heading may be a fatal turn that was never made, so the neck says where the head is joined. */
    private static String head(Scene.Snake snake, Look look) {
        Segment neck = snake.segments().get(1);
        boolean neckOnRight = neck.bend().orElse(neck.direction()) == Direction.LEFT;
        return "@" + (neckOnRight ? look.either("━", "-") : " ");
    }

    private static String body(Segment segment, Look look) {
        Direction ahead = segment.bend().orElse(segment.direction());
        Set<Direction> joins = segment.last()
                ? EnumSet.of(ahead)
                : EnumSet.of(ahead, segment.direction().opposite());
        return joint(joins, look) + (joins.contains(Direction.RIGHT) ? look.either("━", "-") : " ");
    }

    private static String joint(Set<Direction> joins, Look look) {
        boolean left = joins.contains(Direction.LEFT);
        boolean up = joins.contains(Direction.UP);
        if (!up && !joins.contains(Direction.DOWN)) {
            return look.either("━", "-");
        }
        if (!left && !joins.contains(Direction.RIGHT)) {
            return look.either("┃", "|");
        }
        return look.either(up ? (left ? "┛" : "┗") : (left ? "┓" : "┏"), "+");
    }
}
