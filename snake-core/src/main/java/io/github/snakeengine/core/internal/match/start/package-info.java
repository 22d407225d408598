/** Where a match's snakes and food begin. */
@NullMarked
package io.github.snakeengine.core.internal.match.start;

import org.jspecify.annotations.NullMarked;
