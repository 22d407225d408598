package io.github.snakeengine.examples.battlesnake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RealProcessTest {
    @Test
    void theServerListensOnLoopbackAndPlaysAWholeGame() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process server = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "--port=0",
                        "--think=2")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader out = server.inputReader()) {
            assertEquals("Warming up...", out.readLine());
            String address = out.readLine().replace("The snake is at ", "");
            assertTrue(address.startsWith("http://127.0.0.1:"), address);
            Run run = Run.of(
                    "play", "--games=1", "--mode=constrictor", "--timeout=10000", "a=" + address, "b=" + address);
            assertTrue(run.count("a", "Moves") > 10, run.out());
            assertEquals(0, run.count("a", "Missed") + run.count("b", "Missed"));
        } finally {
            server.destroyForcibly();
        }
    }
}
