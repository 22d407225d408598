package io.github.snakeengine.examples.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.JavascriptException;
import org.openqa.selenium.remote.RemoteWebDriver;

@Tag("browsers")
class BrowserWindowTest {
    /** It counts its loads, and reloads itself until there have been 30. */
    private static final String PAGE = """
            <script>
              sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
              if (sessionStorage.loads < 30) setTimeout(() => location.reload(), 50);
            </script>""";

    private static final String INTERRUPTED_ONCE = """
            sessionStorage.tried ? "again" : new Promise(() => {
              sessionStorage.tried = true;
              location.reload();
            })""";

    private static final String THROW_LATER = """
            new Promise((done) => {
              addEventListener("error", () => done());
              document.head.append(Object.assign(document.createElement("script"), { text: arguments[0] }));
            })""";

    @ParameterizedTest
    @EnumSource
    void valuesAndErrorsSurviveReloads(Browser browser, @TempDir Path folder) throws IOException {
        Path page = Files.writeString(folder.resolve("page.html"), PAGE);
        RemoteWebDriver driver = browser.start();
        try {
            BrowserWindow window = new BrowserWindow(driver, page.toUri().toString());
            window.await("the reloads end", () -> (Boolean) window.value("sessionStorage.loads >= 30"));
            assertNull(window.value("undefined"));
            assertThrows(JavascriptException.class, () -> window.value("noSuchFunction()"));

            window.value(THROW_LATER, "throw new Error('first')");
            assertEquals("again", window.value(INTERRUPTED_ONCE));
            window.value(THROW_LATER, "throw new Error('second')");

            String report = assertThrows(AssertionError.class, window::close).getMessage();
            assertTrue(report.contains("first") && report.contains("second"), report);
        } finally {
            driver.quit();
        }
    }
}
