package io.github.snakeengine.core;

/** Bytes or text that are not what they should be. The message names the cause and the place. */
public final class SnakeFormatException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private boolean fromNewerRelease;

    /**
     * Reports bad input.
     *
     * @param message the cause and the place
     */
    public SnakeFormatException(String message) {
        super(message);
    }

    /**
     * Reports bad input that a lower layer noticed first.
     *
     * @param message the cause and the place
     * @param cause what the lower layer threw
     */
    public SnakeFormatException(String message, Throwable cause) {
        super(message, cause);
    }

    /**
     * Reports input in a version of its format that is too new to be read.
     *
     * @param message the version that was found, and the newest that is read
     */
    public static SnakeFormatException fromNewerRelease(String message) {
        SnakeFormatException refusal = new SnakeFormatException(message);
        refusal.fromNewerRelease = true;
        return refusal;
    }

    /** Whether the input says that a later release wrote it. Such a file may be sound, so leave it where it is. */
    public boolean isFromNewerRelease() {
        return fromNewerRelease;
    }
}
