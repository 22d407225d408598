package io.github.snakeengine.core.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.core.SnakeFormatException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class EnvelopeTest {
    private static final Envelope OLDER = new Envelope("note", "NOTE", 1, 20);
    private static final Envelope NEWER = new Envelope("note", "NOTE", 3, 200);

    @Test
    void readsEveryVersionUpToItsNewest() {
        for (int version = 1; version <= 3; version++) {
            ByteReader in = NEWER.open(NEWER.seal(version, out -> out.text("hello")));
            assertEquals(version, in.version());
            assertEquals("hello", in.text("the text", 5));
            in.end();
        }
    }

    @Test
    void anOldVersionKeepsItsBytes() {
        assertArrayEquals(OLDER.seal(1, out -> out.u8(7)), NEWER.seal(1, out -> out.u8(7)));
    }

    @Test
    void writesNoVersionThatItCannotRead() {
        assertThrows(IllegalArgumentException.class, () -> OLDER.seal(2, out -> {}));
        assertThrows(IllegalArgumentException.class, () -> OLDER.seal(0, out -> {}));
    }

    @Test
    void callsANewerFileNewerWhateverItsSize() {
        for (int size : new int[] {0, 100}) {
            byte[] bytes = NEWER.seal(2, out -> out.bytes(new byte[size]));
            SnakeFormatException refusal = assertThrows(SnakeFormatException.class, () -> OLDER.open(bytes));
            assertTrue(refusal.isFromNewerRelease());
            assertEquals(
                    "The note is from a newer release: it has format version 2, and this release reads up to version 1",
                    refusal.getMessage());
        }
    }

    @Test
    void callsNoOtherBadFileNewer() {
        byte[] sound = OLDER.seal(1, out -> out.u8(7));
        byte[] versionZero = sound.clone();
        versionZero[4] = 0;
        byte[] foreign = new Envelope("memo", "MEMO", 9, 20).seal(9, out -> {});
        for (byte[] bytes : List.of(versionZero, foreign, Arrays.copyOf(sound, 4), Arrays.copyOf(sound, 21))) {
            assertFalse(assertThrows(SnakeFormatException.class, () -> OLDER.open(bytes))
                    .isFromNewerRelease());
        }
    }
}
