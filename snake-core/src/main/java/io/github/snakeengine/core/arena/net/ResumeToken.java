package io.github.snakeengine.core.arena.net;

import io.github.snakeengine.core.internal.Require;
import io.github.snakeengine.core.internal.arena.wire.Wire;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The secret with which a client gets its snake back. It is good until that snake dies, and never prints itself. */
public final class ResumeToken {
    private final byte[] bytes;

    private ResumeToken(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The token with these 16 bytes. */
    public static ResumeToken of(byte[] bytes) {
        Require.inRange("the token's length", bytes.length, Wire.TOKEN_BYTES, Wire.TOKEN_BYTES);
        return new ResumeToken(bytes.clone());
    }

    /** A copy of its bytes, to keep. */
    public byte[] bytes() {
        return bytes.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof ResumeToken token)) {
            return false;
        }
        // No early exit, so that the time taken gives nothing away.
        int difference = 0;
        for (int i = 0; i < bytes.length; i++) {
            difference |= bytes[i] ^ token.bytes[i];
        }
        return difference == 0;
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return "ResumeToken[hidden]";
    }
}
