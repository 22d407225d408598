/** Turns a stage into lines of styled text. It touches no terminal, and knows no rules. */
@NullMarked
package io.github.snakeengine.examples.terminal.view;

import org.jspecify.annotations.NullMarked;
