package io.github.snakeengine.bot.internal.champion;

/**
 * Keeps the champion's games the same in a browser. TeaVM works a {@code float} out as a {@code double}, and rounds it
 * only when it is stored in an array, so each float operation in this package passes its result through here.
 */
final class Floats {
    private Floats() {}

    /** The nearest 32-bit float. On a JVM that is the argument, and the call compiles to nothing. */
    static float round(float value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(value));
    }
}
