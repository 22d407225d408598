/** Fits the weights by which {@code MatchSearch} appraises a duel. */
@NullMarked
package io.github.snakeengine.bench.duel;

import org.jspecify.annotations.NullMarked;
