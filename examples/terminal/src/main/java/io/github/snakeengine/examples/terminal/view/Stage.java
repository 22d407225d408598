package io.github.snakeengine.examples.terminal.view;

import io.github.snakeengine.examples.terminal.session.Session;
import java.util.List;
import org.jline.utils.AttributedString;

/** A session, as the view needs it: the board, and the words around it. */
public interface Stage {
    Session session();

    /** A few words for the top of the frame. */
    String title();

    /** Whether {@code --cols} and {@code --rows} could give a smaller board. */
    boolean isResizable();

    Scene scene();

    /** The lines above the board. Their number depends on the window's width alone. */
    List<AttributedString> figures(Look look, int columns);

    /** What is happening. */
    AttributedString state(Look look);

    /** The keys that do something now. */
    String keys();
}
