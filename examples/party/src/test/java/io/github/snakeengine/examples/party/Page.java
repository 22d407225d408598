package io.github.snakeengine.examples.party;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.examples.testing.BrowserWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The page in a browser window. */
final class Page extends BrowserWindow {
    /** The visible controls and texts that stick out of the window. */
    private static final String OVERFLOWS = """
            [...document.querySelectorAll("button, canvas, header > *, #banner, #card, #scores li")].filter((it) => {
              const box = it.getBoundingClientRect();
              return it.checkVisibility() && (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight);
            }).map((it) => it.id || it.textContent)""";

    Page(RemoteWebDriver driver, String address) {
        super(driver, address);
    }

    void enter(String name) {
        await("the form is ready", () -> element("#enter").isEnabled());
        element("#name").clear();
        element("#name").sendKeys(name, Keys.ENTER);
    }

    void click(String selector) {
        element(selector).click();
    }

    void press(Keys key) {
        new Actions(driver()).sendKeys(key).perform();
    }

    void swipe(Direction way) {
        PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");
        driver().perform(List.of(new Sequence(finger, 0)
                .addAction(finger.createPointerMove(Duration.ZERO, PointerInput.Origin.viewport(), 200, 200))
                .addAction(finger.createPointerDown(0))
                .addAction(finger.createPointerMove(
                        Duration.ofMillis(30),
                        PointerInput.Origin.viewport(),
                        200 + 60 * way.dx(),
                        200 + 60 * way.dy()))
                .addAction(finger.createPointerUp(0))));
    }

    /** The element's visible text, which is empty if it is hidden. */
    String text(String selector) {
        return (String) value(
                "(it => it?.checkVisibility() ? it.innerText : '')(document.querySelector(arguments[0]))", selector);
    }

    void awaitText(String selector, String text) {
        await(selector + " shows " + text, () -> text(selector).contains(text));
    }

    WebElement element(String selector) {
        return driver().findElement(By.cssSelector(selector));
    }

    /** In Chromium, checks that everything fits a phone upright and sideways, and saves both in target/screenshots. */
    void checkOnPhones(String name) throws IOException {
        if (driver() instanceof ChromeDriver chromium) {
            for (Dimension size : List.of(new Dimension(360, 640), new Dimension(667, 320))) {
                save(chromium, size, name + (size.width < size.height ? "-upright" : "-sideways"));
                assertEquals(List.of(), value(OVERFLOWS), name + " at " + size);
            }
            save(chromium, new Dimension(1_100, 620), name + "-desktop");
            chromium.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    private void save(ChromeDriver chromium, Dimension size, String name) throws IOException {
        chromium.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", size.width, "height", size.height, "deviceScaleFactor", 1, "mobile", false));
        chromium.executeAsyncScript(
                "requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(arguments[0])))");
        Path folder = Files.createDirectories(Path.of("target", "screenshots"));
        Files.write(folder.resolve(name + ".png"), chromium.getScreenshotAs(OutputType.BYTES));
    }
}
