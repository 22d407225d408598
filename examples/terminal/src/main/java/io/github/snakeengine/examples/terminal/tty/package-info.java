/** The real terminal: opening it, its keys, and putting it back for the shell. */
@NullMarked
package io.github.snakeengine.examples.terminal.tty;

import org.jspecify.annotations.NullMarked;
