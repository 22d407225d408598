/** Plays games between bots, and counts the results. */
@NullMarked
package io.github.snakeengine.examples.battlesnake.referee;

import org.jspecify.annotations.NullMarked;
