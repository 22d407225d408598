package io.github.snakeengine.core.replay;

import static io.github.snakeengine.core.Direction.DOWN;
import static io.github.snakeengine.core.Direction.RIGHT;
import static io.github.snakeengine.core.Play.assertRefused;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Play;
import io.github.snakeengine.core.RandomPlay;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.SnakeFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What every release must still open, and what the two formats' frames must refuse. */
class StoredFormatsTest {

    @Test
    void opensAVersionOneReplayOfADailyRun() throws IOException {
        Replay replay = Replay.fromBytes(sample("daily-v1.replay"));
        Rules rules = Rules.daily().withBoard(Rules.daily().board().withScatteredWalls(4, "sample"));
        assertEquals(
                "Result[cause=WALL, score=1410, ticks=3205, length=48, speed=10.0]",
                replay.verify(rules, "sample").result().orElseThrow().toString());
        assertEquals("eecbd39275c5444de600b09d9cef69d4e358a90d66f55f153792148e996990ca", replay.fingerprint());
    }

    /** Both samples are of one game, which uses every choice of rules and every kind of edit. */
    @Test
    void opensAVersionOneSaveAndAnEditedReplay() throws IOException {
        Game restored = Saves.restore(sample("edited-v1.save"));
        Game replayed = Replay.fromBytes(sample("edited-v1.replay")).play();
        assertEquals(
                "..ooo.../#oo.o.../.o.@o.../oo..*..o/..*...../.$.....#",
                restored.toString().replace('\n', '/'));
        assertEquals(List.of(DOWN, RIGHT), restored.waitingTurns());
        assertEquals(Play.view(restored), Play.view(replayed));
        assertEquals(
                Play.view(new RandomPlay(1).play(restored, 99, false)),
                Play.view(new RandomPlay(1).play(replayed, 99, false)));
    }

    static Stream<Arguments> formats() {
        return Stream.of(
                Arguments.of("daily-v1.replay", (Consumer<byte[]>) Replay::fromBytes),
                Arguments.of("edited-v1.save", (Consumer<byte[]>) Saves::restore));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("formats")
    void refusesDamageAnywhere(String name, Consumer<byte[]> open) throws IOException {
        byte[] bytes = sample(name);
        for (int i = 0; i < bytes.length; i++) {
            byte[] flipped = bytes.clone();
            flipped[i] ^= 1;
            byte[] cut = Arrays.copyOf(bytes, i);
            assertThrows(SnakeFormatException.class, () -> open.accept(flipped));
            assertThrows(SnakeFormatException.class, () -> open.accept(cut));
        }
        for (int end = 5; end < bytes.length - 4; end++) {
            byte[] resealed = Forgery.splice(bytes, end, bytes.length - 4 - end);
            assertRefused(SnakeFormatException.class, "cut off", () -> open.accept(resealed));
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("formats")
    void saysWhatElseIsWrong(String name, Consumer<byte[]> open) throws IOException {
        byte[] bytes = sample(name);
        Map.of(
                        "format version 3", Forgery.splice(bytes, 4, 1, (byte) 3),
                        "something else", "GIF89a".getBytes(US_ASCII),
                        "follow its end", Forgery.splice(bytes, bytes.length - 4, 0, (byte) 0),
                        "padded", Forgery.splice(bytes, 5, 1, (byte) (bytes[5] | 0x80), (byte) 0),
                        "the limit is", Arrays.copyOf(bytes, 5 << 20))
                .forEach((words, bad) -> assertRefused(SnakeFormatException.class, words, () -> open.accept(bad)));
    }

    private static byte[] sample(String name) throws IOException {
        try (InputStream in = StoredFormatsTest.class.getResourceAsStream("/samples/" + name)) {
            return in.readAllBytes();
        }
    }
}
