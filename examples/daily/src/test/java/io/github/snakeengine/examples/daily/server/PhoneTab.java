package io.github.snakeengine.examples.daily.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.examples.daily.storage.Resources;
import io.github.snakeengine.examples.testing.Await;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** A browser tab that emulates a phone. Its touches and keys are real browser input events. */
final class PhoneTab {
    private static final int SWIPE_PIXELS = 40;

    private final ChromeDriver driver;
    private final String handle;

    PhoneTab(ChromeDriver driver) {
        this.driver = driver;
        handle = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        resize(320, 568, 1);
        command("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
        beforeEachPage(Resources.read("/browser/frames.js"));
    }

    PhoneTab beforeEachPage(String script) {
        command("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
        return this;
    }

    /** Advances the device's clock, on this page and later ones. */
    void advanceClock(Duration by) {
        String script = "Date.now = (now => () => now() + " + by.toMillis() + ")(Date.now)";
        beforeEachPage(script).run(script);
    }

    PhoneTab open(String address) {
        driver.get(address);
        return this;
    }

    void reload() {
        assertNoErrors();
        driver.navigate().refresh();
    }

    void bringToFront() {
        driver.switchTo().window(handle);
    }

    /** Switches to another tab and back. */
    void hideAndShow() {
        driver.switchTo().newWindow(WindowType.TAB).close();
        bringToFront();
    }

    void resize(int width, int height, int density) {
        command(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", density, "mobile", true));
    }

    Map<String, Object> command(String name, Map<String, Object> arguments) {
        return driver.executeCdpCommand(name, arguments);
    }

    /** Waits until the element's centre can be tapped, and taps it. */
    void tap(String selector) {
        String middle = """
                const target = document.querySelector(arguments[0]);
                if (!target || target.disabled) return null;
                document.getAnimations().filter(it => it.animationName === "rise").forEach(it => it.finish());
                target.scrollIntoView({block: "nearest"});
                const box = target.getBoundingClientRect();
                const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
                return target.contains(document.elementFromPoint(x, y)) ? {x, y} : null;
                """;
        Await.until(selector + " can be tapped", () -> driver.executeScript(middle, selector) != null);
        run("window.tapped = new Promise(done => addEventListener('click', done, {once: true}))");
        touch("touchStart", List.of(driver.executeScript(middle, selector)));
        touch("touchEnd", List.of());
        driver.executeAsyncScript("Promise.resolve(window.tapped).then(() => arguments[0]())");
    }

    /** Makes one stroke that moves in each of the directions in order. */
    void swipe(Direction... legs) {
        int x = 160;
        int y = 280;
        touch("touchStart", List.of(Map.of("x", x, "y", y)));
        for (Direction leg : legs) {
            x += SWIPE_PIXELS * leg.dx();
            y += SWIPE_PIXELS * leg.dy();
            touch("touchMove", List.of(Map.of("x", x, "y", y)));
        }
        touch("touchEnd", List.of());
    }

    /** Makes a stroke upward from the element's centre, so short that the browser also reports a tap. */
    void flickUpFrom(String selector) {
        String point = "const box = document.querySelector(arguments[0]).getBoundingClientRect();"
                + " return {x: box.x + box.width / 2, y: box.y + box.height / 2 - arguments[1]}";
        List<?> from = List.of(run(point, selector, 0));
        List<?> to = List.of(run(point, selector, 12));
        touch("touchStart", from);
        touch("touchMove", to);
        touch("touchEnd", List.of());
    }

    /** Makes a pinch-to-zoom gesture: one finger rests while another moves to the right. */
    void pinchOut() {
        for (int gap = 20; gap <= 200; gap += 60) {
            touch(
                    gap == 20 ? "touchStart" : "touchMove",
                    List.of(Map.of("id", 0, "x", 110, "y", 280), Map.of("id", 1, "x", 110 + gap, "y", 280)));
        }
        touch("touchEnd", List.of());
    }

    void press(Direction direction) {
        press(Keys.valueOf("ARROW_" + direction));
    }

    void press(CharSequence key) {
        new Actions(driver).sendKeys(key).perform();
    }

    void enterName(String name) {
        enter("#card input", name);
    }

    void enter(String field, String text) {
        tap(field);
        driver.findElement(By.cssSelector(field)).clear();
        driver.findElement(By.cssSelector(field)).sendKeys(text, Keys.ENTER);
    }

    void runTicks(long ticks) {
        run("runTicks(" + ticks + ")");
    }

    /** The element's visible text, which is empty if it is hidden. */
    String text(String selector) {
        return (String) driver.executeScript(
                "const it = document.querySelector(arguments[0]); return it?.checkVisibility() ? it.innerText : ''",
                selector);
    }

    void awaitText(String selector, String text) {
        try {
            Await.until(selector + " shows " + text, () -> text(selector).contains(text));
        } catch (AssertionError e) {
            throw new AssertionError(e.getMessage() + ", in: " + text("body") + run("return errors"), e);
        }
    }

    void await(String condition) {
        Await.until(condition, () -> (Boolean) run("return (async () => Boolean(" + condition + "))()"));
    }

    void awaitOfflineCopy() {
        await("await caches.match(location.href, {ignoreVary: true})");
    }

    void assertThat(String condition) {
        assertTrue((Boolean) run("return Boolean(" + condition + ")"), condition);
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    void close() {
        bringToFront();
        try {
            assertNoErrors();
        } finally {
            driver.close();
            driver.switchTo().window(driver.getWindowHandles().iterator().next());
        }
    }

    private void assertNoErrors() {
        assertEquals(List.of(), run("return errors"));
    }

    private void touch(String type, List<?> points) {
        command("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
    }
}
