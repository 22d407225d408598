package io.github.snakeengine.core.internal.grid.play;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.snakeengine.core.internal.Sha256;
import io.github.snakeengine.core.internal.grid.Seed;
import java.nio.ByteBuffer;

/** Picks by SHA-256 over a seed, a label and a number in decimal. It reuses its buffers, so it allocates nothing. */
final class SeedHash {
    /** What a pick is for. Each purpose has its own sequence. */
    enum Purpose {
        FOOD("snake:food:"),
        BONUS("snake:bonus:"),
        TIE_BREAK("snake:bot:");

        @SuppressWarnings("ImmutableEnumChecker") // never written, and never handed out
        private final byte[] label;

        Purpose(String label) {
            this.label = label.getBytes(US_ASCII);
        }
    }

    private final Sha256 digest = Sha256.create();

    /** Holds a label and 19 digits on the way in, and the hash on the way out. */
    private final byte[] bytes = new byte[32];

    private final ByteBuffer hash = ByteBuffer.wrap(bytes);

    int pick(Seed seed, Purpose purpose, long number, int count) {
        int from = bytes.length;
        long rest = number;
        do {
            bytes[--from] = (byte) ('0' + rest % 10);
            rest /= 10;
        } while (rest != 0);
        from -= purpose.label.length;
        System.arraycopy(purpose.label, 0, bytes, from, purpose.label.length);

        digest.update(seed.utf8, 0, seed.utf8.length);
        digest.update(bytes, from, bytes.length - from);
        digest.finish(bytes);
        return Integer.remainderUnsigned(hash.getInt(0), count);
    }
}
