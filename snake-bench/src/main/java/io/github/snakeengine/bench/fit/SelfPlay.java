package io.github.snakeengine.bench.fit;

import io.github.snakeengine.bot.internal.match.evaluation.Evaluator;
import io.github.snakeengine.bot.internal.match.evaluation.Feature;
import io.github.snakeengine.bot.internal.match.evaluation.LogOdds;
import io.github.snakeengine.bot.internal.match.evaluation.Network;
import io.github.snakeengine.bot.internal.match.search.IterativeDeepening;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.match.Match;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays one game, and labels its positions for temporal-difference learning, TD(λ). A game's result says little about
 * any one position, so each label blends the result with the search's scores of later positions, the nearest counting
 * most.
 */
final class SelfPlay {
    private static final double LAMBDA = 0.92;
    private static final int MAX_TICKS = 600;
    /** A search evaluates many positions that good play never reaches, so one of those is sampled every so many ticks. */
    private static final int RANDOM_SAMPLE_EVERY = 4;

    private static final int MAX_RANDOM_OPENING = 4;

    private static final Feature[] FEATURES = Feature.values();

    private final Random random;
    private final long positions;
    private final Match game;
    private final IterativeDeepening search;
    private final Evaluator evaluator;
    private final List<Sample> samples = new ArrayList<>();

    private SelfPlay(Network network, boolean constrictor, long positions, long seed) {
        this.positions = positions;
        random = new Random(seed);
        game = TrainingMatches.next(constrictor, random);
        search = new IterativeDeepening(game.rules(), network);
        evaluator = new Evaluator(game.rules(), network);
    }

    static List<Sample> play(Network network, boolean constrictor, long positions, long seed) {
        return new SelfPlay(network, constrictor, positions, seed).play();
    }

    private List<Sample> play() {
        // Without food, nothing else varies a constrictor game, and many would be the same.
        playRandomMoves(game, game.rules().isConstrictor() ? random.nextInt(MAX_RANDOM_OPENING + 1) : 0);
        Deque<SearchedPosition> latestFirst = new ArrayDeque<>();
        while (game.status() != Status.FINISHED && game.ticks() < MAX_TICKS) {
            if (random.nextInt(RANDOM_SAMPLE_EVERY) == 0) {
                sampleAfterRandomMoves(game.copy());
            }
            latestFirst.push(searchAndSteer(game));
            game.tick();
        }
        double[] later = new double[game.snakeCount()];
        game.lastSurvivors()
                .forEach(snake -> later[snake] = 1.0 / game.lastSurvivors().size());
        for (SearchedPosition position : latestFirst) {
            for (int snake = 0; snake < later.length; snake++) {
                later[snake] = LAMBDA * later[snake] + (1 - LAMBDA) * position.winProbabilities()[snake];
            }
            samples.add(position.labelled(later));
        }
        return samples;
    }

    private void sampleAfterRandomMoves(Match match) {
        playRandomMoves(match, 1 + random.nextInt(4));
        if (match.status() != Status.FINISHED) {
            SearchedPosition position = searchAndSteer(match);
            samples.add(position.labelled(position.winProbabilities()));
        }
    }

    private void playRandomMoves(Match match, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            for (int snake = 0; snake < match.snakeCount(); snake++) {
                int safe = match.safeMoves(snake);
                List<Direction> moves = Stream.of(Direction.values())
                        .filter(move -> safe == 0 || (safe & move.bit()) != 0)
                        .toList();
                match.steer(snake, moves.get(random.nextInt(moves.size())));
            }
            match.tick();
        }
    }

    private SearchedPosition searchAndSteer(Match match) {
        int[] living =
                IntStream.range(0, match.snakeCount()).filter(match::isAlive).toArray();
        double[] probabilities = new double[match.snakeCount()];
        for (int snake : living) {
            match.steer(snake, search.search(match, snake, positions, () -> false));
            probabilities[snake] = LogOdds.toProbability(search.score());
        }
        // Each search is pessimistic, so the probabilities add up to less than 1.
        double sum = DoubleStream.of(probabilities).sum();
        evaluator.begin(match, living[0]);
        int[][] features = evaluator.measure(match, 0);
        return new SearchedPosition(
                living,
                IntStream.of(living).mapToObj(snake -> clamped(features[snake])).toArray(short[][]::new),
                DoubleStream.of(probabilities)
                        .map(probability -> probability / sum)
                        .toArray());
    }

    private static short[] clamped(int[] features) {
        short[] clamped = new short[features.length];
        for (int i = 0; i < clamped.length; i++) {
            clamped[i] = (short) Math.min(FEATURES[i].limit, features[i]);
        }
        return clamped;
    }

    /** The features are by living snake, and the probabilities by seat. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record SearchedPosition(int[] living, short[][] features, double[] winProbabilities) {
        Sample labelled(double[] bySeat) {
            return new Sample(
                    features,
                    IntStream.of(living).mapToDouble(snake -> bySeat[snake]).toArray());
        }
    }
}
