/** The one rule for players' names, which the example servers share. */
@NullMarked
package io.github.snakeengine.examples.names;

import org.jspecify.annotations.NullMarked;
