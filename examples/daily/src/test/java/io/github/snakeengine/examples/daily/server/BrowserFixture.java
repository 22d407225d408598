package io.github.snakeengine.examples.daily.server;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.snakeengine.examples.testing.Browser;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.openqa.selenium.chrome.ChromeDriver;

/**
 * Provides the installed Chromium, and a proxy for each test's server. A new port is a new origin, with empty storage.
 */
@Tag("browsers")
abstract class BrowserFixture extends ServerFixture {
    private static ChromeDriver driver;

    PrefixProxy proxy;

    private final List<PhoneTab> phones = new ArrayList<>();

    @BeforeAll
    static void startBrowser() {
        driver = (ChromeDriver) Browser.CHROMIUM.start();
        driver.manage()
                .timeouts()
                .scriptTimeout(Duration.ofMinutes(5)); // The benchmark paints its frames in one script.
    }

    @AfterAll
    static void stopBrowser() {
        if (driver != null) {
            driver.quit();
        }
    }

    @BeforeEach
    void startProxy() throws IOException {
        proxy = new PrefixProxy(client.server());
    }

    @AfterEach
    void closePhones() {
        try {
            assertAll(phones.stream().map(phone -> phone::close));
            assertEquals(List.of(), proxy.pathsOutsidePrefix, "asked for outside the prefix");
        } finally {
            proxy.close();
        }
    }

    /** Opens a new tab, which hides the others. */
    PhoneTab newPhone() {
        PhoneTab phone = new PhoneTab(driver);
        phones.add(phone);
        return phone;
    }

    PhoneTab visit(String path) {
        return newPhone().open(proxy.address() + path);
    }

    MirrorGame startRun(PhoneTab phone, String button) {
        phone.tap(button);
        phone.awaitText("#waiting", "to start");
        return new MirrorGame(phone, today);
    }

    void finishRun(PhoneTab phone, String button, int meals) {
        MirrorGame mirror = startRun(phone, button);
        mirror.eat(meals, phone::press);
        mirror.crash();
    }

    void playAs(String name, PhoneTab phone) {
        finishRun(phone, "#play", 1);
        phone.enterName(name);
        phone.awaitText("#place", "1st");
    }

    /** Asserts that the elements are fully on screen, that nothing overflows, and that no tap target is under 44 px. */
    static void assertFits(PhoneTab phone, String... selectors) {
        String misfits = """
                // Part of the way through a transition, rounding can make a 44 px button measure 43.99999.
                document.getAnimations().filter(it => it.effect.getComputedTiming().endTime < Infinity).forEach(it => it.finish());
                const box = it => it.getBoundingClientRect();
                const within = ({left, top, right, bottom, width}) =>
                    width > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
                const small = [...document.querySelectorAll("a, button, input, select")]
                    .filter(it => it.checkVisibility() && Math.min(box(it).width, box(it).height) < 44);
                return [...arguments[0].filter(it => !within(box(document.querySelector(it)))),
                    ...small.map(it => it.outerHTML), ...document.body.scrollWidth > innerWidth ? ["body"] : []];
                """;
        for (int[] size : new int[][] {{568, 320}, {320, 568}}) {
            phone.resize(size[0], size[1], 1);
            phone.await("innerWidth === " + size[0]);
            phone.run("return new Promise(done => new ResizeObserver(() => setTimeout(done)).observe(document.body))");
            assertEquals(List.of(), phone.run(misfits, List.of(selectors)), size[0] + " px wide");
        }
    }
}
