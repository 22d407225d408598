/** What a game and a match on a grid share beside the board: the seed and the queue of turns. */
@NullMarked
package io.github.snakeengine.core.internal.grid;

import org.jspecify.annotations.NullMarked;
