package io.github.snakeengine.examples.arena.server;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/**
 * The receiving side's short cut, as {@link Line} is the sending side's. Nearly all that players send is a short binary
 * message in one frame, which is unmasked here, with no object made for it (RFC 6455, section 5.2).
 *
 * <pre>
 *   | 82 | 80 + length | four bytes of mask | up to 125 bytes |
 * </pre>
 *
 * Invariant: while this is in the pipeline, Netty's decoder behind it has seen nothing. At the first frame of another
 * shape, or one that has not all come, this leaves for good, and the decoder starts at that frame.
 */
final class Incoming extends ChannelInboundHandlerAdapter {
    private static final int HEADER_BYTES = 6;
    private static final int MASKED = 0x80;
    private static final int LONGEST = 125;

    private final ByteBuffer message;
    private final Consumer<ByteBuffer> receiver;

    /** @param message from {@link #newBuffer}, which all the sockets of a thread may share */
    Incoming(ByteBuffer message, Consumer<ByteBuffer> receiver) {
        this.message = message;
        this.receiver = receiver;
    }

    static ByteBuffer newBuffer() {
        return ByteBuffer.allocate(LONGEST);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object read) {
        ByteBuf bytes = (ByteBuf) read;
        try {
            while (takeFrame(bytes)) {
                receiver.accept(message);
            }
            if (bytes.isReadable()) {
                context.pipeline().remove(this);
                context.fireChannelRead(bytes.retain());
            }
        } finally {
            bytes.release();
        }
    }

    /** Those behind have read nothing, so they need not be fetched from memory to hear of it. */
    @Override
    public void channelReadComplete(ChannelHandlerContext context) {}

    private boolean takeFrame(ByteBuf bytes) {
        int start = bytes.readerIndex();
        if (bytes.readableBytes() < HEADER_BYTES || bytes.getUnsignedByte(start) != Outgoing.BINARY) {
            return false;
        }
        int length = bytes.getUnsignedByte(start + 1) ^ MASKED;
        if (length > LONGEST || bytes.readableBytes() < HEADER_BYTES + length) {
            return false;
        }
        message.clear();
        for (int i = 0; i < length; i++) {
            message.put((byte) (bytes.getByte(start + HEADER_BYTES + i) ^ bytes.getByte(start + 2 + i % 4)));
        }
        message.flip();
        bytes.skipBytes(HEADER_BYTES + length);
        return true;
    }
}
