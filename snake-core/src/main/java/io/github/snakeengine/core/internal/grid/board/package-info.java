/** Boards, and the ways to make one: from a size, a map or a seed. */
@NullMarked
package io.github.snakeengine.core.internal.grid.board;

import org.jspecify.annotations.NullMarked;
