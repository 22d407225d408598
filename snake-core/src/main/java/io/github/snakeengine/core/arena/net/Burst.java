package io.github.snakeengine.core.arena.net;

import io.github.snakeengine.core.internal.ByteWriter;
import java.nio.ByteBuffer;

/** Gathers short records with one store each, whatever their length, and passes them on to a writer together. */
final class Burst {
    private final byte[] bytes = new byte[512];
    private final ByteBuffer longs = ByteBuffer.wrap(bytes);
    private final ByteWriter out;
    private int size;

    Burst(ByteWriter out) {
        this.out = out;
    }

    /** Adds the lowest one to eight bytes of a number, big-endian. */
    void add(long record, int length) {
        if (size > bytes.length - Long.BYTES) {
            flush();
        }
        longs.putLong(size, record << (Long.SIZE - length * Byte.SIZE));
        size += length;
    }

    /** Call it before writing to the writer in any other way. */
    void flush() {
        out.bytes(bytes, 0, size);
        size = 0;
    }
}
