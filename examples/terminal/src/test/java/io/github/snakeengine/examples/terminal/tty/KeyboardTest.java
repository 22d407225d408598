package io.github.snakeengine.examples.terminal.tty;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.examples.terminal.Stages;
import io.github.snakeengine.examples.terminal.session.Key;
import io.github.snakeengine.examples.terminal.session.Key.Hand;
import io.github.snakeengine.examples.terminal.session.Key.Order;
import io.github.snakeengine.examples.terminal.session.Key.Steer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyboardTest {
    @ParameterizedTest
    @CsvSource({
        "wsad, LEFT",
        "WSAD, LEFT",
        "kjhl, RIGHT",
        "^[A^[B^[D^[C, RIGHT",
        "^OA^OB^OD^OC, RIGHT",
        "^[1;5A^[1;2B^^[D^l, RIGHT"
    })
    void everyWayToSteer(String typed, Hand hand) {
        assertEquals(
                Stream.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)
                        .map(direction -> new Steer(hand, direction))
                        .toList(),
                keys(typed));
    }

    @Test
    void theOtherKeys() {
        assertEquals(
                List.of(
                        Order.PAUSE,
                        Order.PAUSE,
                        Order.RESTART,
                        Order.NEXT,
                        Order.FASTER,
                        Order.SLOWER,
                        Order.QUIT,
                        Order.SUSPEND,
                        Order.INTERRUPT),
                keys("p rn+-q\32\3"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"^OQ", "^OR", "^[H", "^[15~", "^[1;2Q", "^"})
    void otherSequencesMeanNothingAndLoseNoKey(String sequence) {
        assertEquals(List.of(Stages.UP), keys(sequence + "k"));
    }

    @Test
    void ctrlCGetsThroughACutOffSequence() {
        assertEquals(List.of(Order.INTERRUPT), keys("^[\3"));
    }

    /** A caret stands for escape. */
    private static List<Key> keys(String typed) {
        Keyboard keyboard = new Keyboard();
        return typed.replace('^', '\033')
                .chars()
                .boxed()
                .flatMap(c -> keyboard.accept((char) c.intValue()).stream())
                .toList();
    }
}
