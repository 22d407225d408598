/** The single snake's game: its state, and the rules that change it. */
@NullMarked
package io.github.snakeengine.core.internal.grid.play;

import org.jspecify.annotations.NullMarked;
