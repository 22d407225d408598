package io.github.snakeengine.examples.libgdx.view;

import com.badlogic.gdx.math.MathUtils;
import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Tile;
import io.github.snakeengine.examples.libgdx.lock.Tumbler;
import java.util.List;

/** The inside of the lock: floor, walls, things to take, snakes and portals. */
final class BoardView {
    private static final float HALF = Grid.CELL / 2;

    private final Pen pen;
    private final SnakeView snake;

    BoardView(Pen pen) {
        this.pen = pen;
        this.snake = new SnakeView(pen);
    }

    void draw(Tumbler tumbler, float time) {
        Game game = tumbler.game();
        drawGround(game);
        float pulse = 1 + 0.08f * MathUtils.sin(5 * time);
        game.foods().forEach(food -> draw(Icon.PIN, food, pulse));
        game.items().forEach(oil -> draw(Icon.OIL, oil.cell(), pulse));
        if (tumbler.pinsLeft() > 0) {
            drawCagedKey(game.exit().orElseThrow());
        } else if (!tumbler.isWon()) {
            draw(Icon.KEY, game.exit().orElseThrow(), pulse);
        }
        tumbler.ghost().ifPresent(ghost -> snake.draw(ghost.smoothBody(), Palette.STEEL, Palette.SHADE));
        boolean hurt = tumbler.isLost();
        snake.draw(
                tumbler.ticker().smoothBody(), hurt ? Palette.RED : Palette.MINT, hurt ? Palette.IRON : Palette.TEAL);
        drawPortals(game.rules().board().portals(), time);
        coverOverhang();
    }

    private void drawGround(Game game) {
        Board board = game.rules().board();
        pen.ink(Palette.FLOOR).box(Grid.LEFT, Grid.TOP, Grid.WIDTH, Grid.HEIGHT);
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < board.cols(); column++) {
                float x = Grid.x(column);
                float y = Grid.y(row);
                if (game.at(column, row) == Tile.WALL) {
                    pen.ink(Palette.IRON).box(x - HALF + 1, y - HALF + 1, Grid.CELL - 2, Grid.CELL - 2);
                    pen.ink(Palette.STEEL, 0.6f).box(x - HALF + 1, y - HALF + 1, Grid.CELL - 2, 3);
                } else {
                    pen.ink(Palette.SHADE).box(x - 1.5f, y - 1.5f, 3, 3);
                }
            }
        }
    }

    private void drawCagedKey(Cell cell) {
        float x = Grid.x(cell.x());
        float y = Grid.y(cell.y());
        pen.ink(Palette.FLOOR).box(x - HALF, y - HALF, Grid.CELL, Grid.CELL);
        draw(Icon.KEY, cell, 0.85f);
        for (int bar = -12; bar <= 12; bar += 8) {
            pen.ink(Palette.RED).box(x + bar - 1, y - HALF, 2, Grid.CELL);
        }
    }

    /** Over the snake, which then seems to pass into one end and out of the other. */
    private void drawPortals(List<Board.Portal> portals, float time) {
        for (int i = 0; i < portals.size(); i++) {
            for (Cell end : List.of(portals.get(i).a(), portals.get(i).b())) {
                pen.ink(Palette.NIGHT).disc(Grid.x(end.x()), Grid.y(end.y()), HALF);
                pen.ink(i % 2 == 0 ? Palette.TEAL : Palette.BRONZE);
                pen.arc(Grid.x(end.x()), Grid.y(end.y()), HALF - 4, HALF, 0, 360);
                pen.arc(Grid.x(end.x()), Grid.y(end.y()), 4, 7, 4 * time * MathUtils.radDeg, 240);
            }
        }
    }

    private void draw(Icon icon, Cell cell, float scale) {
        icon.draw(pen, Grid.x(cell.x()), Grid.y(cell.y()), scale);
    }

    /** Hides what a snake on its way through an edge sticks out past it. */
    private void coverOverhang() {
        float margin = 3 * Grid.CELL;
        pen.ink(Palette.NIGHT);
        pen.box(Grid.LEFT - margin, Grid.TOP - margin, Grid.WIDTH + 2 * margin, margin);
        pen.box(Grid.LEFT - margin, Grid.BOTTOM, Grid.WIDTH + 2 * margin, margin);
        pen.box(Grid.LEFT - margin, Grid.TOP, margin, Grid.HEIGHT);
        pen.box(Grid.RIGHT, Grid.TOP, margin, Grid.HEIGHT);
    }
}
