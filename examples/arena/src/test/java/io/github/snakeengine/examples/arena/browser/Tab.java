package io.github.snakeengine.examples.arena.browser;

import io.github.snakeengine.examples.testing.BrowserWindow;
import java.net.URI;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The game's page in a small browser window. */
final class Tab extends BrowserWindow {
    /** Painting in software is most of what a test costs. */
    private static final String FEWER_FRAMES = """
            const nextFrame = requestAnimationFrame;
            window.requestAnimationFrame = (paint) => setTimeout(() => nextFrame(paint), 150);""";

    Tab(RemoteWebDriver driver, URI page) {
        super(driver, page.toString());
        driver.executeScript(FEWER_FRAMES);
        awaitPhase("title");
    }

    WebElement element(String id) {
        return driver().findElement(By.id(id));
    }

    void enterName(String name) {
        element("name").clear();
        element("name").sendKeys(name, Keys.ENTER);
    }

    void join(String name) {
        enterName(name);
        awaitPhase("playing");
    }

    /** Waits until the death card can be clicked. */
    void awaitDeathCard() {
        awaitPhase("dead");
        await("getComputedStyle(document.getElementById('death')).opacity === '1'");
    }

    void playAgain() {
        awaitPhase("dead");
        element("again").sendKeys(Keys.ENTER);
        awaitPhase("playing");
    }

    @Override
    public void reload() {
        super.reload();
        driver().executeScript(FEWER_FRAMES);
    }

    /** A point 100 pixels in a direction from the centre of the screen, where the head is. */
    Point toward(double radians) {
        return new Point((int) Math.round(number("innerWidth") / 2 + 100 * Math.cos(radians)), (int)
                Math.round(number("innerHeight") / 2 + 100 * Math.sin(radians)));
    }

    Point centreOf(String id) {
        WebElement element = element(id);
        Dimension size = element.getSize();
        return element.getLocation().moveBy(size.width / 2, size.height / 2);
    }

    double headingTo(Point point) {
        return Math.atan2(point.y - number("innerHeight") / 2, point.x - number("innerWidth") / 2);
    }

    void awaitPhase(String phase) {
        await("document.body?.dataset.phase === '" + phase + "'");
    }

    void awaitConnectionState(String state) {
        await("document.body?.dataset.connectionState === '" + state + "'");
    }

    void await(String condition) {
        await(condition, () -> isTrue(condition));
    }

    /** Waits until the element contains the text. */
    void awaitText(String id, String text) {
        await(id + " shows " + text, () -> text(id).contains(text));
    }

    String text(String id) {
        return (String) value("document.getElementById(arguments[0])?.textContent ?? ''", id);
    }

    boolean isTrue(String condition) {
        return (Boolean) value("Boolean(" + condition + ")");
    }

    double number(String expression) {
        return ((Number) value(expression)).doubleValue();
    }
}
