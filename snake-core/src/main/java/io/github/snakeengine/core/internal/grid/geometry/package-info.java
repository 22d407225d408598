/** Cells as numbers, sets of them as bits, and the flood fill. It knows no rule of any game. */
@NullMarked
package io.github.snakeengine.core.internal.grid.geometry;

import org.jspecify.annotations.NullMarked;
