package io.github.snakeengine.examples.libgdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import io.github.snakeengine.examples.libgdx.lock.Heist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class SaveFileTest {
    @Test
    void keepsAHeistUntilItIsDecided(@TempDir Path folder) throws IOException {
        SaveFile file = new SaveFile(folder.resolve("save"));
        assertEquals(Optional.empty(), file.read());
        Heist heist = new Heist("1", /* demo= */ false);
        while (!heist.isDecided()) {
            file.write(heist);
            assertEquals(heist.replays(), file.read().orElseThrow().replays());
            heist.advance(0.25f);
        }
        file.write(heist);
        assertFalse(Files.exists(file.path()));
    }

    @Test
    void someOtherFileStopsTheStartAndIsLeftAsItIs(@TempDir Path folder) throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "caf\u00e9");
        assertEquals(CommandLine.ExitCode.SOFTWARE, new CommandLine(new Main()).execute("--save", notes.toString()));
        assertEquals("caf\u00e9", Files.readString(notes));
    }
}
