package io.github.snakeengine.core.internal.arena.snapshot;

/** One viewer's part of the frame that it was last told, kept because the {@link History} soon forgets that frame. */
final class Bookmark {
    private static final int NEWEST = 0;
    private static final int TAIL = 1;
    private static final int LOOK = 2;
    private static final int BADGE = 3;
    private static final int STRIDE = 4;

    /**
     * Empty until a turn is missed: room made beforehand would lie between the viewers, and spread them out in memory.
     */
    private int[] ints = {};

    private long tick = -1;

    void keep(Frame told, int[] ids, int count) {
        if (ints.length < count * STRIDE) {
            ints = new int[ids.length * STRIDE];
        }
        for (int i = 0; i < count; i++) {
            int place = told.placeOf(ids[i]);
            ints[i * STRIDE + NEWEST] = told.newest(place);
            ints[i * STRIDE + TAIL] = told.tail(place);
            ints[i * STRIDE + LOOK] = told.look(place);
            ints[i * STRIDE + BADGE] = told.badge(place);
        }
        tick = told.tick;
    }

    boolean isAt(long wanted) {
        return tick == wanted;
    }

    int newest(int index) {
        return ints[index * STRIDE + NEWEST];
    }

    int tail(int index) {
        return ints[index * STRIDE + TAIL];
    }

    int look(int index) {
        return ints[index * STRIDE + LOOK];
    }

    int badge(int index) {
        return ints[index * STRIDE + BADGE];
    }
}
