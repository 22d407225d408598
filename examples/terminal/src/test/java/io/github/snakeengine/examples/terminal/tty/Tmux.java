package io.github.snakeengine.examples.terminal.tty;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A real terminal of 80 by 24, on a tmux server of its own. */
final class Tmux {
    private final Path folder;

    Tmux(Path folder) {
        this.folder = folder;
    }

    static boolean isInstalled() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(bin -> Files.isExecutable(Path.of(bin, "tmux")));
    }

    /** Runs a shell script in the window. */
    void start(String script, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                "new-session", "-d", "-x", "80", "-y", "24", "-c", folder.toString(), "sh", "-c", script, "sh"));
        command.addAll(List.of(arguments));
        run(command.toArray(String[]::new));
    }

    /** Returns the screen once it shows the text. */
    String await(String text) throws IOException, InterruptedException {
        return await(text, screen -> screen.contains(text));
    }

    String await(String what, Predicate<String> shown) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (true) {
            String screen = run("capture-pane", "-p");
            if (shown.test(screen)) {
                return screen;
            }
            assertTrue(System.nanoTime() < deadline, "waited for '" + what + "' on:\n" + screen);
            Thread.sleep(50);
        }
    }

    String run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("tmux", "-u", "-f", "/dev/null", "-S", folder + "/socket"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().remove("NO_COLOR");
        builder.environment().put("LC_ALL", "C.UTF-8");
        Process tmux = builder.start();
        String output = new String(tmux.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, tmux.waitFor(), output);
        return output;
    }
}
