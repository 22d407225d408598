package io.github.snakeengine.examples.battlesnake.protocol;

import static java.util.Objects.requireNonNullElse;

/**
 * How the site draws a snake.
 *
 * @param color as {@code #rrggbb}
 */
public record Looks(String color, String head, String tail) {
    public static final Looks PLAIN = new Looks("", "", "");

    public Looks {
        color = requireNonNullElse(color, "");
        head = requireNonNullElse(head, "");
        tail = requireNonNullElse(tail, "");
    }
}
