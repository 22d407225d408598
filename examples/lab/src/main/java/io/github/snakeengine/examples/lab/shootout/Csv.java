package io.github.snakeengine.examples.lab.shootout;

import io.github.snakeengine.examples.lab.model.Outcome;
import io.github.snakeengine.examples.lab.model.Results;
import io.github.snakeengine.examples.lab.model.Theory;
import io.github.snakeengine.examples.lab.setup.Player;
import io.github.snakeengine.examples.lab.setup.Setup;
import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** The figures behind the table and the graphs. Fields are numbers, plain words and names of classes: none needs quotes. */
final class Csv {
    private final StringBuilder text = new StringBuilder();

    private Csv(String header) {
        row(header);
    }

    static String standings(Results results) {
        Setup setup = results.contest().setup();
        Csv csv = new Csv(
                "strategy,side,first_seed,games,filled,crashed,stalled,mean_length,mean_moves,standard_error,cut_off,gap,"
                        + "mean_score");
        results.tallies().forEach((name, tally) -> {
            boolean hasOptions = setup.withPlayer(new Player.Library(name)).takesShortcuts();
            csv.row(
                    name,
                    setup.ground().map().isPresent()
                            ? ""
                            : setup.ground().board().cols(),
                    setup.seed(),
                    tally.games(),
                    tally.won(),
                    tally.crashed(),
                    tally.stalled(),
                    decimal(tally.meanLength()),
                    decimal(tally.meanMoves()),
                    decimal(tally.standardError()),
                    hasOptions ? setup.cutOff() : "",
                    hasOptions ? setup.gap() : "",
                    decimal(tally.meanScore()));
        });
        return csv.text.toString();
    }

    static String games(Results results) {
        Csv csv = new Csv("strategy,seed,ending,score,length,ticks");
        results.tallies()
                .forEach((name, tally) -> tally.results()
                        .forEach((seed, end) ->
                                csv.row(name, seed, Outcome.of(end).words(), end.score(), end.length(), end.ticks())));
        return csv.text.toString();
    }

    static String movesPerApple(Results results) {
        Csv csv = new Csv("strategy,length,mean_moves");
        results.tallies()
                .forEach((name, tally) ->
                        tally.movesPerApple().forEach((length, moves) -> csv.row(name, length, decimal(moves))));
        return csv.text.toString();
    }

    static String cycleCost(Results results) {
        Csv csv = new Csv("side,games,mean_moves,standard_error,formula");
        results.cycleBySide()
                .forEach((side, tally) -> csv.row(
                        side,
                        tally.games(),
                        decimal(tally.meanMoves()),
                        decimal(tally.standardError()),
                        Math.round(Theory.movesToFill(side))));
        return csv.text.toString();
    }

    private void row(Object... fields) {
        text.append(Arrays.stream(fields).map(String::valueOf).collect(Collectors.joining(",", "", "\n")));
    }

    private static String decimal(OptionalDouble value) {
        return value.isPresent() ? decimal(value.getAsDouble()) : "";
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.3f", value);
    }
}
