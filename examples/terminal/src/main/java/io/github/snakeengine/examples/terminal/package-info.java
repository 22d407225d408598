/**
 * Snake in a terminal. Each package uses only those below it.
 *
 * <pre>
 * cli           the flags, and what they ask for: start reading at Play
 * solo, daily   one snake's game, and the client that submits it
 * match         several snakes' rounds, and their score
 * tty           the real terminal: its modes, keys and signals
 * view          what is drawn, as lines of styled text
 * session       round after round, driven by keys and time
 * host          files, failures and signals
 * </pre>
 */
@NullMarked
package io.github.snakeengine.examples.terminal;

import org.jspecify.annotations.NullMarked;
