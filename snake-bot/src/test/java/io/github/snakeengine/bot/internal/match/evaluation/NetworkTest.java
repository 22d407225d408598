package io.github.snakeengine.bot.internal.match.evaluation;

import static io.github.snakeengine.bot.internal.match.evaluation.Network.HIDDEN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.core.match.MatchRules;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
    private static final int[] LIMITS =
            Stream.of(Feature.values()).mapToInt(feature -> feature.limit).toArray();

    @Property(tries = 400, seed = "1")
    void packedSumsEqualPlainOnes(@ForAll long seed, @ForAll boolean constrictor) {
        Random random = new Random(seed);
        Network network = FittedWeights.under(MatchRules.standard().withConstrictor(constrictor));
        int[] features = IntStream.of(LIMITS)
                .limit(network.inputs())
                .map(limit -> random.nextInt(2 * limit))
                .toArray();
        assertEquals(plainStrength(network.weights(), features), network.strength(features, features.length));
    }

    @Test
    void theLargestWeightsOverflowNoLane() {
        int[] weights = IntStream.range(0, (LIMITS.length + 2) * HIDDEN)
                .map(i -> (i % 2 == 0 ? 1 : -1) * Network.MAX_WEIGHT)
                .toArray();
        assertEquals(plainStrength(weights, LIMITS), new Network(weights).strength(LIMITS, LIMITS.length));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theFittedWeightsAreNoLarger(boolean constrictor) {
        MatchRules rules = MatchRules.standard().withConstrictor(constrictor);
        int[] weights = FittedWeights.under(rules).weights();
        int inputs = constrictor
                ? Feature.values().length
                : List.of(Feature.values()).indexOf(Feature.PATH_LEAD);
        assertEquals((inputs + 2) * HIDDEN, weights.length);
        for (int i = 0; i < weights.length; i++) {
            assertTrue(Math.abs(weights[i]) <= Network.MAX_WEIGHT, "weight " + i);
        }
    }

    @Test
    void logOddsAgreeWithFloatingPoint() {
        for (int score = -2_000; score <= 2_000; score += 7) {
            double odds = Math.exp((double) score / LogOdds.UNIT);
            assertEquals(odds / (1 + odds), LogOdds.toProbability(score), 1e-9);
            assertEquals(LogOdds.UNIT * Math.log1p(odds), LogOdds.sum(0, score), 1);
        }
    }

    private static long plainStrength(int[] weights, int[] features) {
        long output = 0;
        for (int unit = 0; unit < HIDDEN; unit++) {
            long sum = weights[features.length * HIDDEN + unit];
            for (int i = 0; i < features.length; i++) {
                sum += Math.round((double) weights[i * HIDDEN + unit] * Math.min(LIMITS[i], features[i]) / LIMITS[i]);
            }
            output += Math.max(0, sum) * weights[(features.length + 1) * HIDDEN + unit];
        }
        return output / Network.WEIGHT_UNIT;
    }
}
