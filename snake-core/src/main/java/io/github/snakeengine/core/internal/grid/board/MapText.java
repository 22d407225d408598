package io.github.snakeengine.core.internal.grid.board;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.SnakeFormatException;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.grid.geometry.CellSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Boards as text, both ways. */
public final class MapText {
    private static final int MAX_CHARACTERS = 4_000_000;
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final Pattern LINE_END = Pattern.compile("\\R");

    /** Words need a character that no row has, or a row with a stray space would vanish as a comment. */
    private static final Pattern COMMENT = Pattern.compile("#\\h[\\hxXpP.#]*+.");

    private final List<String> rows = new ArrayList<>();
    private @Nullable Cell start;
    private int lineNumber;

    private MapText() {}

    public static GridBoard parse(String map) {
        if (requireNonNull(map, "map").length() > MAX_CHARACTERS) {
            throw new SnakeFormatException(
                    "Bad map: it has " + map.length() + " characters, but the limit is " + MAX_CHARACTERS);
        }
        MapText reader = new MapText();
        LINE_END.splitAsStream(map).forEachOrdered(reader::readLine);
        return reader.toBoard();
    }

    static String print(GridBoard board) {
        return draw(board.grid, cell -> cell == board.start ? 'p' : board.open.contains(cell) ? '.' : 'x');
    }

    /** One line for each row, with no line ending after the last. */
    public static String draw(CellGrid grid, IntUnaryOperator symbolOfCell) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < grid.rows; y++) {
            text.append(y == 0 ? "" : "\n");
            for (int x = 0; x < grid.cols; x++) {
                text.appendCodePoint(symbolOfCell.applyAsInt(grid.cell(x, y)));
            }
        }
        return text.toString();
    }

    private void readLine(String text) {
        lineNumber++;
        String line = text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text;
        int indent = 0;
        int end = line.length();
        while (indent < end && isBlank(line.charAt(indent))) {
            indent++;
        }
        while (indent < end && isBlank(line.charAt(end - 1))) {
            end--;
        }
        String row = line.substring(indent, end);
        if (!row.isEmpty() && !COMMENT.matcher(row).lookingAt()) {
            checkSymbols(row, indent);
            checkSize(row, indent);
            rows.add(row);
        }
    }

    private void checkSymbols(String row, int indent) {
        for (int x = 0; x < row.length(); x++) {
            int symbol = row.codePointAt(x);
            if (symbol == 'p' || symbol == 'P') {
                if (start != null) {
                    throw refuse(indent + x, "a second p, but a map has one start at most");
                }
                start = new Cell(x, rows.size());
            } else if (symbol != '.' && !isWall(symbol)) {
                throw refuse(indent + x, describe(symbol) + " is not a wall (x or #), open (.) or the start (p)");
            }
        }
    }

    private void checkSize(String row, int indent) {
        int cols = row.length();
        if (!rows.isEmpty() && cols != rows.get(0).length()) {
            int expected = rows.get(0).length();
            throw refuse(
                    indent + Math.min(cols, expected),
                    "this row has " + cols + " cells, but the first has " + expected);
        }
        if (cols < Board.MIN_SIDE || cols > Board.MAX_SIDE) {
            throw refuse(indent + Math.min(cols, Board.MAX_SIDE), "a row's width is " + outOfRange(cols));
        }
        if (rows.size() == Board.MAX_SIDE) {
            throw refuse(indent, "a map has " + Board.MAX_SIDE + " rows at most");
        }
    }

    private GridBoard toBoard() {
        if (rows.size() < Board.MIN_SIDE) {
            lineNumber++;
            throw refuse(0, "the number of rows is " + outOfRange(rows.size()));
        }
        CellGrid grid = new CellGrid(rows.get(0).length(), rows.size(), false);
        CellSet open = new CellSet(grid);
        for (int y = 0; y < grid.rows; y++) {
            for (int x = 0; x < grid.cols; x++) {
                if (!isWall(rows.get(y).charAt(x))) {
                    open.add(grid.cell(x, y));
                }
            }
        }
        return new GridBoard(grid, open, start == null ? CellGrid.NONE : grid.pack(start));
    }

    private SnakeFormatException refuse(int index, String cause) {
        return new SnakeFormatException("Bad map at line " + lineNumber + ", column " + (index + 1) + ": " + cause);
    }

    private static String outOfRange(int side) {
        return side + ", but must be from " + Board.MIN_SIDE + " to " + Board.MAX_SIDE;
    }

    private static boolean isWall(int symbol) {
        return symbol == 'x' || symbol == 'X' || symbol == '#';
    }

    private static boolean isBlank(char symbol) {
        return Character.isWhitespace(symbol) || Character.isSpaceChar(symbol);
    }

    /** Only printable ASCII is quoted, so that a message cannot steer a terminal. */
    private static String describe(int symbol) {
        if (symbol > ' ' && symbol <= '~') {
            return "'" + (char) symbol + "'";
        }
        return String.format("U+%04X (%s)", symbol, Objects.toString(Character.getName(symbol), "unassigned"));
    }
}
