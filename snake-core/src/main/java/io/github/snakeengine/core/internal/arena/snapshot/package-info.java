/** Who should know which snakes, and the snapshots that tell them. Start at {@code SnapshotEncoder}. */
@NullMarked
package io.github.snakeengine.core.internal.arena.snapshot;

import org.jspecify.annotations.NullMarked;
