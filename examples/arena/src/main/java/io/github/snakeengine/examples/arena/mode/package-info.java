/** What is played on the server: the default game, and what every game needs. */
@NullMarked
package io.github.snakeengine.examples.arena.mode;

import org.jspecify.annotations.NullMarked;
