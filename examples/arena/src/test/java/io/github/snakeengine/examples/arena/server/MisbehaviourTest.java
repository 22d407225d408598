package io.github.snakeengine.examples.arena.server;

import static io.github.snakeengine.examples.arena.RawPlayer.BINARY;
import static io.github.snakeengine.examples.arena.RawPlayer.CONTINUATION;
import static io.github.snakeengine.examples.arena.RawPlayer.FINAL;
import static io.github.snakeengine.examples.arena.RawPlayer.PING;
import static io.github.snakeengine.examples.arena.RawPlayer.PONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.core.arena.Arena;
import io.github.snakeengine.core.arena.net.ArenaHost;
import io.github.snakeengine.core.arena.net.ClientMessages;
import io.github.snakeengine.core.arena.net.CloseReason;
import io.github.snakeengine.core.arena.net.HostMessage;
import io.github.snakeengine.examples.arena.CalmArena;
import io.github.snakeengine.examples.arena.Nginx;
import io.github.snakeengine.examples.arena.RawHttp;
import io.github.snakeengine.examples.arena.RawPlayer;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** After each offence, a bystander who played all through it must have missed nothing. */
class MisbehaviourTest {
    private interface Offence {
        void commit(TestServer server) throws IOException;
    }

    @TempDir
    Path data;

    @Test
    void aJoinCutOffAtAnyLengthIsClosedWithAReason() throws Exception {
        besideABystander(server -> {
            byte[] join = ClientMessages.join("Ada", 800, 600);
            List<RawPlayer> players = new ArrayList<>();
            for (int length = 0; length < join.length; length++) {
                players.add(server.connect());
                players.get(length).send(Arrays.copyOf(join, length));
            }
            for (RawPlayer player : players) {
                player.expectClosed(CloseReason.MALFORMED);
            }
        });
    }

