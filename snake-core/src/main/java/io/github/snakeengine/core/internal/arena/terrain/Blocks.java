package io.github.snakeengine.core.internal.arena.terrain;

import java.util.Arrays;

/**
 * One {@code int[]} dealt out in blocks of 64 bytes, the size of a cache line. A block is named by the index of its
 * first int. Freed blocks are dealt again, so the array grows only when more are in use than ever before.
 */
abstract class Blocks {
    static final int NONE = 0;
    static final int BLOCK = 16;

    /** HotSpot starts a large array 16 bytes into a cache line, so this index starts the next line. */
    static final int FIRST_BLOCK = 12;

    int[] ints;
    private int neverUsed;
    private int freed = NONE;

    /** The first {@code fixed} blocks are the subclass's to address as it likes, and are never dealt. */
    Blocks(int fixed, int spare) {
        neverUsed = FIRST_BLOCK + fixed * BLOCK;
        ints = new int[neverUsed + spare * BLOCK];
    }

    /** A block of zeros. */
    final int take() {
        int block = freed;
        if (block != NONE) {
            freed = ints[block];
            Arrays.fill(ints, block, block + BLOCK, 0);
            return block;
        }
        if (neverUsed + BLOCK > ints.length) {
            ints = Arrays.copyOf(ints, ints.length + ints.length / 2 + BLOCK);
        }
        block = neverUsed;
        neverUsed += BLOCK;
        return block;
    }

    final void free(int block) {
        ints[block] = freed;
        freed = block;
    }

    /** How many blocks there is room for. */
    final int capacity() {
        return ints.length / BLOCK;
    }
}
