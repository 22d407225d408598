package io.github.snakeengine.core.internal.arena.client;

import io.github.snakeengine.core.arena.net.RemoteSnake;
import java.util.function.Function;

/** What a client has been told of one snake. {@link RemoteSnake} is its public face. */
public final class Replica {
    public final int id;
    public final String name;
    public final Trail trail;
    final RemoteSnake face;
    public Look look;

    Replica(int id, String name, Look look, Trail trail, Function<Replica, RemoteSnake> faces) {
        this.id = id;
        this.name = name;
        this.look = look;
        this.trail = trail;
        face = faces.apply(this);
    }
}
