package io.github.snakeengine.core.internal.arena.terrain;

import java.util.Arrays;

/**
 * One {@code int[]} dealt out in equal blocks, none of which straddles a cache line. A block is named by the index of
 * its first int. Freed blocks are dealt again, so the array grows only when more are in use than ever before.
 */
abstract class Blocks {
    static final int NONE = 0;

    /** HotSpot starts a large array 16 bytes into a cache line, so this index starts the next line. */
    static final int FIRST_BLOCK = 12;

    int[] ints;

    private final int size;
    private int neverUsed;
    private int freed = NONE;

    /** The first {@code fixed} blocks are the subclass's to address as it likes, and are never dealt. */
    Blocks(int size, int fixed, int spare) {
        this.size = size;
        neverUsed = FIRST_BLOCK + fixed * size;
        ints = new int[neverUsed + spare * size];
    }

    /** A block whose first int is zero. */
    final int take() {
        int block = freed;
        if (block != NONE) {
            freed = ints[block];
            ints[block] = 0;
            return block;
        }
        if (neverUsed + size > ints.length) {
            ints = Arrays.copyOf(ints, ints.length + ints.length / 2 + size);
        }
        block = neverUsed;
        neverUsed += size;
        return block;
    }

    final void free(int block) {
        ints[block] = freed;
        freed = block;
    }
}
