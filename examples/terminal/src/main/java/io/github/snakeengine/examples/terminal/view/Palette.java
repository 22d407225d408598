package io.github.snakeengine.examples.terminal.view;

import static org.jline.utils.AttributedStyle.BLACK;
import static org.jline.utils.AttributedStyle.CYAN;
import static org.jline.utils.AttributedStyle.GREEN;
import static org.jline.utils.AttributedStyle.MAGENTA;
import static org.jline.utils.AttributedStyle.WHITE;
import static org.jline.utils.AttributedStyle.YELLOW;

import io.github.snakeengine.core.Cell;
import java.util.List;

/** Gives each cell its colour. */
final class Palette {
    static final Colour INK = new Colour(16, BLACK);

    private static final Colour CHEQUER = new Colour(234, BLACK);
    private static final Colour HEAD = new Colour(154, WHITE);
    private static final List<Colour> HEAD_TO_TAIL = List.of(
            new Colour(82, GREEN),
            new Colour(76, GREEN),
            new Colour(40, GREEN),
            new Colour(41, GREEN),
            new Colour(35, CYAN),
            new Colour(36, CYAN),
            new Colour(30, CYAN));
    private static final List<Colour> PORTALS = List.of(
            new Colour(201, MAGENTA),
            new Colour(45, MAGENTA),
            new Colour(208, MAGENTA),
            new Colour(183, MAGENTA),
            new Colour(33, MAGENTA));

    /** The body and the head of each snake in a match, in turn. None is the red of food or the blue of walls. */
    private static final List<List<Colour>> RIVALS = List.of(
            List.of(new Colour(40, GREEN), new Colour(120, GREEN)),
            List.of(new Colour(214, YELLOW), new Colour(222, YELLOW)),
            List.of(new Colour(39, CYAN), new Colour(117, CYAN)),
            List.of(new Colour(250, WHITE), new Colour(231, WHITE)),
            List.of(new Colour(205, GREEN), new Colour(218, GREEN)),
            List.of(new Colour(184, YELLOW), new Colour(229, YELLOW)),
            List.of(new Colour(43, CYAN), new Colour(122, CYAN)),
            List.of(new Colour(141, WHITE), new Colour(189, WHITE)));

    private Palette() {}

    /** Each cell's colour, by row and column. */
    static int[][] paint(Scene scene, Look look) {
        int[][] colours = new int[scene.board().rows()][scene.board().cols()];
        for (int y = 0; y < colours.length; y++) {
            for (int x = 0; x < colours[y].length; x++) {
                Thing thing = scene.at(x, y);
                colours[y][x] = look.number(thing == Thing.FLOOR && (x + y) % 2 == 1 ? CHEQUER : thing.colour());
            }
        }
        scene.forEachPortalEnd(
                (cell, pair) -> colours[cell.y()][cell.x()] = look.number(PORTALS.get(pair % PORTALS.size())));
        for (Scene.Snake snake : scene.snakes()) {
            for (int i = snake.segments().size() - 1; i >= 0; i--) {
                Cell cell = snake.segments().get(i).cell();
                colours[cell.y()][cell.x()] = look.number(of(snake, i));
            }
        }
        scene.forEachRivalSegment((rival, segment) -> {
            Cell cell = rival.cells().get(segment);
            colours[cell.y()][cell.x()] = look.number(ofRival(rival.number(), segment == 0));
        });
        return colours;
    }

    static Colour ofRival(int number, boolean head) {
        return RIVALS.get(number % RIVALS.size()).get(head ? 1 : 0);
    }

    /** The body shades from head to tail, so that its coils can be told apart. */
    private static Colour of(Scene.Snake snake, int segment) {
        return segment == 0
                ? HEAD
                : HEAD_TO_TAIL.get(
                        (segment - 1) * HEAD_TO_TAIL.size() / snake.segments().size());
    }
}
