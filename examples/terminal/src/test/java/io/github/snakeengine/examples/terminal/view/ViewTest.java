package io.github.snakeengine.examples.terminal.view;

import static io.github.snakeengine.examples.terminal.Stages.screen;
import static io.github.snakeengine.examples.terminal.Stages.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.examples.terminal.Stages;
import io.github.snakeengine.examples.terminal.solo.Runs;
import io.github.snakeengine.examples.terminal.solo.SoloStage;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.jline.terminal.Size;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewTest {
    private static final Look COLOUR = new Look(256, false);
    private static final Look ASCII = new Look(0, true);
    private static final Size USUAL = new Size(80, 24);
    private static final Rules COILED = Rules.classic()
            .withBoard(Board.parse("x...\n....\n...."))
            .withStart(List.of(
                    new Cell(1, 0), new Cell(2, 0), new Cell(2, 1), new Cell(1, 1), new Cell(1, 2), new Cell(0, 2)))
            .withFirstFood(new Cell(3, 2));

    @Test
    void withoutColourTheSnakeIsALine() {
        Scene scene = Stages.solo(COILED, "1").scene();
        assertEquals("##@-+   \n  +-+   \n--+   * ", text(new LineSkin().draw(scene, ASCII)));
        assertEquals("▒▒@━┓   \n  ┏━┛   \n━━┛   ● ", text(new LineSkin().draw(scene, new Look(0, false))));
    }

    @Test
    void aHalfBlockHoldsTwoCells() {
        Scene scene = Stages.solo(COILED, "1").scene();
        int[][] colours = Palette.paint(scene, COLOUR);
        List<AttributedString> lines = new HalfBlockSkin().draw(scene, COLOUR);
        assertEquals("▀▀▀▀\n▀▀▀▀", text(lines));
        assertEquals(
                AttributedStyle.DEFAULT.foreground(colours[0][1]).background(colours[1][1]),
                lines.get(0).styleAt(1));
        assertEquals(
                AttributedStyle.DEFAULT.foreground(colours[2][3]), lines.get(1).styleAt(3));
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 16, 88})
    void withFewColoursOnlyTheFloorIsBlack(int colours) {
        // Black, red, green, yellow, blue, magenta, cyan and white are 0 to 7.
        assertEquals(
                "[[4, 7, 2, 0], [0, 2, 2, 0], [6, 2, 0, 1]]",
                Arrays.deepToString(Palette.paint(Stages.solo(COILED, "1").scene(), new Look(colours, false))));
        for (Thing thing : Thing.values()) {
            assertEquals(thing == Thing.FLOOR, thing.colour().of8() == AttributedStyle.BLACK, thing.name());
        }
    }

    @Test
    void theClassicGameFitsTheUsualWindowInColour() {
        String screen = screen(Stages.solo(Rules.classic(), "4711"), COLOUR);
        assertTrue(
                screen.contains("▀".repeat(40)) && screen.contains("seed 4711") && screen.contains("Q quit"), screen);
    }

    @Test
    void aWindowThatIsTooSmallSaysWhatWouldFit() {
        String screen = screen(Stages.solo(Rules.classic(), "1"), ASCII);
        assertTrue(screen.contains("Needs 82x33, has 80x24.") && screen.contains("--cols 39 --rows 19"), screen);
        assertTrue(new View(Stages.solo(Rules.classic().withBoard(Board.of(39, 19)), "1"), ASCII).fits(USUAL));
    }

    @Test
    void theDailyGameShowsItsHunger() {
        Stage stage = Stages.solo(Rules.daily().withHunger(30), "1");
        stage.session().press(Stages.UP);
        Stages.pass(stage.session(), 510);
        assertTrue(screen(stage, ASCII).contains("Energy #####....."));
    }

    @Test
    void seedsAndNewsStayText() {
        Stage stage = new SoloStage(new Runs(Stages.steered(Rules.daily(), "\033[2J"), best -> {}), () -> "\033]0;x\7");
        stage.session().close();
        String screen = screen(stage, COLOUR);
        assertTrue(screen.contains("seed ?[2J") && screen.contains("?]0;x?"), screen);
    }

    @Property(tries = 300, seed = "1")
    void everyScreenFitsItsWindowAndItsLook(
            @ForAll @IntRange(min = 1, max = 100) int columns,
            @ForAll @IntRange(min = 1, max = 40) int rows,
            @ForAll @IntRange(min = 4, max = 45) int side,
            @ForAll("colours") int colours,
            @ForAll boolean ascii) {
        Stage stage =
                Stages.solo(Rules.classic().withBoard(Board.of(side, side / 2).wrapped()), "été蛇".repeat(side));
        List<AttributedString> lines = new View(stage, new Look(colours, ascii)).draw(new Size(columns, rows));
        assertTrue(lines.size() <= rows);
        for (AttributedString line : lines) {
            assertTrue(line.columnLength() <= columns);
            assertFalse(ascii && line.chars().anyMatch(c -> c > '~'));
            assertFalse(colours == 0 && line.toAnsi().contains("\033"));
            assertFalse(colours == 8 && line.toAnsi().contains("8;5;"));
        }
    }

    @Provide
    Arbitrary<Integer> colours() {
        return Arbitraries.of(0, 8, 256);
    }
}
