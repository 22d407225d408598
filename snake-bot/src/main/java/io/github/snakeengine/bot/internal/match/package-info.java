/** How the players of a match think. */
@NullMarked
package io.github.snakeengine.bot.internal.match;

import org.jspecify.annotations.NullMarked;
