package io.github.snakeengine.examples.terminal.host;

import java.util.regex.Pattern;

/** Makes text fit to show. */
public final class Text {
    /** What Java puts in place of bytes that are not text in the encoding that it expected. */
    public static final String UNDECODED = "\uFFFD";

    /** Controls (escape among them), line breaks, and the marks that reorder text. The two joiners are harmless. */
    private static final Pattern ACTIVE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}&&[^\\u200C\\u200D]]");

    private Text() {}

    /** Such as "1 meal" or "2 meals". */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Keeps other people's text from acting on the terminal. */
    public static String printable(String text) {
        return ACTIVE.matcher(text).replaceAll("?");
    }
}
