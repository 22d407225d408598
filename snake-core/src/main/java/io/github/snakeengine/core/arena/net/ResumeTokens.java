package io.github.snakeengine.core.arena.net;

import io.github.snakeengine.core.arena.Snake.State;
import io.github.snakeengine.core.internal.ByteReader;
import io.github.snakeengine.core.internal.ByteWriter;
import io.github.snakeengine.core.internal.Sha256;
import io.github.snakeengine.core.internal.arena.Roster;
import io.github.snakeengine.core.internal.arena.SnakeState;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Who may resume which snake. A token is 128 random bits, and only its SHA-256 is kept, so neither a stolen save nor the
 * time that a look-up takes gives one away. There is at most one claim for each slot of the roster.
 */
final class ResumeTokens {
    private static final int HASH_BYTES = 32;

    private record Claim(ByteBuffer hash, SnakeState snake) {
        boolean stands() {
            return snake.state() == State.ALIVE || snake.state() == State.PARKED;
        }
    }

    private final Roster roster;
    private final SecureRandom random;
    private final Map<ByteBuffer, Claim> byHash = new HashMap<>();
    private final @Nullable Claim[] bySlot;

    ResumeTokens(Roster roster, SecureRandom random) {
        this.roster = roster;
        this.random = Objects.requireNonNull(random, "random");
        bySlot = new Claim[roster.slotCount()];
    }

    byte[] issue(SnakeState snake) {
        byte[] token = new byte[Wire.TOKEN_BYTES];
        random.nextBytes(token);
        add(new Claim(hashOf(token), snake));
        return token;
    }

    @Nullable
    SnakeState snakeFor(byte[] token) {
        Claim claim = byHash.get(hashOf(token));
        return claim != null && claim.stands() ? claim.snake : null;
    }

    /** Whether the snake was, until now, a player's. */
    boolean revoke(SnakeState snake) {
        int slot = roster.slotOf(snake.id());
        Claim claim = bySlot[slot];
        if (claim == null) {
            return false;
        }
        bySlot[slot] = null;
        byHash.remove(claim.hash);
        return claim.snake == snake;
    }

    /** The snakes that can be resumed. */
    List<SnakeState> claimed() {
        return standing().stream().map(Claim::snake).toList();
    }

    void write(ByteWriter out) {
        List<Claim> claims = standing();
        out.varint(claims.size());
        for (Claim claim : claims) {
            out.varint(claim.snake.id());
            for (int at = 0; at < HASH_BYTES; at += Long.BYTES) {
                out.i64(claim.hash.getLong(at));
            }
        }
    }

    void read(ByteReader in) {
        for (int left = in.varint("token count", 0, Wire.MAX_SNAKES); left > 0; left--) {
            int id = in.varint("token's id", 0, Integer.MAX_VALUE);
            ByteBuffer hash = ByteBuffer.wrap(in.bytes("token's hash", HASH_BYTES));
            SnakeState snake = roster.find(id);
            if (snake == null || bySlot[roster.slotOf(id)] != null || byHash.containsKey(hash)) {
                throw in.refuse("the token for id " + id + " has no snake, or is repeated");
            }
            add(new Claim(hash, snake));
        }
    }

    private List<Claim> standing() {
        return Arrays.stream(bySlot)
                .filter(Objects::nonNull)
                .filter(Claim::stands)
                .toList();
    }

    private void add(Claim claim) {
        revoke(claim.snake);
        bySlot[roster.slotOf(claim.snake.id())] = claim;
        byHash.put(claim.hash, claim);
    }

    private static ByteBuffer hashOf(byte[] token) {
        return ByteBuffer.wrap(Sha256.of(token));
    }
}