    @Test
    void anOldTabIsAskedToReload() throws Exception {
        besideABystander(server -> {
            RawPlayer player = server.connect();
            player.send(new byte[] {2, 99});
            player.expectClosed(CloseReason.WRONG_VERSION);
        });
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "text, 8182000000006869",
        "no mask, 8203000000",
        "an unknown opcode, 838000000000",
        "a reserved bit, c28000000000",
        "a continuation of nothing, 808000000000",
        "513 bytes announced, 82fe0201",
        "a terabyte announced, 82ff0000010000000000",
        "HTTP again, 474554202f20485454502f312e310d0a0d0a"
    })
    void aBadFrameIsClosedWithAReason(String fault, String hex) throws Exception {
        besideABystander(server -> {
            RawPlayer player = server.connect();
            player.sendBytes(HexFormat.of().parseHex(hex));
            player.expectClosed(CloseReason.MALFORMED);
        });
    }

    @Test
    void piecesMayNotAddUpToMoreThanAMessage() throws Exception {
        besideABystander(server -> {
            RawPlayer player = server.connect();
            player.sendFrame(BINARY, new byte[ArenaHost.MAX_MESSAGE_BYTES]);
            player.sendFrame(CONTINUATION, new byte[1]);
            player.expectClosed(CloseReason.MALFORMED);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {BINARY, PING, PONG})
    void aFloodOfAnyFrameIsClosedWithAReason(int opcode) throws Exception {
        besideABystander(server -> {
            RawPlayer player = server.connect();
            player.join("Flood");
            byte[] frame = RawPlayer.frame(FINAL | opcode, ClientMessages.steer(0, false));
            ByteBuffer flood = ByteBuffer.allocate(3_000 * frame.length);
            while (flood.hasRemaining()) {
                flood.put(frame);
            }
            player.sendBytes(flood.array());
            player.expectClosed(CloseReason.FLOODING);
        });
    }

    @Test
    void thoseWhoNeverAskOrNeverJoinAreClosed() throws IOException {
        try (TestServer server = TestServer.calm(data, "--timeout=1.5");
                Socket dawdler = RawHttp.connect(server.address())) {
            RawPlayer mute = server.connect();

            assertTrue(RawHttp.ask(dawdler, "GET / HT").startsWith("HTTP/1.1 408"));
            mute.expectClosed(CloseReason.SILENT);
        }
    }

    @Test
    void aReaderThatStopsIsSkippedAndThenClosed() throws IOException {
        // Long names, sent again at every change of view, fill the line in a moment.
        Arena arena = Arena.of(CalmArena.small().withMaxRadius(1_200).withMinRadius(1_200), 1);
        IntStream.range(0, 60).forEach(i -> arena.join("\uD83D\uDC0D".repeat(24)));
        CalmArena.save(data, arena);
        try (TestServer server = new TestServer(data, "--timeout=3")) {
            RawPlayer bystander = server.connect();
            bystander.join("Bystander");
            RawPlayer stalled = server.connect();
            stalled.join("Stalled");

            for (int step = 0; !server.health().closed().containsKey(CloseReason.TOO_SLOW); step++) {
                assertTrue(step < 900, "It was never closed");
                long before = bystander.client.tick();
                bystander.send(ClientMessages.steer(0, false));
                assertTrue(bystander.next(HostMessage.Snapshot.class).tick() - before <= 3);
                int view = step % 2 * RawPlayer.VIEW;
                sendUnlessClosed(stalled, ClientMessages.view(view, view));
            }
            assertEquals(Map.of(CloseReason.TOO_SLOW, 1L), server.health().closed());
            assertTrue(server.health().snapshotsSkipped() >= 30);
        }
    }

    /** A proxy reads on a client's behalf, so only receipts, or in version 1 pongs, can show that it lags. */
    @Test
    void behindNginxThoseWhoSteerButNeverReadAreSkippedAndClosedInEitherVersion() throws IOException {
        try (TestServer server = TestServer.calm(data, "--timeout=2", Nginx.PATH, Nginx.PROXY);
                Nginx nginx = new Nginx(data, server.address());
                RawPlayer reader = new RawPlayer(nginx.address());
                RawPlayer deaf = new RawPlayer(nginx.address());
                RawPlayer oldAndDeaf = new RawPlayer(nginx.address())) {
            reader.join("Old reader");
            deaf.send(deaf.client.join("Deaf", 800, 600));
            deaf.next(HostMessage.Welcome.class);
            oldAndDeaf.send(ClientMessages.join("Old and deaf", 800, 600));

            for (int step = 0; server.health().closed().getOrDefault(CloseReason.TOO_SLOW, 0L) < 2; step++) {
                assertTrue(step < 300, "They were never closed");
                long before = reader.client.tick();
                reader.send(ClientMessages.steer(0, false));
                assertTrue(reader.next(HostMessage.Snapshot.class).tick() - before <= 3, "A snapshot was skipped");
                sendUnlessClosed(deaf, deaf.client.steer(0, false));
                sendUnlessClosed(oldAndDeaf, ClientMessages.steer(0, false));
            }

            assertEquals(Map.of(CloseReason.TOO_SLOW, 2L), server.health().closed());
            assertTrue(server.health().snapshotsSkipped() >= 30);
        }
    }

    private static void sendUnlessClosed(RawPlayer player, byte[] message) {
        try {
            player.send(message);
        } catch (IOException closed) {
            // The health that says so can be a second behind.
        }
    }

    private void besideABystander(Offence offence) throws IOException {
        try (TestServer server = TestServer.calm(data)) {
            RawPlayer bystander = server.connect();
            bystander.join("Bystander");

            offence.commit(server);

            long afterwards = server.connect().join("Latecomer").tick();
            while (bystander.client.tick() <= afterwards) {
                long before = bystander.client.tick();
                assertTrue(bystander.next(HostMessage.Snapshot.class).tick() - before <= 3, "A snapshot was skipped");
            }
        }
    }
}
