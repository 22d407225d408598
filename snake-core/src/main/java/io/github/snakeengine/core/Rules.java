package io.github.snakeengine.core;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.internal.Require;
import io.github.snakeengine.core.internal.grid.board.GridBoard;
import io.github.snakeengine.core.internal.grid.geometry.CellList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Every choice that makes a game what it is, as an immutable value. Take a preset and change what you like: the choices
 * all mix, and a preset never changes once released.
 *
 * <p>A {@code with} method checks only its own argument, so their order never matters. {@link Game#of} checks that the
 * choices fit together.
 */
public final class Rules {
    /** The most foods on a board at once. */
    public static final int MAX_FOODS = 1_024;

    private static final int MAX_POINTS = 1_000_000_000;
    private static final int MAX_SPEED_BONUS = 1_000_000;

    private static final Rules CLASSIC = new Rules(new Choices());
    private static final Rules DAILY = CLASSIC.withBoard(GridBoard.walledIn(16, 17, new Cell(7, 8)))
            .withPace(new Pace.Timed(30, 8, 3, 4))
            .withGrowth(Growth.ON_MEAL)
            .withSpeedBonus(5)
            .withFullBoardBonus(500)
            .withHunger(900)
            .withBonus(new BonusRule(5, 150, 50, 5, 30))
            .withFoodSource(FoodSource.MULBERRY32);

    private final Choices choices;

    private Rules(Choices choices) {
        this.choices = choices;
    }

    /** {@return the classic game: 40 by 28, growth on the move after a meal, and a speed that rises with the score} */
    public static Rules classic() {
        return CLASSIC;
    }

    /** {@return the daily challenge: 16 by 17 inside a wall, 30 ticks a second, hunger and a bonus bug} */
    public static Rules daily() {
        return DAILY;
    }

    /**
     * {@return the game for studying strategies: an empty square, a point a food, and a steady 10 cells a second}
     *
     * @param side from 3 to {@link Board#MAX_SIDE}
     */
    public static Rules lab(int side) {
        Require.inRange("side", side, 3, Board.MAX_SIDE);
        return CLASSIC.withBoard(Board.of(side, side))
                .withDefaultStart(DefaultStart.CORNER)
                .withPace(new Pace.Steady(10))
                .withGrowth(Growth.ON_MEAL)
                .withFoodScore(1)
                .withFoodSource(FoodSource.MULBERRY32);
    }

    /** {@return the board} */
    public Board board() {
        return choices.board;
    }

    /** {@return these rules on another board} */
    public Rules withBoard(Board board) {
        return with(next -> next.board = requireNonNull(board, "board"));
    }

    /** {@return the starting cells, head first; empty if the map or the default start decides} */
    public List<Cell> start() {
        return choices.start;
    }

    /**
     * {@return these rules with the snake starting on given cells, heading from the second to the first}
     *
     * @param headFirst at least two distinct cells, each next to the one before, off the walls, that leave a free cell
     */
    public Rules withStart(List<Cell> headFirst) {
        return with(next -> next.start = CellList.ofSnake(headFirst));
    }

    /** {@return where the snake starts when neither {@link #start()} nor the map says} */
    public DefaultStart defaultStart() {
        return choices.defaultStart;
    }

    /** {@return these rules with another default start} */
    public Rules withDefaultStart(DefaultStart defaultStart) {
        return with(next -> next.defaultStart = requireNonNull(defaultStart, "defaultStart"));
    }

    /** {@return the snake's length at the map's or the default start} */
    public int startLength() {
        return choices.startLength;
    }

    /**
     * {@return these rules with another length at the map's or the default start, where the snake lies straight}
     *
     * @param length from 2 to {@link Board#MAX_SIDE}
     */
    public Rules withStartLength(int length) {
        return with(next -> next.startLength = Require.inRange("start length", length, 2, Board.MAX_SIDE));
    }

    /** {@return the first food's cell, unless the seed picks it} */
    public Optional<Cell> firstFood() {
        return choices.firstFood;
    }

    /** {@return these rules with the first food on a given free cell, which uses up none of the seed's picks} */
    public Rules withFirstFood(Cell cell) {
        return with(next -> next.firstFood = Optional.of(requireNonNull(cell, "cell")));
    }

    /** {@return how many foods lie on the board at once, room allowing} */
    public int foodCount() {
        return choices.foodCount;
    }

    /**
     * {@return these rules with several foods at once} A meal with no room for its replacement leaves one fewer.
     *
     * @param count from 1 to {@link #MAX_FOODS}
     */
    public Rules withFoodCount(int count) {
        return with(next -> next.foodCount = Require.inRange("food count", count, 1, MAX_FOODS));
    }

    /** {@return how the seed picks cells} */
    public FoodSource foodSource() {
        return choices.foodSource;
    }

    /** {@return these rules with another way to pick cells} */
    public Rules withFoodSource(FoodSource source) {
        return with(next -> next.foodSource = requireNonNull(source, "source"));
    }

    /** {@return when a meal makes the snake longer} */
    public Growth growth() {
        return choices.growth;
    }

    /** {@return these rules with growth at another moment} */
    public Rules withGrowth(Growth growth) {
        return with(next -> next.growth = requireNonNull(growth, "growth"));
    }

    /** {@return the pace, with any start speed applied} */
    public Pace pace() {
        return choices.pace;
    }

    /** {@return these rules at another pace} */
    public Rules withPace(Pace pace) {
        return with(next -> next.pace = requireNonNull(pace, "pace"));
    }

    /** {@return the speed that {@link #withStartSpeed} asked for, or else the pace's own if each tick is a move} */
    public OptionalInt startSpeed() {
        if (choices.pace instanceof Pace.Steady steady) {
            return OptionalInt.of(steady.speed());
        }
        return choices.pace instanceof Pace.Rising rising ? OptionalInt.of(rising.startSpeed()) : choices.startSpeed;
    }

    /**
     * {@return these rules with another first speed, under a pace in which each tick is a move}
     *
     * @param speed cells a second, from 1 to {@link Pace#MAX_SPEED}
     */
    public Rules withStartSpeed(int speed) {
        return with(next -> next.startSpeed = OptionalInt.of(Require.inRange("start speed", speed, 1, Pace.MAX_SPEED)));
    }

    /** {@return a food's base worth} */
    public int foodScore() {
        return choices.foodScore;
    }

    /**
     * {@return these rules with another base worth for food}
     *
     * @param points from 1 to 1,000,000,000
     */
    public Rules withFoodScore(int points) {
        return with(next -> next.foodScore = Require.inRange("food score", points, 1, MAX_POINTS));
    }

    /** {@return what a food gains in worth each time that the snake speeds up} */
    public int speedBonus() {
        return choices.speedBonus;
    }

    /**
     * {@return these rules with food worth more for each speed-up before the meal}
     *
     * @param points from 0 to 1,000,000
     */
    public Rules withSpeedBonus(int points) {
        return with(next -> next.speedBonus = Require.inRange("speed bonus", points, 0, MAX_SPEED_BONUS));
    }

    /** {@return the points for filling the board} */
    public int fullBoardBonus() {
        return choices.fullBoardBonus;
    }

    /**
     * {@return these rules with another reward for filling the board}
     *
     * @param points from 0 to 1,000,000,000
     */
    public Rules withFullBoardBonus(int points) {
        return with(next -> next.fullBoardBonus = Require.inRange("full-board bonus", points, 0, MAX_POINTS));
    }

    /** {@return the ticks that the snake lasts without food, if it can starve} */
    public OptionalInt hunger() {
        return choices.hunger;
    }

    /**
     * {@return these rules with a snake that starves at the end of so many ticks without food}
     *
     * @param ticks 1 or more
     */
    public Rules withHunger(int ticks) {
        return with(next -> next.hunger = OptionalInt.of(Require.inRange("hunger", ticks, 1, Integer.MAX_VALUE)));
    }

    /** {@return these rules with a snake that never starves} */
    public Rules withoutHunger() {
        return with(next -> next.hunger = OptionalInt.empty());
    }

    /** {@return the rule for the bonus bug, if there is one} */
    public Optional<BonusRule> bonus() {
        return choices.bonus;
    }

    /** {@return these rules with a bonus bug} */
    public Rules withBonus(BonusRule rule) {
        return with(next -> next.bonus = Optional.of(requireNonNull(rule, "rule")));
    }

    /** {@return these rules with no bonus bug} */
    public Rules withoutBonus() {
        return with(next -> next.bonus = Optional.empty());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Rules rules && choices.sameAs(rules.choices));
    }

    @Override
    public int hashCode() {
        return choices.byName().hashCode();
    }

    @Override
    public String toString() {
        return "Rules" + choices.byName();
    }

    private Rules with(Consumer<Choices> change) {
        return new Rules(choices.changedBy(change));
    }
}
