package io.github.snakeengine.examples.party;

import java.net.InetAddress;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;

/** The open rooms. A room opens when its link is first used, and is forgotten once nobody has been in it for a minute. */
final class Rooms {
    private static final double MAX_IDLE_SECONDS = 60;
    private static final System.Logger LOG = System.getLogger("party");

    private final Map<RoomId, Room> rooms = new HashMap<>();

    /** All the rooms and their bots share one event loop. */
    private final Quota quota = new Quota("rooms", 200, 16);

    private final SecureRandom random = new SecureRandom();

    Optional<Room> find(RoomId id) {
        return Optional.ofNullable(rooms.get(id));
    }

    /** @throws Quota.Exceeded if the room would be one too many */
    Room open(RoomId id, InetAddress client) {
        return rooms.computeIfAbsent(id, unknown -> {
            quota.take(client);
            return new Room(id.mode(), client, random);
        });
    }

    /** Returns whether the room is open. */
    boolean start(RoomId id) {
        find(id).ifPresent(Room::start);
        return rooms.containsKey(id);
    }

    void advance(double seconds) {
        for (Iterator<Room> all = rooms.values().iterator(); all.hasNext(); ) {
            Room room = all.next();
            try {
                room.advance(seconds);
            } catch (RuntimeException failure) {
                LOG.log(System.Logger.Level.ERROR, "A room failed", failure);
            }
            if (room.idleSeconds() >= MAX_IDLE_SECONDS) {
                all.remove();
                quota.release(room.creator);
            }
        }
    }
}
