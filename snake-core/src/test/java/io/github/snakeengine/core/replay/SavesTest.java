package io.github.snakeengine.core.replay;

import static io.github.snakeengine.core.Play.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Play;
import io.github.snakeengine.core.RandomPlay;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.SnakeFormatException;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavesTest {

    @Property(tries = 600, seed = "12")
    void aRestoredGameGoesOnIdentically(@ForAll long seed) {
        RandomPlay random = new RandomPlay(seed);
        Game game = Game.of(random.rules(), random.seed());
        boolean asHost = random.oneIn(2);
        for (int stop = 0; stop < 4; stop++) {
            Game restored = Saves.restore(Saves.save(game));
            assertEquals(Play.view(game), Play.view(restored));
            int ticks = random.below(30);
            new RandomPlay(seed + stop).play(game, ticks, asHost);
            new RandomPlay(seed + stop).play(restored, ticks, asHost);
            assertArrayEquals(Saves.save(game), Saves.save(restored));
            if (random.oneIn(8)) {
                game.quit();
            }
        }
    }

    @Property(tries = 300, seed = "13")
    void aForgedSaveIsRefusedOrIsASoundGame(@ForAll long seed) {
        RandomPlay random = new RandomPlay(seed);
        byte[] bytes = Saves.save(random.play(Game.of(random.rules(), "s"), random.below(50), random.oneIn(2)));
        for (int i = 0; i < 20; i++) {
            Game forged;
            try {
                forged = Saves.restore(Forgery.mutate(bytes, random));
            } catch (SnakeFormatException refusal) {
                assertTrue(refusal.isFromNewerRelease() || refusal.getMessage().startsWith("Bad save at byte "));
                continue;
            }
            random.play(forged, 20, false);
            assertEquals(forged.length(), Set.copyOf(forged.body()).size());
            assertTrue(forged.freeCells().containsAll(forged.foods()));
            assertEquals(Play.view(forged), Play.view(Saves.restore(Saves.save(forged))));
        }
    }

    /** The offsets count from the seed's end, in the save of a game that has made one move. */
    @ParameterizedTest
    @CsvSource({
        "0, 1152921504606846976, the ticks is 1152921504606846976",
        "0, 2, its ticks do not fit its moves",
        "2, 990, its score does not fit its meals",
        "9, 4, 'the snake runs into itself, a wall or the edge'",
        "11, 11, 'the snake runs into itself, a wall or the edge'",
        "12, 1, its length does not fit its meals",
        "15, 0, 'a food at (0,0) is on a wall'",
        "16, 0, the heading does not follow the body"
    })
    void refusesAnImpossibleState(int offset, long value, String words) {
        Rules rules = Rules.classic()
                .withBoard(Board.parse("x....\n.....\n....."))
                .withStart(Play.cells(2, 1, 1, 1, 1, 2))
                .withFirstFood(new Cell(0, 1));
        Game game = Game.of(rules, "seed");
        game.tick();
        byte[] bytes = Saves.save(game);
        byte[] forged = Forgery.splice(bytes, Forgery.after("seed", bytes) + offset, 1, Forgery.varint(value));
        assertRefused(SnakeFormatException.class, words, () -> Saves.restore(forged));
    }
}
