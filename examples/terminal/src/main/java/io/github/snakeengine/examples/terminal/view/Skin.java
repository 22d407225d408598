package io.github.snakeengine.examples.terminal.view;

import io.github.snakeengine.core.Board;
import java.util.List;
import org.jline.utils.AttributedString;

/** A way to draw the board. */
interface Skin {
    /** The skins that a terminal can show, from the largest to the smallest. */
    static List<Skin> allowedBy(Look look) {
        if (!look.hasColour()) {
            return List.of(new LineSkin());
        }
        return look.ascii() ? List.of(new BlockSkin()) : List.of(new BlockSkin(), new HalfBlockSkin());
    }

    /** A character is about twice as tall as it is wide, so two of them make a square cell. */
    default int width(Board board) {
        return 2 * board.cols();
    }

    default int height(Board board) {
        return board.rows();
    }

    List<AttributedString> draw(Scene scene, Look look);
}
