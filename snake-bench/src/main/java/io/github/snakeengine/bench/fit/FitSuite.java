package io.github.snakeengine.bench.fit;

import io.github.snakeengine.bot.internal.match.evaluation.Feature;
import io.github.snakeengine.bot.internal.match.evaluation.FittedWeights;
import io.github.snakeengine.bot.internal.match.evaluation.Network;
import io.github.snakeengine.core.match.MatchRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Reinforcement learning by self-play: each round plays games with the latest network, and then trains it on them. */
@Command(
        name = "fit",
        description =
                "Fits MatchSearch's network to games against itself, and writes the text for its class FittedWeights.",
        showDefaultValues = true)
public final class FitSuite implements Callable<Integer> {
    /** Training uses the games of this many of the latest rounds. */
    private static final int WINDOW = 8;

    private static final int BATCHES = 10_000;
    private static final double LEARNING_RATE = 0.003;

    @Option(names = "--rounds", description = "From 1 to 1,000.")
    private int rounds = 10;

    @Option(names = "--games", description = "Games in a round, from 1 to 10,000.")
    private int games = 1_000;

    @Option(names = "--positions", description = "Positions searched for a move, from 1 to 1,000,000.")
    private int positions = 200;

    @Option(names = "--constrictor", description = "Fit the network for constrictor rules, and not the other one.")
    private boolean constrictor;

    @Option(names = "--from-scratch", description = "Start from random weights, and not from today's.")
    private boolean fromScratch;

    @Option(names = "--seed", description = "The same seed and options give the same weights.")
    private long seed = 1;

    @Option(names = "--output", description = "The file for the weights, which is rewritten after each round.")
    private Path output = Path.of("weights.txt");

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        checkRange("--rounds", rounds, 1_000);
        checkRange("--games", games, 10_000);
        checkRange("--positions", positions, 1_000_000);
        Random random = new Random(seed);
        Network today = FittedWeights.under(MatchRules.standard().withConstrictor(constrictor));
        Trainer trainer = new Trainer(fromScratch ? Trainer.randomNetwork(today.inputs(), random) : today);
        Deque<List<Sample>> window = new ArrayDeque<>();
        for (int round = 1; round <= rounds; round++) {
            List<Sample> samples = play(trainer.network(), random.longs(games).toArray());
            System.out.printf(
                    Locale.ROOT,
                    "Round %d: loss %.4f on %,d new positions%n",
                    round,
                    trainer.loss(samples),
                    samples.size());
            window.addLast(samples);
            if (window.size() > WINDOW) {
                window.removeFirst();
            }
            trainer.train(window.stream().flatMap(List::stream).toList(), BATCHES, LEARNING_RATE, random);
            Files.writeString(output, toText(trainer.network()));
        }
        return ExitCode.OK;
    }

    private void checkRange(String option, int value, int max) {
        if (value < 1 || value > max) {
            throw new ParameterException(command.commandLine(), option + " is out of range: " + value);
        }
    }

    private List<Sample> play(Network network, long[] seeds) {
        return LongStream.of(seeds)
                .parallel()
                .mapToObj(gameSeed -> SelfPlay.play(network, constrictor, positions, gameSeed))
                .flatMap(List::stream)
                .toList();
    }

    static String toText(Network network) {
        List<String> names = Stream.concat(
                        Stream.of(Feature.values()).limit(network.inputs()).map(Feature::name),
                        Stream.of("BIAS", "OUTPUT"))
                .toList();
        int[] weights = network.weights();
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < names.size(); row++) {
            text.append(Arrays.stream(weights, row * Network.HIDDEN, (row + 1) * Network.HIDDEN)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining(" ", names.get(row) + " ", "\n")));
        }
        return text.toString();
    }
}
