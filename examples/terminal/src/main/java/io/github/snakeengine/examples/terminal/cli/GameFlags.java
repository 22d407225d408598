package io.github.snakeengine.examples.terminal.cli;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Pace;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.examples.terminal.host.Failure;
import io.github.snakeengine.examples.terminal.host.GameFiles;
import io.github.snakeengine.examples.terminal.session.Series;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which game is played. */
final class GameFlags {
    private static final int LAB_SIDE = 12;

    enum Preset {
        CLASSIC,
        DAILY,
        LAB
    }

    @Option(names = "--rules", paramLabel = "NAME", description = "classic (the default), daily or lab.")
    private Preset preset = Preset.CLASSIC;

    @Option(names = "--cols", paramLabel = "N", description = "The board's width, from 2 to 1024.")
    private @Nullable Integer cols;

    @Option(names = "--rows", paramLabel = "N", description = "The board's height, from 2 to 1024.")
    private @Nullable Integer rows;

    @Option(names = "--map", paramLabel = "FILE", description = "A board drawn in x, . and p, as in maps/.")
    private @Nullable Path map;

    @Option(names = "--wrap", description = "Leave by one edge to enter by the opposite one.")
    private boolean wrap;

    @Option(names = "--speed", paramLabel = "N", description = "Cells a second at the start. Classic begins at 2.")
    private @Nullable Integer speed;

    @Option(names = "--seed", paramLabel = "TEXT", description = "Decides where food falls. Made up if not given.")
    private @Nullable String seed;

    String title() {
        return Converters.nameOf(preset);
    }

    String seed() {
        if (seed != null) {
            FlagRules.inRange("the length of --seed", seed.length(), 1, Game.MAX_SEED_LENGTH);
        }
        return Objects.requireNonNullElseGet(seed, Series::newSeed);
    }

    Optional<Path> map() {
        return Optional.ofNullable(map);
    }

    Rules rules() {
        Rules rules = switch (preset) {
            case CLASSIC -> Rules.classic();
            case DAILY -> Rules.daily();
            case LAB -> Rules.lab(LAB_SIDE);
        };
        Board board = map != null ? GameFiles.readMap(map) : resized(rules.board());
        rules = rules.withBoard(wrap ? board.wrapped() : board);
        if (speed == null) {
            return rules;
        }
        if (preset == Preset.DAILY) {
            throw Failure.usage("--speed cannot go with --rules daily: that game sets its own pace");
        }
        return rules.withStartSpeed(FlagRules.inRange("--speed", speed, 1, Pace.MAX_SPEED));
    }

    /** Wrapping takes an open board too, since it would mean nothing inside the daily board's wall. */
    private Board resized(Board board) {
        if (cols == null && rows == null && !wrap) {
            return board;
        }
        return Board.of(side("--cols", cols, board.cols()), side("--rows", rows, board.rows()));
    }

    private static int side(String flag, @Nullable Integer given, int usual) {
        return given == null ? usual : FlagRules.inRange(flag, given, Board.MIN_SIDE, Board.MAX_SIDE);
    }
}
