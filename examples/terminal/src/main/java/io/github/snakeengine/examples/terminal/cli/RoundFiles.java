package io.github.snakeengine.examples.terminal.cli;

import io.github.snakeengine.examples.terminal.host.GameFiles;
import io.github.snakeengine.examples.terminal.match.MatchRound;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.ObjIntConsumer;

/** Writes each round's replay as it ends: over the last one, unless the file's name has a place for its number. */
final class RoundFiles implements ObjIntConsumer<MatchRound> {
    private static final String NUMBER = "#";

    private final Path pattern;
    private final Set<Path> playedOut = new HashSet<>();

    RoundFiles(Path pattern) {
        this.pattern = pattern;
    }

    /** A round that was left half played never replaces one that was played out. */
    @Override
    public void accept(MatchRound round, int number) {
        Path file =
                pattern.resolveSibling(String.valueOf(pattern.getFileName()).replace(NUMBER, Integer.toString(number)));
        if (round.isPlayedOut()) {
            playedOut.add(file);
        } else if (playedOut.contains(file)) {
            return;
        }
        GameFiles.writeReplay(file, round.replay().toBytes());
    }
}
