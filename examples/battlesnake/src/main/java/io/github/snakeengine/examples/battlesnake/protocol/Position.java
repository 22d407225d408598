package io.github.snakeengine.examples.battlesnake.protocol;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import io.github.snakeengine.core.match.MatchSetup;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A request as the engine sees it.
 *
 * <p>Maps and rulesets that this program has never heard of do odd things, so what cannot matter to a move is dropped:
 * food under a snake, and food or hazards off the board. An unknown ruleset is played as standard.
 *
 * @param match the living snakes, in the request's order
 * @param you the number in that match of the snake that is asked
 */
public record Position(Match match, int you) {
    private static final int MAX_LAYERS = 100;
    private static final int MAX_DAMAGE = 10_000;

    /**
     * {@return the position, unless {@code you} is dead}
     *
     * @throws IllegalArgumentException if no game could be in that state
     */
    public static Optional<Position> of(GameState state) {
        List<GameState.Snake> living = state.board().snakes().stream()
                .filter(snake -> snake.health() != 0)
                .toList();
        List<String> ids = living.stream().map(GameState.Snake::id).toList();
        if (Set.copyOf(ids).size() < ids.size()) {
            throw new IllegalArgumentException("two snakes have the same id");
        }
        int you = ids.indexOf(state.you().id());
        if (you < 0) {
            return Optional.empty();
        }
        Optional<Mode> mode = Mode.named(state.game().ruleset().name());
        MatchRules rules = rules(state, mode.orElseGet(() -> likeliestMode(state.board())));
        Board board = rules.board();
        MatchSetup setup = Match.setup(rules).ticks(state.turn());

        List<Cell> yours = body(living.get(you), board);
        Set<Cell> taken = new HashSet<>(yours);
        int place = 0;
        for (int snake = 0; snake < living.size(); snake++) {
            List<Cell> body = body(living.get(snake), board);
            if (mode.isEmpty() && snake != you) {
                // Some rulesets let snakes cross, which a match cannot hold. Keep the part before the crossing.
                body = body.stream().takeWhile(cell -> !taken.contains(cell)).toList();
            }
            if (!body.isEmpty()) {
                setup.snake(living.get(snake).health(), body);
                taken.addAll(body);
                place += snake < you ? 1 : 0;
            }
        }
        onBoard(state.board().food(), board)
                .distinct()
                .filter(cell -> !taken.contains(cell))
                .forEach(setup::food);
        Map<Cell, Integer> layers = new HashMap<>();
        onBoard(state.board().hazards(), board)
                .filter(cell -> layers.merge(cell, 1, Integer::sum) <= MAX_LAYERS)
                .forEach(setup::hazard);
        try {
            return Optional.of(new Position(setup.start("battlesnake"), place));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("with y counted from the top, " + e.getMessage(), e);
        }
    }

    private static MatchRules rules(GameState state, Mode mode) {
        GameInfo.Settings settings = state.game().ruleset().settings();
        int width = state.board().width();
        int height = state.board().height();
        boolean shrinks = mode == Mode.ROYALE || state.game().map().equals("royale");
        return mode.rules(width, height)
                .withHazardDamage(clamp(settings.hazardDamagePerTurn(), -MAX_DAMAGE, MAX_DAMAGE))
                .withMinimumFood(clamp(settings.minimumFood(), 0, width * height))
                // The official engine's true chance is one less than its setting.
                .withFoodChance(clamp(settings.foodSpawnChance(), 1, 101) - 1)
                .withShrinkEvery(shrinks ? Math.max(0, settings.royale().shrinkEveryNTurns()) : 0);
    }

    /** A body that lies across an edge gives away a board that wraps. */
    private static Mode likeliestMode(GameState.Field field) {
        for (GameState.Snake snake : field.snakes()) {
            for (int i = 1; i < snake.length(); i++) {
                Point ahead = snake.body().get(i - 1);
                Point behind = snake.body().get(i);
                if (Math.abs(ahead.x() - behind.x()) + Math.abs(ahead.y() - behind.y()) > 1) {
                    return Mode.WRAPPED;
                }
            }
        }
        return Mode.STANDARD;
    }

    private static List<Cell> body(GameState.Snake snake, Board board) {
        Limit.check("the health of snake " + snake.id(), snake.health(), 0, 100);
        if (snake.body().isEmpty()) {
            throw new IllegalArgumentException("snake " + snake.id() + " has no body");
        }
        for (Point point : snake.body()) {
            if (!point.isOn(board)) {
                throw new IllegalArgumentException(
                        "snake " + snake.id() + " is off the board, at (" + point.x() + ", " + point.y() + ")");
            }
        }
        return onBoard(snake.body(), board).toList();
    }

    private static Stream<Cell> onBoard(List<Point> points, Board board) {
        return points.stream().filter(point -> point.isOn(board)).map(point -> point.cell(board));
    }

    private static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}
