package io.github.snakeengine.core.internal.grid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.internal.Require;
import java.util.regex.Pattern;

/** A checked seed, with what each food source makes of it. Immutable, so copies of a game share it. */
public final class Seed {
    private static final Pattern SMALL_NUMBER = Pattern.compile("(?=[0-9])0*+[0-9]{0,10}");
    private static final int FNV_OFFSET = 0x811C9DC5;
    private static final int FNV_PRIME = 0x01000193;
    private static final int TEXT_SALT = 0x1234ABCD;

    public final String text;
    public final byte[] utf8;

    public Seed(String text) {
        Require.inRange("the seed's length", requireNonNull(text, "seed").length(), 1, Game.MAX_SEED_LENGTH);
        this.text = text;
        this.utf8 = text.getBytes(UTF_8);
        if (!text.equals(new String(utf8, UTF_8))) {
            throw new IllegalArgumentException("the seed is not text: it holds half of a surrogate pair");
        }
    }

    /** Mulberry32's first state: the seed itself if it is a number under 2^32, or else a hash of it. */
    public int generatorState() {
        if (SMALL_NUMBER.matcher(text).matches() && Long.parseLong(text) < 1L << Integer.SIZE) {
            return (int) Long.parseLong(text);
        }
        int hash = FNV_OFFSET;
        for (byte unit : utf8) {
            hash = (hash ^ Byte.toUnsignedInt(unit)) * FNV_PRIME;
        }
        return hash ^ TEXT_SALT;
    }
}
