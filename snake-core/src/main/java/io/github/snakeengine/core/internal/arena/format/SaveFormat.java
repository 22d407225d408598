package io.github.snakeengine.core.internal.arena.format;

import io.github.snakeengine.core.arena.ArenaRules;
import io.github.snakeengine.core.internal.ByteReader;
import io.github.snakeengine.core.internal.ByteWriter;
import io.github.snakeengine.core.internal.Envelope;
import io.github.snakeengine.core.internal.arena.SnakeState;
import io.github.snakeengine.core.internal.arena.World;
import io.github.snakeengine.core.internal.arena.rules.RuleClashes;
import java.util.List;

/** An arena as bytes. They hold its state and nothing of its layout in memory, so equal arenas give equal bytes. */
public final class SaveFormat {
    /** Above the largest arena that the rules allow. */
    public static final int MAX_BYTES = 128 << 20;

    /** A million years, and far from overflow. */
    static final long MAX_TICKS = 1L << 50;

    private static final Envelope ENVELOPE = new Envelope("arena save", "SNKA", 2, MAX_BYTES);
    private static final long FNV_OFFSET = 0xCBF29CE484222325L;
    private static final long FNV_PRIME = 0x100000001B3L;

    private SaveFormat() {}

    public static byte[] write(World world) {
        List<SnakeState> snakes = world.roster.all();
        int version = snakes.stream().anyMatch(SnakeFormat::needsVersion2) ? 2 : 1;
        return ENVELOPE.seal(version, out -> writeContent(world, snakes, version, out));
    }

    /** The 64-bit FNV-1a of the save, so that no state can be in one and missing from the other. */
    public static long checksum(World world) {
        long hash = FNV_OFFSET;
        for (byte next : write(world)) {
            hash = (hash ^ Byte.toUnsignedInt(next)) * FNV_PRIME;
        }
        return hash;
    }

    /** The arena has the seats that it was saved with, or {@code seats} if that is more. */
    public static World read(byte[] bytes, int seats) {
        ByteReader in = ENVELOPE.open(bytes);
        ArenaRules rules = readRules(in);
        World world = new World(rules.withMaxPlayers(Math.max(seats, rules.maxPlayers())), 0);
        world.ticks = in.varlong("ticks", 0, MAX_TICKS);
        world.rim.radius = in.varint("radius", world.rim.narrowest, world.rim.widest);
        world.spawner.random.setState(in.i32("generator"));
        world.roster.nextId = in.varint("next id", 0, Integer.MAX_VALUE);
        for (int left = in.varint("snake count", 0, world.rules().maxPlayers()); left > 0; left--) {
            SnakeFormat.read(in, world);
        }
        in.end();
        return world;
    }

    private static ArenaRules readRules(ByteReader in) {
        try {
            return RuleClashes.check(RulesFormat.read(in));
        } catch (IllegalArgumentException badRules) {
            throw in.refuse("in its rules, " + badRules.getMessage());
        }
    }

    private static void writeContent(World world, List<SnakeState> snakes, int version, ByteWriter out) {
        RulesFormat.write(world.rules(), out);
        out.varint(world.ticks);
        out.varint(world.rim.radius);
        out.i32(world.spawner.random.state());
        out.varint(world.roster.nextId);
        out.varint(snakes.size());
        for (SnakeState snake : snakes) {
            SnakeFormat.write(snake, version, out);
        }
    }
}
