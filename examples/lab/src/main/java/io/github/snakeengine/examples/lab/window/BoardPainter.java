package io.github.snakeengine.examples.lab.window;

import com.formdev.flatlaf.util.ColorFunctions;
import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.examples.lab.graph.Palette;
import io.github.snakeengine.examples.lab.model.Layer;
import io.github.snakeengine.examples.lab.model.Outcome;
import io.github.snakeengine.examples.lab.model.Position;
import io.github.snakeengine.examples.lab.model.Snapshot;
import io.github.snakeengine.examples.lab.setup.Ground;
import java.awt.Color;
import java.awt.Font;
import java.awt.RenderingHints;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Paints a snapshot, from the floor up. */
record BoardPainter(Pen pen, Snapshot snapshot, Set<Layer> layers) {
    static final Color LOOP = new Color(0x8E9BB0);
    static final Color PATH = new Color(0xF28C0F);
    static final Color REACHABLE = new Color(0xCDE6FB);
    static final Color CUT_OFF = new Color(0xFAD2CC);
    static final Color NECK = new Color(0x05604D);
    static final Color TAIL = new Color(0xB5DE5A);

    static final Color WALL = new Color(0x46536A);

    private static final Color PORTAL = new Color(0x8659D6);
    private static final Color BUG = new Color(0x0B5FB0);
    private static final Color FLOOR = new Color(0xEDF1F6);
    private static final double BODY_WIDTH = 0.72;

    /** The body is drawn in this many shades at most, since a stroke for each cell of a long snake is slow. */
    private static final int SHADES = 48;

    /** The pixels that a cell needs for arrows to be seen, and for numbers to be read. */
    private static final int ARROW_PITCH = 16;

    private static final int NUMBER_PITCH = 26;

    /** The board is as large as whole pixels for its cells allow. */
    static Picture.Painter of(Snapshot snapshot, Set<Layer> layers) {
        Board board = snapshot.position().board();
        return (graphics, width, height) -> {
            int pitch = Math.max(1, Math.min(width / board.cols(), height / board.rows()));
            graphics.translate((width - pitch * board.cols()) / 2, (height - pitch * board.rows()) / 2);
            new BoardPainter(new Pen(graphics, pitch), snapshot, layers).paint();
        };
    }

    private void paint() {
        Position position = snapshot.position();
        floor(position.board());
        // Only now, since the floor's many squares would be far slower for it and look the same.
        pen.graphics().setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        doors(position.board(), position.eaten() >= Ground.APPLES_TO_EXIT);
        if (layers.contains(Layer.LOOP)) {
            loop(position.loop());
        }
        body(position.body());
        // Over the body, since a path may cross cells that the tail will have left by then.
        if (layers.contains(Layer.PATH) && !position.path().isEmpty()) {
            path(join(position.body().subList(0, 1), position.path()));
        }
        if (layers.contains(Layer.ORDER) && pen.pitch() >= NUMBER_PITCH) {
            numbers(position.body());
        }
        position.apple().ifPresent(this::apple);
        position.bug().ifPresent(this::bug);
        head(position.body().get(0), position.heading(), position.outcome());
        snapshot.findings().values().stream()
                .flatMap(finding -> finding.culprit().stream())
                .forEach(cell -> pen.ring(cell, 0.88, 0.12, Palette.BAD));
    }

    private void floor(Board board) {
        pen.floor(board, FLOOR);
        if (layers.contains(Layer.REGION)) {
            snapshot.region().reachable().forEach(cell -> pen.square(cell, REACHABLE));
            snapshot.region().cutOff().forEach(cell -> pen.square(cell, CUT_OFF));
        }
        pen.seams(board, Palette.PAPER);
        for (int y = 0; y < board.rows(); y++) {
            for (int x = 0; x < board.cols(); x++) {
                if (board.isWall(x, y)) {
                    pen.square(new Cell(x, y), WALL);
                }
            }
        }
    }

