/** One snake's game, as a series of runs for a session to play and a stage for the view to draw. */
@NullMarked
package io.github.snakeengine.examples.terminal.solo;

import org.jspecify.annotations.NullMarked;
