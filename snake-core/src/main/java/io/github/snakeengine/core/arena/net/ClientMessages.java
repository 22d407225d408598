package io.github.snakeengine.core.arena.net;

import io.github.snakeengine.core.internal.ByteWriter;
import io.github.snakeengine.core.internal.arena.geometry.Angles;
import io.github.snakeengine.core.internal.arena.rules.Label;
import io.github.snakeengine.core.internal.arena.wire.Greeting;
import io.github.snakeengine.core.internal.arena.wire.Wire;

/**
 * A client's messages in version 1 of the protocol, which every host speaks. {@link ArenaClient} makes those of version
 * 2, which has teams, ranks, spectators and notice of lag. A view is in units, up to 65,535 each way, and the host caps
 * it.
 */
public final class ClientMessages {
    private ClientMessages() {}

    /** Asks for a new snake: as the first message, or to play again after dying. */
    public static byte[] join(String name, int viewWidth, int viewHeight) {
        return new Greeting.Join(1, new Greeting.View(viewWidth, viewHeight), Label.NAME.require(name)).toBytes();
    }

    /** Asks for an earlier snake back, as the first message. */
    public static byte[] resume(ResumeToken token, int viewWidth, int viewHeight) {
        return new Greeting.Resume(1, new Greeting.View(viewWidth, viewHeight), token).toBytes();
    }

    /** The three-byte input. Send one at least every few seconds, even unchanged, to show that the line is up. */
    public static byte[] steer(double radians, boolean boost) {
        int heading = Angles.fromRadians(radians);
        return new byte[] {(byte) (boost ? Wire.STEER_BOOSTING : Wire.STEER), (byte) (heading >> 8), (byte) heading};
    }

    /** Changes the size of the view. */
    public static byte[] view(int viewWidth, int viewHeight) {
        Greeting.View view = new Greeting.View(viewWidth, viewHeight);
        ByteWriter out = new ByteWriter();
        out.u8(Wire.VIEW);
        out.u16(view.width());
        out.u16(view.height());
        return out.toByteArray();
    }
}
