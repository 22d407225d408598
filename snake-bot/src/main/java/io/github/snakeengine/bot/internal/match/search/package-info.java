/** How {@code MatchSearch} looks ahead. */
@NullMarked
package io.github.snakeengine.bot.internal.match.search;

import org.jspecify.annotations.NullMarked;
