package io.github.snakeengine.core.internal.arena.snapshot;

import io.github.snakeengine.core.internal.ByteWriter;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Gathers short records with one store each, whatever their length, and passes them on to a writer together. */
final class Burst {
    private final ByteWriter out;
    private byte[] bytes = new byte[4_096];
    private ByteBuffer longs = ByteBuffer.wrap(bytes);
    private int size;

    Burst(ByteWriter out) {
        this.out = out;
    }

    /** Makes room for so many more records. */
    void reserve(int records) {
        if (size + records * Long.BYTES > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (size + records * Long.BYTES));
            longs = ByteBuffer.wrap(bytes);
        }
    }

    /** Adds a record as {@link History} packs it. */
    void add(long record) {
        longs.putLong(size, record);
        size += (int) record & 0xFF;
    }

    /** Call it before writing to the writer in any other way. */
    void flush() {
        out.bytes(bytes, 0, size);
        size = 0;
    }
}
