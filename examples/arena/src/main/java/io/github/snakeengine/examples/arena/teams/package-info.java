/** A host's own rules, on the library's exported API alone: rounds of two teams, with pickups and a closing zone. */
@NullMarked
package io.github.snakeengine.examples.arena.teams;

import org.jspecify.annotations.NullMarked;
