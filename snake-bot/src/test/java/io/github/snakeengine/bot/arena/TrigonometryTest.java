package io.github.snakeengine.bot.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TrigonometryTest {
    @Test
    void itAgreesWithTheJdk() {
        for (double radians = -10; radians < 10; radians += 0.003) {
            double x = Math.cos(radians);
            double y = Math.sin(radians);
            assertEquals(y, Trigonometry.sin(radians), 2e-15);
            assertEquals(x, Trigonometry.cos(radians), 2e-15);
            assertEquals(Math.atan2(y, x), Trigonometry.atan2(300 * y, 300 * x), 2e-15);
        }
        assertEquals(Math.sin(2e9 + 0.3), Trigonometry.sin(2e9 + 0.3), 1e-12);
        assertEquals(0, Trigonometry.atan2(0, 0));
    }
}
