/** Round after round, driven by keys and time. It knows neither terminals nor rules. */
@NullMarked
package io.github.snakeengine.examples.terminal.session;

import org.jspecify.annotations.NullMarked;
