package io.github.snakeengine.core.internal.arena.snapshot;

import io.github.snakeengine.core.internal.arena.Roster;
import io.github.snakeengine.core.internal.arena.SnakeState;
import io.github.snakeengine.core.internal.arena.wire.Wire;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Frame}s of the last few ticks, and each snake's usual record.
 *
 * <p>Nearly every viewer last heard of a snake one turn ago, so they all need the same few bytes about it. Those are made
 * once a tick, and packed with their count into a {@code long}:
 *
 * <pre>
 *   | counts | look, if new | directions | head |  ...  | how many bytes |
 * </pre>
 */
final class History {
    /** The snake came, went or changed too much, so its record must be written for each viewer. */
    static final long UNUSUAL = 0;

    /** The longest wait between two turns, which comes when the rate changes. */
    private static final int LONGEST_WAIT = 4;

    private static final int LONGEST_RECORD = Long.BYTES - 1;

    private final Roster roster;
    private final Frame[] frames = new Frame[LONGEST_WAIT + 1];
    private final long[] usualBySlot;
    private Frame now;
    private Frame turnAgo;
    private long turnAgoTick;

    History(Roster roster, int most) {
        this.roster = roster;
        Arrays.setAll(frames, i -> new Frame(roster, most));
        usualBySlot = new long[roster.slotCount()];
        now = frames[0];
        turnAgo = now;
    }

    void startTick(long tick, int ticksPerTurn) {
        turnAgoTick = tick - ticksPerTurn;
        turnAgo = slotFor(turnAgoTick);
        now = slotFor(tick);
        now.start(tick);
        Arrays.fill(usualBySlot, UNUSUAL);
    }

    void add(SnakeState snake) {
        int row = now.add(snake);
        int before = turnAgo.rowOf(snake.id);
        if (before != Frame.ABSENT) {
            usualBySlot[roster.slotOf(snake.id)] = pack(before, row);
        }
    }

    Frame now() {
        return now;
    }

    /** Null if it is too long ago. */
    @Nullable
    Frame at(long tick) {
        Frame frame = slotFor(tick);
        return frame.tick == tick ? frame : null;
    }

    /** Whether the usual records follow on from this tick. */
    boolean isTurnAgo(long tick) {
        return tick == turnAgoTick && tick == turnAgo.tick;
    }

    /** For a snake that was alive a turn ago. If another has taken its slot since, that one is unusual too. */
    long usualRecord(int id) {
        return usualBySlot[id & (usualBySlot.length - 1)];
    }

    /** Written without a branch on the look, which changes too often to be predicted. */
    private long pack(int before, int row) {
        int laid = now.newest(row) - turnAgo.newest(before);
        int dropped = now.tail(row) - turnAgo.tail(before);
        int newLook = -(now.look(row) ^ turnAgo.look(before)) >>> 31;
        int size = 1 + newLook * Short.BYTES + laid + Short.BYTES;
        if (size > LONGEST_RECORD
                || dropped >= Wire.COUNT_FOLLOWS
                || turnAgo.newest(before) - now.tail(row) < 0
                || now.badge(row) != turnAgo.badge(before)
                || newLook * now.badge(row) != 0) {
            return UNUSUAL;
        }
        long record = laid | (dropped << Wire.DROPPED_SHIFT) | (newLook * Wire.HAS_LOOK);
        record = (record << (newLook * Short.SIZE)) | (now.look(row) & -newLook);
        record = (record << (laid * Byte.SIZE)) | now.recent(row, laid);
        record = (record << Short.SIZE) | now.lead(row);
        return (record << (Long.SIZE - size * Byte.SIZE)) | size;
    }

    private Frame slotFor(long tick) {
        return frames[(int) ((tick + frames.length) % frames.length)];
    }
}
