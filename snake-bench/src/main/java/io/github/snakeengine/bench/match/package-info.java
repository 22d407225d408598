/** Benchmarks of a match of several snakes, and their baselines. */
@NullMarked
package io.github.snakeengine.bench.match;

import org.jspecify.annotations.NullMarked;
