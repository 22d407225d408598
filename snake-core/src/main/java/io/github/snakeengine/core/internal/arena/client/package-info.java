/** A client's copy of the snakes in its view. */
@NullMarked
package io.github.snakeengine.core.internal.arena.client;

import org.jspecify.annotations.NullMarked;
