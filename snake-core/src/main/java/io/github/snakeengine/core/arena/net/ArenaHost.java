package io.github.snakeengine.core.arena.net;

import io.github.snakeengine.core.SnakeFormatException;
import io.github.snakeengine.core.arena.Arena;
import io.github.snakeengine.core.arena.Snake;
import io.github.snakeengine.core.internal.ByteReader;
import io.github.snakeengine.core.internal.Envelope;
import io.github.snakeengine.core.internal.FixedTimestep;
import io.github.snakeengine.core.internal.Require;
import io.github.snakeengine.core.internal.arena.SaveFormat;
import io.github.snakeengine.core.internal.arena.World;
import java.security.SecureRandom;
import java.time.Duration;

/**
 * A game server without the sockets. The caller brings a transport, a clock and one thread:
 *
 * <pre>{@code
 * Session session = host.connect(connection);   // for each new line
 * session.receive(message);                     // for each message
 * session.disconnected();                       // when the line drops
 *
 * for (int due = host.ticksDue(sinceLastCall); due > 0; due--) {
 *     long start = System.nanoTime();
 *     host.tick();
 *     flushAllConnections();
 *     host.recordTickNanos(System.nanoTime() - start);
 * }
 * sleep(host.untilNextTick());
 * }</pre>
 *
 * <p>The host does the rest: joining, playing again and resuming; each client's area of interest; skipping snapshots
 * for those that lag; and closing, with a reason, those that flood, stall or send rubbish.
 */
public final class ArenaHost {
    /** The most bytes in a client's message. A transport need not buffer more. */
    public static final int MAX_MESSAGE_BYTES = 512;

    /** The most bytes in a {@link #save}. A larger file need not be read. */
    public static final int MAX_SAVE_BYTES = SaveFormat.MAX_BYTES + (4 << 20);

    private static final Envelope SAVE = new Envelope("host save", "SNKH", 1, MAX_SAVE_BYTES);
    private static final int TICKS_BETWEEN_ROUNDS = 15;

    private final World world;
    private final FixedTimestep timestep = new FixedTimestep(Arena.TICKS_PER_SECOND);
    private final Outbox outbox = new Outbox();
    private final Pacer pacer;
    private final Seating seating;
    private final Reception reception;
    private final Broadcast broadcast;
    private final Bots bots;

    private ArenaHost(World world, HostOptions options, SecureRandom random) {
        this.world = world;
        Interest interest = new Interest(world);
        pacer = new Pacer(options.tickBudget());
        seating = new Seating(world, random);
        reception = new Reception(world, seating, new Limits(options), outbox, interest.margin());
        broadcast = new Broadcast(world, seating, interest, pacer, outbox);
        bots = new Bots(world);
    }

    /**
     * Hosts an arena, which from now on must be ticked only through {@link #tick}.
     *
     * @param random the source of resume tokens
     */
    public static ArenaHost of(Arena arena, HostOptions options, SecureRandom random) {
        return new ArenaHost((World) arena, options, random);
    }

    /**
     * Carries on from a {@link #save}, under the rules that it holds. Every player's snake is parked, and its token
     * resumes it. Bots' snakes wait for {@link #addBot}.
     *
     * @throws SnakeFormatException if the bytes are damaged, or describe an impossible arena
     */
    public static ArenaHost restore(byte[] bytes, HostOptions options, SecureRandom random) {
        return restore(bytes, 1, options, random);
    }

    /**
     * As {@link #restore(byte[], HostOptions, SecureRandom)}, with room for more players than the save had.
     *
     * @param seats the new {@code maxPlayers}; a save that has more keeps them, so that no snake is lost
     */
    public static ArenaHost restore(byte[] bytes, int seats, HostOptions options, SecureRandom random) {
        Require.inRange("seats", seats, 1, Wire.MAX_SNAKES);
        ByteReader in = SAVE.open(bytes);
        byte[] arena = in.bytes("the arena", in.varint("the arena's size", 0, SaveFormat.MAX_BYTES));
        World world = SaveFormat.read(arena, seats);
        ArenaHost host = new ArenaHost(world, options, random);
        host.seating.tokens.read(in);
        host.seating.tokens.claimed().forEach(snake -> world.parkNow(snake.id()));
        host.bots.read(in);
        in.end();
        world.snakes().stream()
                .filter(snake -> snake.state() == Snake.State.DEAD)
                .forEach(snake -> world.leave(snake.id()));
        return host;
    }

    /** The arena, with the hashes of its resume tokens. Call it between ticks, and write the bytes on another thread. */
    public byte[] save() {
        byte[] arena = world.save();
        return SAVE.seal(1, out -> {
            out.varint(arena.length);
            out.bytes(arena);
            seating.tokens.write(out);
            bots.write(out);
        });
    }

    /** The arena, to read, or to add snakes of your own to. Taking a player's snake away closes its session. */
    public Arena arena() {
        return world;
    }

    /** Starts a session on a new line. Limiting how many there are is up to the transport. */
    public Session connect(Connection connection) {
        outbox.refuseReentry();
        return reception.open(connection);
    }

    /** Closes every session. Their snakes can be resumed, here or from a {@link #save}. */
    public void closeAll(CloseReason reason) {
        outbox.refuseReentry();
        reception.closeAll(reason);
        outbox.throwHeldFailure();
    }

    /**
     * Adds a player that costs no snapshots, and rejoins whenever it dies. Between {@link #restore} and the first tick, it
     * takes over a saved bot of the same name; the saved bots that nobody takes over then leave.
     *
     * @throws IllegalStateException if the arena is full
     */
    public void addBot(String name, Pilot pilot) {
        outbox.refuseReentry();
        bots.add(name, pilot);
    }

    /** Removes one bot of this name, and says whether there was one. */
    public boolean removeBot(String name) {
        outbox.refuseReentry();
        return bots.remove(name);
    }

    /** How many bots there are. */
    public int botCount() {
        return bots.count();
    }

    /** Banks the time since the last call, and counts the ticks now due. A stall counts as 250 ms at most. */
    public int ticksDue(Duration elapsed) {
        timestep.add(elapsed);
        int due = 0;
        while (timestep.takeTick()) {
            due++;
        }
        return due;
    }

    /** How long after the last call to {@link #ticksDue} the next tick falls due. */
    public Duration untilNextTick() {
        return Duration.ofNanos(timestep.nanosUntilTick());
    }

    /** Steers the bots, ticks the arena, and sends what is due. Clients take turns, so each tick serves about as many. */
    public void tick() {
        outbox.refuseReentry();
        bots.steer();
        world.tick();
        broadcast.announceDeaths();
        broadcast.sendSnapshots();
        if (world.ticks() % TICKS_BETWEEN_ROUNDS == 0) {
            reception.closeOverstayers();
        }
        outbox.throwHeldFailure();
    }

    /** Says how long a tick took, with its sending. The rate of snapshots follows from this, and from nothing else. */
    public void recordTickNanos(long nanos) {
        pacer.record(Require.inRange("nanos", nanos, 0, Long.MAX_VALUE));
    }

    /** How many snapshots each client is sent in a second: 15, or 10 while ticks are over budget. */
    public int snapshotsPerSecond() {
        return Pacer.snapshotsPerSecond(pacer.isSlowed());
    }

    /** The counts so far. */
    public HostStats stats() {
        return new HostStats(
                reception.openCount(), broadcast.snapshotsSent, broadcast.snapshotsSkipped, outbox.bytesSent);
    }
}
