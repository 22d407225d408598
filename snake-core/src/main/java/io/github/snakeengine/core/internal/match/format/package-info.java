/** A match's replay as bytes. */
@NullMarked
package io.github.snakeengine.core.internal.match.format;

import org.jspecify.annotations.NullMarked;
