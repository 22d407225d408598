package io.github.snakeengine.examples.terminal.host;

import java.util.regex.Pattern;

/** Keeps other people's text from acting on the terminal. */
public final class Text {
    /** What Java puts in place of bytes that are not text in the encoding that it expected. */
    public static final String UNDECODED = "\uFFFD";

    /** Controls (escape among them), line breaks, and the marks that reorder text. The two joiners are harmless. */
    private static final Pattern ACTIVE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}&&[^\\u200C\\u200D]]");

    private Text() {}

    public static String printable(String text) {
        return ACTIVE.matcher(text).replaceAll("?");
    }
}
