package io.github.snakeengine.examples.terminal.host;

import java.util.Map;
import org.jline.utils.Signals;

/**
 * Turns the signals that would kill the process into a request to stop. Every exit then takes the same path, which
 * restores the terminal and keeps the run.
 */
public final class Interrupts {
    public static final int SIGINT = 2;

    private static final Map<String, Integer> SIGNALS = Map.of("HUP", 1, "INT", SIGINT, "TERM", 15);

    private volatile int signal;

    public static Interrupts ofProcess() {
        Interrupts interrupts = new Interrupts();
        SIGNALS.forEach((name, number) -> Signals.register(name, () -> interrupts.raise(number)));
        return interrupts;
    }

    public void raise(int number) {
        signal = number;
    }

    public boolean arrived() {
        return signal != 0;
    }

    /** As a shell reports death by a signal, or 0 if none came. */
    public int exitStatus() {
        return arrived() ? 128 + signal : 0;
    }
}
