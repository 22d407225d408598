/** The levels, and a heist's way through them. Nothing here needs libGDX or a display. */
@NullMarked
package io.github.snakeengine.examples.libgdx.lock;

import org.jspecify.annotations.NullMarked;
