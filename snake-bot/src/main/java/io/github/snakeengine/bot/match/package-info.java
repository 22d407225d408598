/** Players for a match of several snakes. */
@NullMarked
package io.github.snakeengine.bot.match;

import org.jspecify.annotations.NullMarked;
