package io.github.snakeengine.bench.arena;

import io.github.snakeengine.bot.arena.ArenaBot;
import io.github.snakeengine.core.arena.Arena;
import io.github.snakeengine.core.arena.net.ClientMessages;
import io.github.snakeengine.core.arena.net.Session;
import io.github.snakeengine.core.internal.ByteWriter;
import io.github.snakeengine.core.internal.arena.SnakeState;
import io.github.snakeengine.core.internal.arena.geometry.Angles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The 3-byte inputs of a whole game of a {@link Crowd}, made beforehand by {@link ArenaBot}. Players think on their own
 * machines; ten thousand bots thinking between the ticks would empty the host's caches, and be charged to it.
 */
final class Inputs {
    private static final int INPUT_BYTES = 3;

    private final ByteBuffer recording;

    Inputs(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            recording = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
        }
    }

    /** Has bots play the game, and writes their inputs, then the arena's checksum. */
    static void record(int snakes, int seconds, Path file) throws IOException {
        ByteWriter out = new ByteWriter();
        Crowd crowd = new Crowd(snakes);
        Arena arena = crowd.host.arena();
        for (int tick = 0; tick < seconds * Arena.TICKS_PER_SECOND; tick++) {
            crowd.play(session -> {
                SnakeState snake = (SnakeState) arena.snake(session.snakeId().orElseThrow());
                ArenaBot.steer(arena, snake.id());
                out.bytes(ClientMessages.steer(Angles.toRadians(snake.wantedHeading), snake.wantsBoost));
            });
            crowd.host.tick();
        }
        out.i64(arena.checksum());
        Files.write(file, out.toByteArray());
    }

    void sendNext(Session session) {
        session.receive(recording.slice(recording.position(), INPUT_BYTES));
        recording.position(recording.position() + INPUT_BYTES);
    }

    void checkEnding(Arena arena) {
        if (recording.getLong() != arena.checksum()) {
            throw new IllegalStateException("the game that was timed is not the game that the bots played");
        }
    }
}
