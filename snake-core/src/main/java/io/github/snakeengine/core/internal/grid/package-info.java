/** What a game and a match on a grid share beside the board: the seed, the queue of turns and the smooth body. */
@NullMarked
package io.github.snakeengine.core.internal.grid;

import org.jspecify.annotations.NullMarked;
