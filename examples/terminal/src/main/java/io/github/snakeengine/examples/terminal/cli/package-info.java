/** The flags, which of them go together, and the command that plays what they ask for. */
@NullMarked
package io.github.snakeengine.examples.terminal.cli;

import org.jspecify.annotations.NullMarked;
