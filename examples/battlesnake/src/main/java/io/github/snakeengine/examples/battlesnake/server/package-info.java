/** Answers Battlesnake's requests in time, whatever the brain does. */
@NullMarked
package io.github.snakeengine.examples.battlesnake.server;

import org.jspecify.annotations.NullMarked;
