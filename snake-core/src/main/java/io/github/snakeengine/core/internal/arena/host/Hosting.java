package io.github.snakeengine.core.internal.arena.host;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.arena.Snake.State;
import io.github.snakeengine.core.arena.net.ArenaHost;
import io.github.snakeengine.core.arena.net.CloseReason;
import io.github.snakeengine.core.arena.net.Connection;
import io.github.snakeengine.core.arena.net.HostOptions;
import io.github.snakeengine.core.arena.net.HostStats;
import io.github.snakeengine.core.arena.net.Session;
import io.github.snakeengine.core.internal.ByteWriter;
import io.github.snakeengine.core.internal.arena.SnakeState;
import io.github.snakeengine.core.internal.arena.World;
import io.github.snakeengine.core.internal.arena.snapshot.SnapshotEncoder;
import io.github.snakeengine.core.internal.arena.terrain.Bands;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The parts of one {@link ArenaHost}, and the order of its tick. */
public final class Hosting {
    private static final int TICKS_BETWEEN_ROUNDS = 15;

    public final World world;
    public final Callouts callouts = new Callouts();
    public final Pacer pacer;
    public final Bots bots;
    public final Desk desk;
    public final Reception reception;

    /** The game mode's state in the save that this host came from. */
    public byte[] modeState = {};

    final Claims claims;

    /** The host's own snakes from a save. Its code may have forgotten them, so they do not keep their seats for ever. */
    final List<SnakeState> strays = new ArrayList<>();

    // Kept from one save to the next, so that a save need not grow them.
    final ByteWriter arenaSave = new ByteWriter();
    final ByteWriter hostSave = new ByteWriter();

    private final Outbox outbox = new Outbox(callouts);
    private final Guests guests;
    private final Allowances allowances;
    private final Seating seating;
    private final Broadcast broadcast;

    public Hosting(World world, HostOptions options, SecureRandom random) {
        this.world = world;
        SnapshotEncoder encoder = new SnapshotEncoder(world, outbox.draft);
        pacer = new Pacer(options.tickBudget());
        allowances = new Allowances(options);
        guests = new Guests(world);
        claims = new Claims(world, random);
        bots = new Bots(world, callouts);
        seating = new Seating(world, guests, claims, bots, outbox, allowances.maxView, encoder.margin());
        desk = new Desk(world, guests, seating, pacer, outbox, callouts);
        reception = new Reception(world, claims, seating, desk, allowances, outbox, callouts);
        broadcast = new Broadcast(world, guests, seating, pacer, outbox, encoder);
    }

    public Session connect(Connection connection, Function<Guest, Session> faces) {
        callouts.refuseFromConnection();
        return guests.add(requireNonNull(connection, "connection"), world.ticks, faces).session;
    }

    public void tick() {
        callouts.refuseFromAnyCallout();
        bots.steer();
        world.tick();
        List<SnakeState> deaths = world.deaths();
        for (int i = 0; i < deaths.size(); i++) {
            seating.mourn(deaths.get(i));
        }
        broadcast.sendSnapshots();
        if (world.ticks % TICKS_BETWEEN_ROUNDS == 0) {
            closeOverstayers();
            claims.forgetOldDeaths();
            freeStraysSeats();
        }
        if (world.ticks % Bands.TICKS_BETWEEN_SORTS == Bands.TICKS_BETWEEN_SORTS / 2) {
            guests.sweep();
        }
        callouts.throwHeld();
    }

    public void recordTickNanos(long nanos) {
        pacer.record(nanos, guests.audience());
    }

    public List<Session> sessions() {
        return guests.sessions();
    }

    public HostStats stats() {
        return new HostStats(guests.openCount(), broadcast.snapshotsSent, broadcast.snapshotsSkipped, outbox.bytesSent);
    }

    private void closeOverstayers() {
        for (int i = 0; i < guests.size(); i++) {
            CloseReason reason = allowances.overstay(guests.get(i), world.ticks);
            if (reason != null) {
                desk.dismiss(guests.get(i), reason);
            }
        }
    }

    private void freeStraysSeats() {
        for (int i = strays.size() - 1; i >= 0; i--) {
            SnakeState snake = strays.get(i);
            if (snake.state == State.DEAD
                    && world.ticks - snake.deadline >= world.rules().parkedTicks()) {
                world.leave(snake.id);
            }
            if (snake.state == State.LEFT) {
                strays.set(i, strays.get(strays.size() - 1));
                strays.remove(strays.size() - 1);
            }
        }
    }
}
