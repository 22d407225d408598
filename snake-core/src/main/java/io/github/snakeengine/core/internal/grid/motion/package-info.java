/** Real time, for a game and a match alike: frames into ticks, and a snake between its cells. */
@NullMarked
package io.github.snakeengine.core.internal.grid.motion;

import org.jspecify.annotations.NullMarked;
