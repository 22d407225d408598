package io.github.snakeengine.core.internal.arena.host;

import io.github.snakeengine.core.arena.net.CloseReason;
import io.github.snakeengine.core.arena.net.Connection;
import io.github.snakeengine.core.internal.ByteWriter;
import java.nio.Buffer;
import java.nio.ByteBuffer;

/** Makes every call to a {@link Connection}, from one reused buffer. One that throws has its session ended. */
final class Outbox {
    /** Where the next message is written. */
    final ByteWriter draft = new ByteWriter();

    long bytesSent;
    private final Callouts callouts;
    private final ByteWriter nothing = new ByteWriter();
    private ByteBuffer buffer = ByteBuffer.allocate(1 << 16);

    Outbox(Callouts callouts) {
        this.callouts = callouts;
    }

    void sendDraft(Guest guest) {
        sendDraftAfter(nothing, guest);
    }

    /** Sends one message in two parts, and keeps the first. */
    void sendDraftAfter(ByteWriter opening, Guest guest) {
        int size = opening.size() + draft.size();
        if (size > buffer.capacity()) {
            buffer = ByteBuffer.allocate(2 * size);
        }
        ((Buffer) buffer).clear();
        opening.copyTo(buffer);
        draft.copyTo(buffer);
        draft.clear();
        ((Buffer) buffer).flip();
        if (!guest.open) {
            return;
        }
        bytesSent += size;
        callouts.inConnection = true;
        try {
            guest.connection.send(buffer);
        } catch (RuntimeException e) {
            fail(guest, e);
        } finally {
            callouts.inConnection = false;
        }
    }

    boolean isWritable(Guest guest) {
        callouts.inConnection = true;
        try {
            return guest.connection.isWritable();
        } catch (RuntimeException e) {
            fail(guest, e);
            return false;
        } finally {
            callouts.inConnection = false;
        }
    }

    void close(Guest guest, CloseReason reason) {
        callouts.inConnection = true;
        try {
            guest.connection.close(reason);
        } catch (RuntimeException e) {
            fail(guest, e);
        } finally {
            callouts.inConnection = false;
        }
    }

    private void fail(Guest guest, RuntimeException e) {
        guest.session.disconnected();
        callouts.hold(e);
    }
}
