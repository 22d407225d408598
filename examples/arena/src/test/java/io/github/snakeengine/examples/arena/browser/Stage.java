package io.github.snakeengine.examples.arena.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.snakeengine.examples.arena.ServerProcess;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A real server with no bots, under a path prefix, and a real browser. Both are slow to start, so tests share them. */
final class Stage implements AutoCloseable {
    final ServerProcess server;

    private final ChromeDriver driver;
    private final List<Tab> tabs = new ArrayList<>();

    Stage(Path data) {
        server = ServerProcess.start(data, "--bots=0", "--path=/games/snake");
        driver = Chromium.start();
    }

    Tab open() {
        Tab tab = new Tab(driver, server.address());
        tabs.add(tab);
        return tab;
    }

    /** Closes the tabs, and fails if a page threw, missed a file or broke its security policy. */
    void clear() {
        List<String> errors = driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .filter(message ->
                        !message.contains("WebSocket connection to") && !message.contains("ERR_CONNECTION_REFUSED"))
                .toList();
        tabs.forEach(Tab::close);
        tabs.clear();
        assertEquals(List.of(), errors);
    }

    @Override
    public void close() {
        try (server) {
            driver.quit();
        }
    }
}
