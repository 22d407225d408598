package io.github.snakeengine.core.internal.grid.play;

import io.github.snakeengine.core.Pace;
import io.github.snakeengine.core.Rules;

/** A {@link Pace} at work: when the next move falls, and how often the snake has sped up. */
public final class Tempo {
    public int speedUps;

    /** Under a rising pace, the score at the last speed-up. */
    public long mark;

    public int ticksUntilMove;

    private final Pace pace;
    private final int firstMark;
    private int interval;

    Tempo(Rules rules) {
        pace = rules.pace();
        firstMark = rules.foodScore();
    }

    void reset() {
        mark = firstMark;
        setSpeedUps(0);
    }

    /** Counts a tick, and says whether the snake moves in it. */
    boolean isMoveDue() {
        if (ticksUntilMove > 1) {
            ticksUntilMove--;
            return false;
        }
        ticksUntilMove = interval;
        return true;
    }

    /** Takes note of a meal, and says whether the snake sped up. */
    boolean speedUpIfDue(long score, int eaten) {
        if (pace instanceof Pace.Rising && score / 2 >= mark) {
            mark = score;
        } else if (!(pace instanceof Pace.Timed timed && speedUpsAfter(eaten, timed) > speedUps)) {
            return false;
        }
        setSpeedUps(speedUps + 1);
        return true;
    }

    public static int speedUpsAfter(int eaten, Pace.Timed pace) {
        return Math.min(eaten / pace.mealsPerSpeedUp(), pace.startInterval() - pace.shortestInterval());
    }

    /** A rising pace needs the score to double each time, and a score has only so many bits. */
    public int mostSpeedUps() {
        if (pace instanceof Pace.Timed timed) {
            return speedUpsAfter(Integer.MAX_VALUE, timed);
        }
        return pace instanceof Pace.Rising ? Long.SIZE - 2 : 0;
    }

    /** Changes the speed, and starts the wait for the next move. */
    public void setSpeedUps(int count) {
        speedUps = count;
        interval = pace instanceof Pace.Timed timed ? timed.startInterval() - count : 1;
        ticksUntilMove = interval;
    }

    public int interval() {
        return interval;
    }

    int ticksPerSecond() {
        if (pace instanceof Pace.Timed timed) {
            return timed.ticksPerSecond();
        }
        return pace instanceof Pace.Rising rising ? rising.startSpeed() + speedUps : ((Pace.Steady) pace).speed();
    }

    double speed() {
        return (double) ticksPerSecond() / interval;
    }

    void copyFrom(Tempo other) {
        speedUps = other.speedUps;
        mark = other.mark;
        interval = other.interval;
        ticksUntilMove = other.ticksUntilMove;
    }
}
