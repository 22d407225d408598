package io.github.snakeengine.bot.internal.safety;

/** Counts work in cells visited and not in time, so that a game is the same on every machine. */
public final class Effort {
    private int spent;

    public void spend(int cells) {
        spent += cells;
    }

    public int spent() {
        return spent;
    }

    public void reset() {
        spent = 0;
    }
}
