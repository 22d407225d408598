/**
 * A daily challenge server. Start reading at {@code Referee}, which believes only what it can replay. {@code Schedule}
 * says which game is open, {@code Scores} keeps what was believed, and the rest is HTTP. The game that
 * {@code Page} serves is in src/main/resources/web.
 */
@NullMarked
package io.github.snakeengine.examples.daily;

import org.jspecify.annotations.NullMarked;
