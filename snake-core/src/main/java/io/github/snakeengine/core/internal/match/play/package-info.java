/** The rules of a match, and the answers that bots ask of them. */
@NullMarked
package io.github.snakeengine.core.internal.match.play;

import org.jspecify.annotations.NullMarked;
