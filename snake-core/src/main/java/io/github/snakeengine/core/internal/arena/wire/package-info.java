/** The messages of the protocol, which host and client share. */
@NullMarked
package io.github.snakeengine.core.internal.arena.wire;

import org.jspecify.annotations.NullMarked;
