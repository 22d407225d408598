/** The ranger, which plays any map under any rules. Read it from {@code Ranger}. */
@NullMarked
package io.github.snakeengine.bot.internal.ranger;

import org.jspecify.annotations.NullMarked;
