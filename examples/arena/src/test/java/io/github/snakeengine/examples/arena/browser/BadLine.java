package io.github.snakeengine.examples.arena.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.github.snakeengine.examples.arena.Await;
import io.github.snakeengine.examples.arena.server.Transport;
import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;

/** A TCP relay on loopback that delays everything, and stalls or drops when it is told to. */
@SuppressWarnings("FutureReturnValueIgnored") // Whatever fails, both ends close.
final class BadLine implements AutoCloseable {
    private static final int DELAY_MILLIS = 40;

    private final EventLoop thread = Transport.newLoop("bad-line");
    private final ChannelGroup ends = new DefaultChannelGroup(thread);
    private final Queue<Runnable> held = new ArrayDeque<>();
    private final AtomicInteger upgrades = new AtomicInteger();
    private final AtomicInteger knocks = new AtomicInteger();
    private final URI address;
    private boolean stalled;

    BadLine(URI server) {
        Channel listener = new ServerBootstrap()
                .group(thread)
                .channel(Transport.listener())
                .childOption(ChannelOption.AUTO_READ, false)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel near) {
                        relay(near, server);
                    }
                })
                .bind(InetAddress.getLoopbackAddress(), 0)
                .syncUninterruptibly()
                .channel();
        int port = ((InetSocketAddress) listener.localAddress()).getPort();
        address = URI.create("http://127.0.0.1:" + port + server.getPath());
    }

    /** The page's address, through this line. */
    URI address() {
        return address;
    }

    /** How many requests for a WebSocket have come. */
    int upgrades() {
        return upgrades.get();
    }

    /** Waits for the next HEAD request. */
    void awaitKnock() {
        int before = knocks.get();
        Await.until("the page knocks", () -> knocks.get() > before);
    }

    /** Holds back everything, on new connections too, and tells neither end. */
    void stall() {
        thread.submit(() -> stalled = true).syncUninterruptibly();
    }

    void mend() {
        thread.execute(() -> {
            stalled = false;
            held.forEach(Runnable::run);
            held.clear();
        });
    }

    /** Closes every connection, at both ends. */
    void drop() {
        ends.close().syncUninterruptibly();
    }

    @Override
    public void close() {
        Transport.stop(thread);
    }

    private void relay(Channel near, URI server) {
        new Bootstrap()
                .group(thread)
                .channel(Transport.socket())
                .handler(new Forwarder(near))
                .connect(server.getHost(), server.getPort())
                .addListener((ChannelFutureListener) far -> {
                    ends.add(near);
                    ends.add(far.channel());
                    near.pipeline().addLast(new Forwarder(far.channel()));
                    near.config().setAutoRead(true);
                });
    }

    private void later(Runnable step) {
        thread.schedule(
                () -> {
                    if (stalled) {
                        held.add(step);
                    } else {
                        step.run();
                    }
                },
                DELAY_MILLIS,
                MILLISECONDS);
    }

    private final class Forwarder extends ChannelInboundHandlerAdapter {
        private final Channel to;

        Forwarder(Channel to) {
            this.to = to;
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object bytes) {
            String text = ((ByteBuf) bytes).toString(ISO_8859_1);
            upgrades.addAndGet(text.startsWith("GET " + address.getPath() + "ws ") ? 1 : 0);
            knocks.addAndGet(text.startsWith("HEAD ") ? 1 : 0);
            later(() -> to.writeAndFlush(bytes));
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            later(to::close);
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            context.close();
        }
    }
}
