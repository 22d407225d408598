package io.github.snakeengine.bench.fit;

import static io.github.snakeengine.bot.internal.match.evaluation.Network.HIDDEN;
import static io.github.snakeengine.bot.internal.match.evaluation.Network.WEIGHT_UNIT;

import io.github.snakeengine.bot.internal.match.evaluation.Feature;
import io.github.snakeengine.bot.internal.match.evaluation.LogOdds;
import io.github.snakeengine.bot.internal.match.evaluation.Network;
import io.github.snakeengine.core.match.Match;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Fits a floating-point copy of a {@link Network} by backpropagation with Adam. It minimizes the cross-entropy between
 * the labels and the softmax of the snakes' strengths. Each input is divided by its feature's limit.
 */
final class Trainer {
    private static final Feature[] FEATURES = Feature.values();

    private static final int BATCH = 256;
    private static final double MOMENTUM = 0.9;
    private static final double VARIANCE_DECAY = 0.999;
    private static final double WEIGHT_DECAY = 0.01;
    private static final double MAX_WEIGHT = (double) Network.MAX_WEIGHT / WEIGHT_UNIT;

    private final int inputs;
    // Where these begin among the weights.
    private final int biases;
    private final int outputs;

    private final double[] weights;
    private final double[] gradient;
    private final double[] mean;
    private final double[] variance;
    private long steps;

    private final double[][] hidden = new double[Match.MAX_SNAKES][HIDDEN];
    private final double[] odds = new double[Match.MAX_SNAKES];

    Trainer(Network start) {
        inputs = start.inputs();
        biases = inputs * HIDDEN;
        outputs = biases + HIDDEN;
        int[] quantized = start.weights();
        weights = IntStream.range(0, quantized.length)
                .mapToDouble(i -> quantized[i] / scale(i, inputs))
                .toArray();
        gradient = new double[weights.length];
        mean = new double[weights.length];
        variance = new double[weights.length];
    }

    static Network randomNetwork(int inputs, Random random) {
        return new Network(IntStream.range(0, (inputs + 2) * HIDDEN)
                .map(i -> (int) (0.2 * random.nextGaussian() * scale(i, inputs)))
                .toArray());
    }

    /** What stands for a weight of 1. */
    private static double scale(int index, int inputs) {
        return index >= (inputs + 1) * HIDDEN ? LogOdds.UNIT : WEIGHT_UNIT;
    }

    Network network() {
        return new Network(IntStream.range(0, weights.length)
                .map(i -> (int) Math.round(weights[i] * scale(i, inputs)))
                .toArray());
    }

    /** Trains on batches of random samples, with a learning rate that falls linearly to 0. */
    void train(List<Sample> samples, int batches, double learningRate, Random random) {
        for (int batch = 0; batch < batches; batch++) {
            for (int i = 0; i < BATCH; i++) {
                backpropagate(samples.get(random.nextInt(samples.size())));
            }
            step(learningRate * (batches - batch) / batches);
        }
    }

    /** The mean Kullback-Leibler divergence of the predictions from the labels, which is 0 for a perfect fit. */
    double loss(List<Sample> samples) {
        double loss = 0;
        for (Sample sample : samples) {
            double sum = predict(sample);
            for (int snake = 0; snake < sample.features().length; snake++) {
                double label = sample.winProbabilities()[snake];
                loss += label == 0 ? 0 : label * StrictMath.log(label * sum / odds[snake]);
            }
        }
        return loss / samples.size();
    }

    /** Sets each snake's hidden units and odds, and returns the sum of the odds. */
    private double predict(Sample sample) {
        double sum = 0;
        for (int snake = 0; snake < sample.features().length; snake++) {
            double[] units = hidden[snake];
            System.arraycopy(weights, biases, units, 0, HIDDEN);
            for (int feature = 0; feature < inputs; feature++) {
                double input = (double) sample.features()[snake][feature] / FEATURES[feature].limit;
                for (int unit = 0; input != 0 && unit < HIDDEN; unit++) {
                    units[unit] += input * weights[feature * HIDDEN + unit];
                }
            }
            double strength = 0;
            for (int unit = 0; unit < HIDDEN; unit++) {
                units[unit] = Math.max(0, units[unit]);
                strength += units[unit] * weights[outputs + unit];
            }
            odds[snake] = StrictMath.exp(strength);
            sum += odds[snake];
        }
        return sum;
    }

    private void backpropagate(Sample sample) {
        double sum = predict(sample);
        for (int snake = 0; snake < sample.features().length; snake++) {
            double error = odds[snake] / sum - sample.winProbabilities()[snake];
            double[] units = hidden[snake];
            for (int unit = 0; unit < HIDDEN; unit++) {
                gradient[outputs + unit] += error * units[unit];
                // From here on, it holds the unit's error.
                units[unit] = units[unit] > 0 ? error * weights[outputs + unit] : 0;
                gradient[biases + unit] += units[unit];
            }
            for (int feature = 0; feature < inputs; feature++) {
                double input = (double) sample.features()[snake][feature] / FEATURES[feature].limit;
                for (int unit = 0; input != 0 && unit < HIDDEN; unit++) {
                    gradient[feature * HIDDEN + unit] += input * units[unit];
                }
            }
        }
    }

    private void step(double learningRate) {
        steps++;
        double meanBias = 1 - StrictMath.pow(MOMENTUM, (double) steps);
        double varianceBias = 1 - StrictMath.pow(VARIANCE_DECAY, (double) steps);
        for (int i = 0; i < weights.length; i++) {
            mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * gradient[i];
            variance[i] = VARIANCE_DECAY * variance[i] + (1 - VARIANCE_DECAY) * gradient[i] * gradient[i];
            double change = mean[i] / meanBias / (Math.sqrt(variance[i] / varianceBias) + 1e-6);
            weights[i] -= learningRate * (change + WEIGHT_DECAY * weights[i]);
            weights[i] = Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, weights[i]));
            gradient[i] = 0;
        }
    }
}
