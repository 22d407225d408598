/** Whole-number distances and angles, which are the same on every platform. */
@NullMarked
package io.github.snakeengine.core.internal.arena.geometry;

import org.jspecify.annotations.NullMarked;
