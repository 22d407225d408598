/** A match's position, packed so that it is copied and changed in few steps. */
@NullMarked
package io.github.snakeengine.core.internal.match.state;

import org.jspecify.annotations.NullMarked;
