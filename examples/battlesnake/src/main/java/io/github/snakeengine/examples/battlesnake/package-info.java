/** A Battlesnake. {@link io.github.snakeengine.examples.battlesnake.MySnake} is the class to change. */
@NullMarked
package io.github.snakeengine.examples.battlesnake;

import org.jspecify.annotations.NullMarked;
