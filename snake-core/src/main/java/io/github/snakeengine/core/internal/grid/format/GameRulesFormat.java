package io.github.snakeengine.core.internal.grid.format;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.BonusRule;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.DefaultStart;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.FoodSource;
import io.github.snakeengine.core.Growth;
import io.github.snakeengine.core.Pace;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.internal.ByteReader;
import io.github.snakeengine.core.internal.ByteWriter;
import io.github.snakeengine.core.internal.grid.board.GridBoard;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.grid.geometry.CellList;
import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import io.github.snakeengine.core.internal.grid.play.Opening;
import io.github.snakeengine.core.internal.grid.play.Position;
import java.util.List;
import java.util.stream.IntStream;

/** {@link Rules} as bytes, choice by choice. It reads through the same checks that a programmer's rules pass. */
public final class GameRulesFormat {
    private static final List<DefaultStart> DEFAULT_STARTS = List.of(DefaultStart.CLASSIC, DefaultStart.CORNER);
    private static final List<FoodSource> FOOD_SOURCES = List.of(FoodSource.SHA_256, FoodSource.MULBERRY32);
    private static final List<Growth> GROWTHS = List.of(Growth.ON_MEAL, Growth.AFTER_MEAL);
    private static final int STEADY = 0;
    private static final int RISING = 1;
    private static final int TIMED = 2;

    private GameRulesFormat() {}

    /** Writes the rules of a game, which are known not to clash. */
    public static void write(ByteWriter out, Rules rules) {
        GridBoard board = (GridBoard) rules.board();
        writeBoard(out, board);
        out.bool(!rules.start().isEmpty());
        if (!rules.start().isEmpty()) {
            writeStart(out, board.grid, Opening.snake(rules));
        }
        out.oneOf(rules.defaultStart(), DEFAULT_STARTS);
        out.varint(rules.startLength());
        out.varint(rules.foodCount());
        out.oneOf(rules.foodSource(), FOOD_SOURCES);
        out.oneOf(rules.growth(), GROWTHS);
        writePace(out, rules.pace());
        out.varint(rules.foodScore());
        out.varint(rules.speedBonus());
        out.varint(rules.fullBoardBonus());
        out.varint(rules.hunger().orElse(0));
        out.optional(rules.firstFood(), cell -> GridFields.writeCell(out, cell));
        out.optional(rules.bonus(), bug -> {
            IntStream.of(bug.everyMeals(), bug.life(), bug.baseWorth(), bug.worthPerPeriod(), bug.period())
                    .forEach(out::varint);
        });
    }

    /** Reads rules that make a game. */
    public static Rules read(ByteReader in) {
        try {
            Rules rules = readChoices(in);
            Opening.snake(rules);
            return rules;
        } catch (IllegalArgumentException e) {
            throw in.refuse("in its rules, " + e.getMessage());
        }
    }

    private static Rules readChoices(ByteReader in) {
        Board board = readBoard(in);
        Rules onBoard = Rules.classic().withBoard(board);
        Rules rules = (in.bool("the start") ? onBoard.withStart(readStart(in, onBoard)) : onBoard)
                .withDefaultStart(in.oneOf("the default start", DEFAULT_STARTS))
                .withStartLength(number(in, "the start length"))
                .withFoodCount(number(in, "the food count"))
                .withFoodSource(in.oneOf("the food source", FOOD_SOURCES))
                .withGrowth(in.oneOf("the growth", GROWTHS))
                .withPace(readPace(in))
                .withFoodScore(number(in, "the food score"))
                .withSpeedBonus(number(in, "the speed bonus"))
                .withFullBoardBonus(number(in, "the full-board bonus"));
        int hunger = number(in, "the hunger");
        rules = hunger == 0 ? rules : rules.withHunger(hunger);
        rules = in.bool("the first food")
                ? rules.withFirstFood(GridFields.readCell(in, "the first food", board.cols(), board.rows()))
                : rules;
        String bug = "the bonus rule";
        return in.bool(bug)
                ? rules.withBonus(new BonusRule(
                        number(in, bug), number(in, bug), number(in, bug), number(in, bug), number(in, bug)))
                : rules;
    }

    private static void writeBoard(ByteWriter out, GridBoard board) {
        out.varint(board.cols());
        out.varint(board.rows());
        out.bool(board.wraps());
        boolean hasWalls = board.open.size() < board.cols() * board.rows();
        out.bool(hasWalls);
        if (hasWalls) {
            GridFields.writeWalls(out, board.grid, board.open);
        }
        out.optional(board.start(), cell -> GridFields.writeCell(out, cell));
    }

    private static Board readBoard(ByteReader in) {
        CellGrid grid = new CellGrid(number(in, "the columns"), number(in, "the rows"), in.bool("the wrapping"));
        CellSet open = in.bool("the walls") ? GridFields.readWalls(in, grid) : grid.allCells();
        int start = in.bool("the map's start") ? GridFields.readCell(in, "the map's start", grid) : CellGrid.NONE;
        in.check(start == CellGrid.NONE || open.contains(start), "the map's start is on a wall");
        return new GridBoard(grid, open, start);
    }

    private static void writeStart(ByteWriter out, CellGrid grid, int[] headFirst) {
        int tail = headFirst.length - 1;
        List<Direction> links = IntStream.range(0, tail)
                .mapToObj(i -> Opening.link(grid, headFirst[tail - i], headFirst[tail - i - 1]))
                .toList();
        GridFields.writeSnake(out, grid.unpack(headFirst[tail]), links);
    }

    private static List<Cell> readStart(ByteReader in, Rules onBoard) {
        Position position = new Position(onBoard);
        GridFields.readSnake(in, position);
        return new CellList(position.grid, position.body.toArray());
    }

    private static void writePace(ByteWriter out, Pace pace) {
        if (pace instanceof Pace.Timed timed) {
            IntStream.of(
                            TIMED,
                            timed.ticksPerSecond(),
                            timed.startInterval(),
                            timed.shortestInterval(),
                            timed.mealsPerSpeedUp())
                    .forEach(out::varint);
        } else if (pace instanceof Pace.Rising rising) {
            IntStream.of(RISING, rising.startSpeed()).forEach(out::varint);
        } else {
            IntStream.of(STEADY, ((Pace.Steady) pace).speed()).forEach(out::varint);
        }
    }

    private static Pace readPace(ByteReader in) {
        String pace = "the pace";
        return switch (in.varint(pace, STEADY, TIMED)) {
            case STEADY -> new Pace.Steady(number(in, pace));
            case RISING -> new Pace.Rising(number(in, pace));
            default -> new Pace.Timed(number(in, pace), number(in, pace), number(in, pace), number(in, pace));
        };
    }

    private static int number(ByteReader in, String field) {
        return in.varint(field, 0, Integer.MAX_VALUE);
    }
}
