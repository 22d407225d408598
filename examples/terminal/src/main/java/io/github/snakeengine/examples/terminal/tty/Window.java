package io.github.snakeengine.examples.terminal.tty;

import io.github.snakeengine.examples.terminal.host.Failure;
import io.github.snakeengine.examples.terminal.host.Interrupts;
import io.github.snakeengine.examples.terminal.session.Key;
import io.github.snakeengine.examples.terminal.session.Key.Order;
import io.github.snakeengine.examples.terminal.session.Session;
import io.github.snakeengine.examples.terminal.view.Stage;
import io.github.snakeengine.examples.terminal.view.View;
import java.io.IOError;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.NonBlockingReader;

/** The loop that feeds a session its keys and time, and draws it in the real terminal. */
public final class Window {
    private static final long FRAME_MILLIS = 16;

    private final Terminal terminal;
    private final Screen screen;
    private final Session session;
    private final Interrupts interrupts;
    private final JobControl job;
    private final Keyboard keyboard = new Keyboard();
    private final AtomicBoolean resized = new AtomicBoolean();

    private Window(Terminal terminal, Screen screen, Session session, Interrupts interrupts) {
        this.terminal = terminal;
        this.screen = screen;
        this.session = session;
        this.interrupts = interrupts;
        this.job = new JobControl(terminal, screen);
    }

    /** Plays until the session closes or a signal comes. */
    public static void show(Stage stage, boolean ascii, Interrupts interrupts) {
        try (Terminal terminal = Terminals.open();
                Screen screen = new Screen(terminal)) {
            View view = new View(stage, Terminals.lookOf(terminal, ascii));
            new Window(terminal, screen, stage.session(), interrupts).run(view);
        } catch (IOException | IOError gone) {
            throw Failure.trouble("lost the terminal: " + Failure.causeOf(gone));
        }
    }

    private void run(View view) throws IOException {
        terminal.handle(Signal.INT, signal -> interrupts.raise(Interrupts.SIGINT));
        terminal.handle(Signal.WINCH, signal -> resized.set(true));
        screen.take();
        long last = System.nanoTime();
        while (session.isOpen() && !interrupts.arrived()) {
            if (job.catchUp()) {
                session.press(Order.SUSPEND);
            }
            if (resized.getAndSet(false)) {
                screen.measure();
            }
            if (!view.fits(screen.size())) {
                session.pause();
            }
            long now = System.nanoTime();
            session.advance(Duration.ofNanos(now - last));
            last = now;
            screen.draw(view.draw(screen.size()));
            readKeys();
        }
    }

    /** Waits a frame for a key, and then takes all that have come, so that a held key builds no backlog. */
    private void readKeys() throws IOException {
        NonBlockingReader reader = terminal.reader();
        int typed = reader.read(FRAME_MILLIS);
        while (typed >= 0) {
            Optional<Key> key = keyboard.accept((char) typed);
            if (key.isPresent()) {
                press(key.get());
            }
            typed = session.isOpen() ? reader.read(1) : NonBlockingReader.READ_EXPIRED;
        }
        if (typed == NonBlockingReader.EOF) {
            session.close();
        }
    }

    private void press(Key key) throws IOException {
        session.press(key);
        if (key == Order.INTERRUPT) {
            interrupts.raise(Interrupts.SIGINT);
        } else if (key == Order.SUSPEND) {
            job.suspend();
        }
    }
}
