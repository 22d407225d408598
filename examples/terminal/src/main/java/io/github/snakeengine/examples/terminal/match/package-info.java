/** Several snakes on one board, as a series of rounds for a session to play and a stage for the view to draw. */
@NullMarked
package io.github.snakeengine.examples.terminal.match;

import org.jspecify.annotations.NullMarked;
