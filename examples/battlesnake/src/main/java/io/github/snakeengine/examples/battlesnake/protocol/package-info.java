/** Battlesnake's JSON, and its translation to and from the engine. Only here does y grow upward. */
@NullMarked
package io.github.snakeengine.examples.battlesnake.protocol;

import org.jspecify.annotations.NullMarked;
