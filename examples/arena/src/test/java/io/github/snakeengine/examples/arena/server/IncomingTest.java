package io.github.snakeengine.examples.arena.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameEncoder;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The short cut past Netty's decoder must read what Netty's encoder wrote, however the bytes are cut up. */
class IncomingTest {
    private final Random random = new Random(1);
    private final EmbeddedChannel client = new EmbeddedChannel(new WebSocket13FrameEncoder(true));
    private final List<String> heard = new ArrayList<>();

    @Test
    void shortWholeFramesNeverReachTheDecoder() {
        EmbeddedChannel server = server();
        List<WebSocketFrame> frames = List.of(binary(0), binary(4), binary(125));
        List<String> said = frames.stream().map(IncomingTest::describe).toList();

        server.writeInbound(encode(frames));

        assertEquals(said, heard);
        assertNotNull(server.pipeline().get(Incoming.class));
    }

    @Test
    void anyFramesCutAnywhereArriveWholeAndInOrder() {
        int[] sizes = {0, 1, 4, 4, 4, 4, 22, 125, 126, 512};
        for (int trial = 0; trial < 500; trial++) {
            List<WebSocketFrame> frames = new ArrayList<>();
            for (int i = 0; i < 6; i++) {
                frames.add(random.nextInt(10) == 0 ? new PingWebSocketFrame() : binary(sizes[random.nextInt(10)]));
            }
            List<String> said = frames.stream().map(IncomingTest::describe).toList();
            heard.clear();

            EmbeddedChannel server = server();
            for (ByteBuf wire = encode(frames); wire.isReadable(); ) {
                int cut = Math.min(wire.readableBytes(), 1 + random.nextInt(1 << random.nextInt(10)));
                server.writeInbound(wire.readBytes(cut));
            }

            assertEquals(said, heard, "trial " + trial);
        }
    }

    private EmbeddedChannel server() {
        return new EmbeddedChannel(
                new Incoming(
                        Incoming.newBuffer(),
                        message -> heard.add(describe(new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message))))),
                new WebSocket13FrameDecoder(true, false, 512),
                new SimpleChannelInboundHandler<WebSocketFrame>() {
                    @Override
                    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
                        heard.add(describe(frame));
                    }
                });
    }

    private ByteBuf encode(List<WebSocketFrame> frames) {
        client.writeOutbound(frames.toArray());
        ByteBuf wire = Unpooled.buffer();
        for (ByteBuf piece = client.readOutbound(); piece != null; piece = client.readOutbound()) {
            wire.writeBytes(piece);
            piece.release();
        }
        return wire;
    }

    private WebSocketFrame binary(int size) {
        byte[] payload = new byte[size];
        random.nextBytes(payload);
        return new BinaryWebSocketFrame(Unpooled.wrappedBuffer(payload));
    }

    private static String describe(WebSocketFrame frame) {
        return frame.getClass().getSimpleName() + " " + ByteBufUtil.hexDump(frame.content());
    }
}
