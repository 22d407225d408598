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
    private ByteBuffer buffer = ByteBuffer.wrap(draft.array());

    Outbox(Callouts callouts) {
        this.callouts = callouts;
        draft.reserve(1 << 16);
    }

    void sendDraft(Guest guest) {
        if (buffer.capacity() != draft.array().length) {
            buffer = ByteBuffer.wrap(draft.array());
        }
        int size = draft.size();
        ((Buffer) buffer).clear().limit(size);
        draft.clear();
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
