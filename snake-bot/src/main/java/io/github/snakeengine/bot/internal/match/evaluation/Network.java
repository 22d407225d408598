package io.github.snakeengine.bot.internal.match.evaluation;

import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A small neural network, quantized to integers, with one hidden layer of rectified linear units. It maps a snake's
 * features to its strength, in {@link LogOdds}. The softmax of the strengths is each snake's probability of winning.
 *
 * <p>The first layer needs no multiplication: a table holds what each value of each feature adds to the units. A long
 * holds four of them, so one addition serves all four (SIMD within a register).
 */
public final class Network {
    public static final int HIDDEN = 20;
    /** The weight or bias that adds 1 to a hidden unit, with its feature at the limit. */
    public static final int WEIGHT_UNIT = 256;
    /** No weight or bias is larger than this, so that no sum overflows its lane. */
    public static final int MAX_WEIGHT = Short.MAX_VALUE / (Feature.values().length + 1);

    private static final int LANES = Long.SIZE / Character.SIZE;
    private static final int WORDS = HIDDEN / LANES;
    /** Added to each lane, so that none is negative and borrows from the next. */
    private static final int OFFSET = 1 << (Character.SIZE - 1);

    private final int[] limits;
    /** For each feature, where the table has its value 0. */
    private final int[] origins;

    private final int[] weights;
    private final long[] table;
    private final long[] biases = new long[WORDS];
    private final int[] outputs;

    /** @param weights a row of {@link #HIDDEN} for each of the first features, then one of biases, and then one of output weights */
    public Network(int[] weights) {
        this.weights = weights.clone();
        limits = Stream.of(Feature.values())
                .limit(weights.length / HIDDEN - 2)
                .mapToInt(feature -> feature.limit)
                .toArray();
        origins = new int[limits.length];
        int size = 0;
        for (int feature = 0; feature < limits.length; feature++) {
            origins[feature] = size;
            size += WORDS * (limits[feature] + 1);
        }
        table = new long[size];
        for (int unit = 0; unit < HIDDEN; unit++) {
            int shift = Character.SIZE * (unit % LANES);
            biases[unit / LANES] += (long) (weights[limits.length * HIDDEN + unit] + OFFSET) << shift;
            for (int feature = 0; feature < limits.length; feature++) {
                int limit = limits[feature];
                for (int value = 0; value <= limit; value++) {
                    int term = Math.floorDiv(2 * value * weights[feature * HIDDEN + unit] + limit, 2 * limit);
                    table[origins[feature] + WORDS * value + unit / LANES] += (long) term << shift;
                }
            }
        }
        outputs = Arrays.copyOfRange(weights, (limits.length + 1) * HIDDEN, (limits.length + 2) * HIDDEN);
    }

    /** Reads weights that are separated by white space. A row may begin with its name, in capitals. */
    public static Network parse(String weights) {
        return new Network(Stream.of(weights.trim().split("\\s+"))
                .filter(word -> !Character.isLetter(word.charAt(0)))
                .mapToInt(Integer::parseInt)
                .toArray());
    }

    /** How many of the first features it reads. */
    public int inputs() {
        return limits.length;
    }

    public int[] weights() {
        return weights.clone();
    }

    /** @param count the features to read; the later ones must be 0 */
    int strength(int[] features, int count) {
        long a = biases[0];
        long b = biases[1];
        long c = biases[2];
        long d = biases[3];
        long e = biases[4];
        for (int i = 0; i < count; i++) {
            int at = origins[i] + WORDS * Math.min(limits[i], features[i]);
            e += table[at + 4];
            a += table[at];
            b += table[at + 1];
            c += table[at + 2];
            d += table[at + 3];
        }
        return (output(a, 0) + output(b, LANES) + output(c, 2 * LANES) + output(d, 3 * LANES) + output(e, 4 * LANES))
                / WEIGHT_UNIT;
    }

    private int output(long sums, int unit) {
        long signs = (sums & 0x8000800080008000L) >>> 15;
        long rectified = sums & (signs * (OFFSET - 1));
        return outputs[unit + 3] * (int) (rectified >>> 48)
                + outputs[unit + 2] * (char) (rectified >>> 32)
                + outputs[unit + 1] * (char) (rectified >>> 16)
                + outputs[unit] * (char) rectified;
    }
}
