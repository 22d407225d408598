package io.github.snakeengine.examples.terminal.view;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.examples.terminal.session.Session.Phase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jline.terminal.Size;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/**
 * Lays out the screen, in the largest skin that fits the window.
 *
 * <pre>
 *   Score 120  Length 15  Speed 4
 *   +- classic -----------------+
 *   |          the board        |
 *   +------------- seed 481516 -+
 *   what is happening
 *   the keys
 * </pre>
 */
public final class View {
    private static final int FRAME_COLUMNS = 2;
    private static final int LINES_BESIDE_BOARD_AND_FIGURES = 4;
    private static final int MIN_COLUMNS = 40;
    private static final int PROSE_COLUMNS = 60;

    private final Stage stage;
    private final Look look;
    private final List<Skin> skins;

    public View(Stage stage, Look look) {
        this.stage = stage;
        this.look = look;
        this.skins = Skin.allowedBy(look);
    }

    public boolean fits(Size window) {
        return skinFor(window).isPresent();
    }

    public List<AttributedString> draw(Size window) {
        if (stage.session().phase() == Phase.WARNING) {
            return centred(warnings(window), window);
        }
        return centred(skinFor(window).map(skin -> game(skin, window)).orElseGet(() -> tooSmall(window)), window);
    }

    private Optional<Skin> skinFor(Size window) {
        return skins.stream()
                .filter(skin -> columnsNeeded(skin) <= window.getColumns())
                .filter(skin -> skin.height(board()) + linesBesideBoard(window.getColumns()) <= window.getRows())
                .findFirst();
    }

    private List<AttributedString> game(Skin skin, Size window) {
        Board board = board();
        int width = skin.width(board);
        String flat = board.wraps() ? look.either("╌", ".") : look.either("─", "-");
        AttributedString side = look.text(board.wraps() ? look.either("╎", ":") : look.either("│", "|"), Styles.FAINT);
        String top = label(stage.title(), flat, width);
        String bottom = label("seed " + stage.session().round().seed(), flat, width);

        List<AttributedString> lines = new ArrayList<>(stage.figures(look, window.getColumns()));
        lines.add(look.text(look.either("╭", "+") + top + look.either("╮", "+"), Styles.FAINT));
        for (AttributedString row : skin.draw(stage.scene(), look)) {
            lines.add(AttributedString.join(AttributedString.EMPTY, side, row, side));
        }
        lines.add(look.text(look.either("╰", "+") + bottom + look.either("╯", "+"), Styles.FAINT));
        lines.add(stage.state(look));
        lines.add(look.text(stage.keys(), Styles.FAINT));
        return lines;
    }

    /** An edge of the frame with words set into it: whole, or cut short with dots. */
    private String label(String words, String flat, int width) {
        AttributedString text = look.text(words, Styles.PLAIN);
        int room = width - 4;
        if (text.columnLength() > room) {
            if (room < 8) {
                return flat.repeat(width);
            }
            text = new AttributedString(text.columnSubSequence(0, room - 3) + "...");
        }
        return flat + " " + text + " " + flat.repeat(width - text.columnLength() - 3);
    }

    private List<AttributedString> warnings(Size window) {
        Pattern line = Pattern.compile("\\S.{0," + Math.min(window.getColumns() - 1, PROSE_COLUMNS) + "}(?= |$)|\\S+");
        List<AttributedString> lines = new ArrayList<>();
        lines.add(look.text("This map has a flaw", Styles.URGENT));
        for (String warning : stage.session().warnings()) {
            lines.add(AttributedString.EMPTY);
            line.matcher(warning).results().forEach(words -> lines.add(plain(words.group())));
        }
        lines.add(AttributedString.EMPTY);
        lines.add(look.text("Space plays it as it is  Q quits", Styles.FAINT));
        return lines;
    }

    private List<AttributedString> tooSmall(Size window) {
        Skin smallest = skins.get(skins.size() - 1);
        int columns = columnsNeeded(smallest);
        int rows = smallest.height(board()) + linesBesideBoard(Math.max(columns, window.getColumns()));
        List<AttributedString> lines = new ArrayList<>();
        lines.add(look.text("Window too small", Styles.URGENT));
        lines.add(
                plain("Needs " + columns + "x" + rows + ", has " + window.getColumns() + "x" + window.getRows() + "."));
        lines.add(plain("Enlarge it, or Q quits."));
        if (window.getColumns() >= MIN_COLUMNS) {
            lines.add(plain(advice(window)));
        }
        return lines;
    }

    private String advice(Size window) {
        int cols = Math.min(board().cols(), (window.getColumns() - FRAME_COLUMNS) / 2);
        int rows = Math.min(board().rows(), window.getRows() - linesBesideBoard(window.getColumns()));
        return stage.isResizable() && rows >= Board.MIN_SIDE
                ? "A board of --cols " + cols + " --rows " + rows + " fits."
                : "A smaller font makes room too.";
    }

    private AttributedString plain(String text) {
        return look.text(text, Styles.PLAIN);
    }

    private static List<AttributedString> centred(List<AttributedString> lines, Size window) {
        int above = Math.max(0, (window.getRows() - lines.size()) / 2);
        List<AttributedString> screen = new ArrayList<>(Collections.nCopies(above, AttributedString.EMPTY));
        for (AttributedString line : lines.subList(0, Math.min(lines.size(), window.getRows()))) {
            AttributedString cut = line.columnSubSequence(0, window.getColumns());
            String indent = " ".repeat((window.getColumns() - cut.columnLength()) / 2);
            screen.add(new AttributedStringBuilder().append(indent).append(cut).toAttributedString());
        }
        return screen;
    }

    private int columnsNeeded(Skin skin) {
        return Math.max(MIN_COLUMNS, skin.width(board()) + FRAME_COLUMNS);
    }

    private int linesBesideBoard(int columns) {
        return stage.figures(look, columns).size() + LINES_BESIDE_BOARD_AND_FIGURES;
    }

    private Board board() {
        return stage.session().round().board();
    }
}
