/** What follows a match without changing it: listeners, recorders, and the ticker's smooth bodies. */
@NullMarked
package io.github.snakeengine.core.internal.match.watch;

import org.jspecify.annotations.NullMarked;
