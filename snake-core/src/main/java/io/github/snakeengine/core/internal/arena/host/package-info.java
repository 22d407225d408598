/** Sessions, seats, bots and pacing. {@code Reception} hears clients, and {@code Broadcast} tells them. */
@NullMarked
package io.github.snakeengine.core.internal.arena.host;

import org.jspecify.annotations.NullMarked;
