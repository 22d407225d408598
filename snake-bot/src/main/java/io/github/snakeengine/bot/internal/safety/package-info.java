/** Keeps a snake alive on any board, by always holding a way to go round for ever. Read it from {@code Lifeline}. */
@NullMarked
package io.github.snakeengine.bot.internal.safety;

import org.jspecify.annotations.NullMarked;
