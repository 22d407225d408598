package io.github.snakeengine.examples.arena.server;

import io.github.snakeengine.core.arena.Arena;
import java.nio.ByteBuffer;

/**
 * Shows through a proxy that a client of protocol version 1, which has no receipts, has stopped reading. Every
 * WebSocket answers a ping, and can only once it has read all that came before.
 */
final class Pings {
    /** As long as the host waits for a receipt. */
    private static final int PATIENCE_TICKS = 48;

    private long sentAt = -Arena.TICKS_PER_SECOND;
    private boolean answered = true;

    /** Adds one a second, and none while the last is unanswered. */
    void addIfDue(long tick, Outgoing outgoing, Line line) {
        if (answered && tick - sentAt >= Arena.TICKS_PER_SECOND) {
            answered = false;
            sentAt = tick;
            outgoing.add(line, Outgoing.PING, payload());
        }
    }

    /** A pong may also come unasked, and then shows nothing. */
    void hear(ByteBuffer pong) {
        answered |= pong.equals(payload());
    }

    boolean isOverdue(long tick) {
        return !answered && tick - sentAt > PATIENCE_TICKS;
    }

    private ByteBuffer payload() {
        return ByteBuffer.allocate(Long.BYTES).putLong(0, sentAt);
    }
}
