package io.github.snakeengine.examples.terminal.view;

import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** A line of labelled figures, such as {@code Score 120  Length 15}. */
public final class Caption {
    private final Look look;
    private final AttributedStringBuilder line = new AttributedStringBuilder();

    public Caption(Look look) {
        this.look = look;
    }

    public Caption figure(String label, Object value, AttributedStyle style) {
        line.append(look.text((line.length() == 0 ? "" : "  ") + label + " ", Styles.FAINT));
        line.append(look.text(value.toString(), style));
        return this;
    }

    public AttributedString text() {
        return line.toAttributedString();
    }
}
