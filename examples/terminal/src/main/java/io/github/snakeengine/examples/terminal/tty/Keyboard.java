package io.github.snakeengine.examples.terminal.tty;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.examples.terminal.session.Key;
import io.github.snakeengine.examples.terminal.session.Key.Hand;
import io.github.snakeengine.examples.terminal.session.Key.Order;
import io.github.snakeengine.examples.terminal.session.Key.Steer;
import java.util.Optional;

/**
 * Turns what the terminal sends into keys, a character at a time, so that the game never waits for the rest of one.
 *
 * <p>An arrow is {@code ESC [ A} or {@code ESC O A}, to D. Any other such sequence is swallowed whole: its last letter
 * is not a key, or F2 ({@code ESC O Q}) would quit.
 */
final class Keyboard {
    private static final char ESCAPE = 0x1b;
    private static final char CTRL_C = 0x03;
    private static final char CTRL_Z = 0x1a;

    private boolean afterEscape;
    private boolean inSequence;

    Optional<Key> accept(char typed) {
        if (inSequence && typed >= ' ') {
            // Parameters come before a letter, and the Linux console sends a second bracket.
            inSequence = typed < '@' || typed == '[';
            return arrow(typed);
        }
        inSequence = afterEscape && (typed == '[' || typed == 'O');
        afterEscape = typed == ESCAPE;
        return plain(Character.toLowerCase(typed));
    }

    private static Optional<Key> arrow(char last) {
        return switch (last) {
            case 'A' -> steer(Hand.RIGHT, Direction.UP);
            case 'B' -> steer(Hand.RIGHT, Direction.DOWN);
            case 'C' -> steer(Hand.RIGHT, Direction.RIGHT);
            case 'D' -> steer(Hand.RIGHT, Direction.LEFT);
            default -> Optional.empty();
        };
    }

    private static Optional<Key> plain(char typed) {
        return switch (typed) {
            case 'w' -> steer(Hand.LEFT, Direction.UP);
            case 's' -> steer(Hand.LEFT, Direction.DOWN);
            case 'a' -> steer(Hand.LEFT, Direction.LEFT);
            case 'd' -> steer(Hand.LEFT, Direction.RIGHT);
            case 'k' -> steer(Hand.RIGHT, Direction.UP);
            case 'j' -> steer(Hand.RIGHT, Direction.DOWN);
            case 'h' -> steer(Hand.RIGHT, Direction.LEFT);
            case 'l' -> steer(Hand.RIGHT, Direction.RIGHT);
            case 'p', ' ' -> Optional.of(Order.PAUSE);
            case 'r' -> Optional.of(Order.RESTART);
            case 'n' -> Optional.of(Order.NEXT);
            case '+', '=' -> Optional.of(Order.FASTER);
            case '-' -> Optional.of(Order.SLOWER);
            case 'q' -> Optional.of(Order.QUIT);
            case CTRL_Z -> Optional.of(Order.SUSPEND);
            case CTRL_C -> Optional.of(Order.INTERRUPT);
            default -> Optional.empty();
        };
    }

    private static Optional<Key> steer(Hand hand, Direction direction) {
        return Optional.of(new Steer(hand, direction));
    }
}
