/** The daily server's client. */
@NullMarked
package io.github.snakeengine.examples.terminal.daily;

import org.jspecify.annotations.NullMarked;
