package io.github.snakeengine.core.arena.net;

import java.nio.ByteBuffer;

/**
 * A host's own say in what its clients ask for. The defaults are the plain game: anyone may play, nobody may watch, and
 * custom messages are ignored. Rules that run with time go in the host's loop, after {@link ArenaHost#tick}.
 *
 * <p>These are called from {@link Session#receive}, and may call anything on the host, its arena and its sessions but
 * {@code tick}. If one throws, that session is closed, and the exception comes out of {@code receive}.
 */
public interface GameMode {
    /**
     * A client asks for a snake, for the first time or after a death. Answer with {@link Session#play}, now or later,
     * or with {@link Session#close}. One that has to wait can {@link Session#watch(int) watch} meanwhile.
     *
     * @param name a name that the arena would take
     */
    default void onJoin(Session session, String name) {
        if (session.play(name).isEmpty()) {
            session.close(CloseReason.FULL);
        }
    }

    /**
     * Whether a client with no living snake may choose what it watches. A spectator can see anywhere, and takes no
     * seat.
     */
    default boolean mayWatch(Session session) {
        return false;
    }

    /**
     * A client has sent what {@link ArenaClient#custom} made. It counts toward {@link HostOptions#messagesPerSecond}.
     *
     * @param message up to 511 bytes of anything at all, which are good only until this returns
     */
    default void onMessage(Session session, ByteBuffer message) {}
}
