/** What the figures of the rules, and names, may be. */
@NullMarked
package io.github.snakeengine.core.internal.arena.rules;

import org.jspecify.annotations.NullMarked;
