package io.github.snakeengine.core;

import io.github.snakeengine.core.internal.grid.board.GridBoard;
import io.github.snakeengine.core.internal.grid.board.MapText;
import java.util.Optional;

/** The ground that a game is played on: its size, walls and edges. An immutable value. */
public sealed interface Board permits GridBoard {
    /** The fewest columns or rows. */
    int MIN_SIDE = 2;

    /** The most columns or rows. */
    int MAX_SIDE = 1024;

    /**
     * {@return a board with no walls, whose edges are fatal}
     *
     * @param cols from {@link #MIN_SIDE} to {@link #MAX_SIDE}
     * @param rows likewise
     */
    static Board of(int cols, int rows) {
        return GridBoard.empty(cols, rows);
    }

    /**
     * Reads a map: a row to a line, with {@code x} or {@code #} for a wall, {@code .} for an open cell, and at most one
     * {@code p} for the head's start. A line of {@code #}, a space and words is a comment. Letter case, line endings, a
     * byte-order mark, indentation, trailing spaces and blank lines do not matter.
     *
     * @param map the text, of 4,000,000 characters at most
     * @return the board, not wrapped
     * @throws SnakeFormatException for anything else, with its line and column
     */
    static Board parse(String map) {
        return MapText.parse(map);
    }

    /** {@return this board, on which leaving by one edge enters by the opposite one} */
    Board wrapped();

    /**
     * Adds the day's walls: single cells, each more than 5 steps from the start, none of which splits the open cells or
     * makes a dead end. The start is the map's {@code p}, or else the classic one.
     *
     * @param count how many, 0 or more
     * @param seed decides where, the same way in every release
     * @return a new board
     * @throws IllegalArgumentException if that many do not fit
     */
    Board withScatteredWalls(int count, String seed);

    /** {@return the width in cells} */
    int cols();

    /** {@return the height in cells} */
    int rows();

    /** {@return whether the edges join} */
    boolean wraps();

    /**
     * {@return whether a cell holds a wall}
     *
     * @throws IllegalArgumentException if it is off the board
     */
    boolean isWall(int x, int y);

    /** {@return the map's {@code p}, if it has one} */
    Optional<Cell> start();

    /**
     * {@return the cell one step away, wall or not; empty past an edge that does not wrap}
     *
     * @throws IllegalArgumentException if the given cell is off the board
     */
    Optional<Cell> neighbor(Cell cell, Direction direction);

    /** {@return the map, which {@link #parse} reads back; it does not say whether the board wraps} */
    @Override
    String toString();
}