    /** The exit, and the portals, whose two ends share a number. */
    private void doors(Board board, boolean exitIsOpen) {
        Font font = Look.font().deriveFont(Font.BOLD, pen.pitch() * 0.6f);
        board.exit().ifPresent(exit -> {
            pen.square(exit, exitIsOpen ? Palette.WARNING : LOOP);
            pen.text(exit, "E", font, Palette.INK);
        });
        int number = 0;
        for (Board.Portal portal : board.portals()) {
            number++;
            for (Cell end : List.of(portal.a(), portal.b())) {
                pen.disc(end.x(), end.y(), 0.94, PORTAL);
                pen.text(end, Integer.toString(number), font, Palette.PAPER);
            }
        }
    }

    private void loop(List<Cell> loop) {
        if (!loop.isEmpty()) {
            List<Cell> closed = join(loop, loop.subList(0, 1));
            pen.chain(closed, 0.05, LOOP);
            arrows(closed, 3, 0.22, LOOP);
        }
    }

    private void path(List<Cell> path) {
        pen.chain(path, 0.15, PATH);
        arrows(path, 2, 0.36, PATH);
    }

    private void arrows(List<Cell> cells, int every, double size, Color color) {
        if (pen.pitch() >= ARROW_PITCH) {
            for (int i = 1; i + 1 < cells.size(); i += every) {
                pen.arrow(cells.get(i), cells.get(i + 1), size, color);
            }
        }
    }

    private void body(List<Cell> body) {
        if (!layers.contains(Layer.ORDER)) {
            pen.chain(body, BODY_WIDTH, Palette.GOOD);
            return;
        }
        int stretch = body.size() / SHADES + 1;
        for (int last = body.size() - 1; last > 0; last -= stretch) {
            Color shade = ColorFunctions.mix(TAIL, NECK, (float) last / (body.size() - 1));
            pen.chain(body.subList(Math.max(0, last - stretch), last + 1), BODY_WIDTH, shade);
        }
    }

    /** Counted from the tail, so that each is the number of moves until its cell comes free. */
    private void numbers(List<Cell> body) {
        Font font = Look.font().deriveFont(Font.BOLD, Math.min(pen.pitch() * 0.32f, Look.em(1.5)));
        for (int i = 1; i < body.size(); i++) {
            Color color = i < body.size() / 2 ? Palette.PAPER : Palette.INK;
            pen.text(body.get(i), Integer.toString(body.size() - i), font, color);
        }
    }

    private void apple(Cell cell) {
        pen.disc(cell.x() + 0.12, cell.y() - 0.32, 0.22, Palette.GOOD);
        pen.disc(cell.x(), cell.y() + 0.03, 0.68, Palette.BAD);
        pen.disc(cell.x() - 0.13, cell.y() - 0.1, 0.15, CUT_OFF);
    }

    private void bug(Cell cell) {
        pen.disc(cell.x(), cell.y() - 0.26, 0.36, Palette.INK);
        pen.disc(cell.x(), cell.y() + 0.08, 0.68, BUG);
        pen.disc(cell.x() - 0.14, cell.y() + 0.08, 0.15, REACHABLE);
        pen.disc(cell.x() + 0.14, cell.y() + 0.08, 0.15, REACHABLE);
    }

    private void head(Cell head, Direction heading, Outcome outcome) {
        pen.disc(head.x(), head.y(), 0.94, outcome.isCrash() ? Palette.BAD : NECK.darker());
        for (int eye : new int[] {-1, 1}) {
            double x = head.x() + 0.12 * heading.dx() + 0.2 * eye * heading.dy();
            double y = head.y() + 0.12 * heading.dy() + 0.2 * eye * heading.dx();
            pen.disc(x, y, 0.3, Palette.PAPER);
            pen.disc(x + 0.05 * heading.dx(), y + 0.05 * heading.dy(), 0.15, Palette.INK);
        }
    }

    private static List<Cell> join(List<Cell> first, List<Cell> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
