package io.github.snakeengine.examples.libgdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.Input.Keys;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.examples.libgdx.lock.Heist;
import io.github.snakeengine.examples.libgdx.lock.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class ArcadeTest {
    private final AtomicBoolean exited = new AtomicBoolean();
    private final List<Heist> saved = new ArrayList<>();
    private final Arcade arcade = new Arcade(1, Optional.empty(), saved::add, () -> exited.set(true));

    @Test
    void keysSteerThePlayersSnakeAndNotTheBots() {
        press(Keys.UP);
        assertEquals(List.of(), game().waitingTurns());
        press(Keys.ENTER, Keys.UP, Keys.A);
        assertEquals(List.of(Direction.UP, Direction.LEFT), game().waitingTurns());
    }

    @Test
    void aPauseHoldsTheCountdownAndIgnoresSteering() {
        press(Keys.ENTER, Keys.P, Keys.UP);
        pass(5);
        assertEquals(Phase.READY, arcade.heist().phase());
        assertEquals(List.of(), game().waitingTurns());

        press(Keys.SPACE);
        pass(2);
        assertTrue(game().moves() > 0);
    }

    @Test
    void enterDoesNotThrowAwayAGameInHand() {
        press(Keys.ENTER);
        Heist inHand = arcade.heist();
        press(Keys.P, Keys.ENTER);
        assertSame(inHand, arcade.heist());
        assertFalse(inHand.isPaused());
    }

    @Test
    void theBotTakesOverFromAPlayerWhoHasLost() {
        press(Keys.ENTER);
        assertFalse(arcade.heist().isDemo());
        pass(30);
        assertTrue(arcade.heist().isDemo());
        assertFalse(arcade.canGoOn());
    }

    @Test
    void escapeSavesAndEnterGoesOnAfterACountdown() {
        press(Keys.ENTER);
        pass(2);
        Heist left = arcade.heist();
        press(Keys.ESCAPE);
        pass(1);
        assertEquals(List.of(left), saved);
        assertTrue(arcade.canGoOn());

        press(Keys.ENTER);
        assertEquals(left.replays(), arcade.heist().replays());
        assertEquals(Phase.READY, arcade.heist().phase());
        assertFalse(arcade.heist().isPaused());

        press(Keys.ESCAPE, Keys.N);
        assertEquals(0, game().ticks());
    }

    @Test
    void theDemoIsNeverSaved() {
        arcade.suspend();
        pass(200);
        assertEquals(List.of(), saved);
    }

    @Test
    void escapeLeavesTheGameAndThenTheProgram() {
        press(Keys.ENTER, Keys.ESCAPE);
        assertTrue(arcade.heist().isDemo());
        assertFalse(exited.get());
        press(Keys.ESCAPE);
        assertTrue(exited.get());
    }

    private void press(int... keys) {
        for (int key : keys) {
            assertTrue(arcade.keyDown(key));
        }
    }

    private void pass(int seconds) {
        for (int frame = 0; frame < 60 * seconds; frame++) {
            arcade.advance(1 / 60f);
        }
    }

    private Game game() {
        return arcade.heist().tumbler().game();
    }
}
