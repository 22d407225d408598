package io.github.snakeengine.examples.names;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.ibm.icu.text.UnicodeSet;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerNameTest {
    private static final String SCOTLAND = "🏴\uDB40\uDC67\uDB40\uDC62\uDB40\uDC73\uDB40\uDC63\uDB40\uDC74\uDB40\uDC7F";

    @ParameterizedTest
    @ValueSource(strings = {"Ann", "O'Neil; --", "<b>", "蛇使い", "علی\u200Cرضا", "क्\u200Dष", "⠁⠝⠝", "Mac " + SCOTLAND})
    void anyVisibleTextIsAName(String text) {
        assertEquals(text, PlayerName.tidy(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \u00A0", "\u3164", "\u2800", "\u2800\u200D\u3164", "\u0301", "\uD834\uDD59"})
    void aNameThatShowsNothingIsRefused(String text) {
        assertThrows(IllegalArgumentException.class, () -> PlayerName.tidy(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\nb", "a\n", "\033[2J", "a\u009Bb", "\u202Eabc", "a\u200Bb", "a\uD800", "🏴\uDB40\uDC67"})
    void soIsOneThatHidesOrReordersText(String text) {
        assertThrows(IllegalArgumentException.class, () -> PlayerName.tidy(text));
    }

    @Test
    void noInvisibleCharacterMakesANameOrASecondAnn() {
        for (String invisible : new UnicodeSet("[[:Default_Ignorable_Code_Point:][:Zs:]]")) {
            assertThrows(IllegalArgumentException.class, () -> PlayerName.tidy(invisible));
            assertEquals(PlayerName.look("Ann"), PlayerName.look("Ann" + invisible));
        }
    }

    @Test
    void everyEmojiIsANameOfItsOwn() {
        Map<String, String> byLook = new HashMap<>();
        for (String emoji : new UnicodeSet("[:RGI_Emoji:]")) {
            assertEquals(emoji, PlayerName.tidy(emoji));
            assertNull(byLook.put(PlayerName.look(emoji), emoji), emoji);
        }
        assertEquals(SCOTLAND, byLook.get(PlayerName.look(SCOTLAND)));
    }

    @ParameterizedTest
    @CsvSource({"Ann, \u0410nn", "Ann, Ａｎｎ", "Ann, 𝐀nn", "Bill, BiII", "A B, A\u2800\u200D B", "❤, ❤\uFE0F"})
    void namesThatLookAlikeAreOne(String one, String other) {
        assertEquals(PlayerName.look(one), PlayerName.look(PlayerName.tidy(other)));
    }

    @ParameterizedTest
    @CsvSource({"Ann, ann", "Zoe, Zoë", "A B, AB", "Player 2, Player 3", "👩\u200D🚀, 👩🚀"})
    void othersAreTwo(String one, String other) {
        assertNotEquals(PlayerName.look(one), PlayerName.look(other));
    }

    @Test
    void theLimitCountsCodePoints() {
        assertEquals("🐍".repeat(24), PlayerName.tidy("🐍".repeat(24)));
        assertThrows(IllegalArgumentException.class, () -> PlayerName.tidy("a".repeat(25)));
    }

    @Test
    void aBlankLetterIsNotCalledNoCharacters() {
        assertEquals(
                "the name must be visible text, with no control characters",
                assertThrows(IllegalArgumentException.class, () -> PlayerName.tidy("\u3164"))
                        .getMessage());
    }

    @Test
    void aHugeTextIsRefusedAsItCame() {
        assertEquals("Ann", PlayerName.tidy("Ann" + " ".repeat(997)));
        assertThrows(IllegalArgumentException.class, () -> PlayerName.tidy("Ann" + " ".repeat(998)));
    }

    @Test
    void spacingAndAccentsAreTidied() {
        assertEquals("Zoë B", PlayerName.tidy(" Zoe\u0308 \u00A0B\u3164"));
    }
}
