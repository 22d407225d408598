/** An arena as bytes. */
@NullMarked
package io.github.snakeengine.core.internal.arena.format;

import org.jspecify.annotations.NullMarked;
