/** Several snakes on one grid, moving at once: for people at one keyboard, and by Battlesnake's rules for programs. */
@NullMarked
package io.github.snakeengine.core.match;

import org.jspecify.annotations.NullMarked;
