package io.github.snakeengine.examples.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.JavascriptException;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A small window of a browser, whose page may reload itself at any time. Closing it fails if the page had errors. */
public class BrowserWindow implements AutoCloseable {
    /**
     * Starts every script, so that a reloaded page is watched too. The errors are kept in the session's storage, which
     * outlives the page.
     */
    private static final String RECORD_ERRORS = """
            window.recordError ??= (event) => {
              sessionStorage.errors = `${sessionStorage.errors ?? ""}${event.type}: ${event.message ?? event.reason}\\n`;
            };
            for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
              addEventListener(type, window.recordError);
            }
            """;

    private final RemoteWebDriver driver;
    private final String handle;

    /** Opens the address in a new window. */
    public BrowserWindow(RemoteWebDriver driver, String address) {
        this.driver = driver;
        handle = driver.switchTo().newWindow(WindowType.WINDOW).getWindowHandle();
        driver.manage().window().setSize(new Dimension(500, 600));
        driver.get(address);
        driver.executeScript(RECORD_ERRORS);
    }

    /** The driver, switched to this window. */
    public final RemoteWebDriver driver() {
        if (!driver.getWindowHandle().equals(handle)) {
            driver.switchTo().window(handle);
        }
        return driver;
    }

    /** Loads the page again. */
    public void reload() {
        driver().navigate().refresh();
        driver.executeScript(RECORD_ERRORS);
    }

    /**
     * The value of a JavaScript expression, or of its promise. If the page is replaced meanwhile, the expression is
     * evaluated again in the new page.
     */
    public final @Nullable Object value(String expression, Object... arguments) {
        // Chromium's driver retries by itself. Firefox's throws or returns null, which the array tells from a value.
        String script = RECORD_ERRORS + "return Promise.all([(" + expression + ")])";
        Object[] result = new Object[1];
        Await.until("the page stays loaded", () -> {
            try {
                result[0] = driver().executeScript(script, arguments);
            } catch (JavascriptException e) {
                if (!"Document was unloaded".equals(e.getRawMessage())) {
                    throw e;
                }
            }
            return result[0] != null;
        });
        return ((List<?>) result[0]).get(0);
    }

    /** Waits for the condition. A failure quotes the page. */
    public final void await(String what, BooleanSupplier condition) {
        try {
            Await.until(what, condition);
        } catch (AssertionError late) {
            throw new AssertionError(
                    late.getMessage() + ". The page says: " + value("document.body.innerText") + "\n" + errors(), late);
        }
    }

    @Override
    public final void close() {
        try {
            assertEquals("", errors(), "the page's errors");
        } finally {
            driver.resetInputState();
            driver.close();
            driver.switchTo().window(driver.getWindowHandles().iterator().next());
        }
    }

    private String errors() {
        return Objects.toString(value("sessionStorage.errors"), "");
    }
}
