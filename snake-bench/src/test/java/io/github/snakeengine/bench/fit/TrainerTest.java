package io.github.snakeengine.bench.fit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.bot.internal.match.evaluation.FittedWeights;
import io.github.snakeengine.bot.internal.match.evaluation.Network;
import io.github.snakeengine.core.match.MatchRules;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainerTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void learnsFromSelfPlayAndLosesLittleToQuantization(boolean constrictor) {
        Network today = FittedWeights.under(MatchRules.standard().withConstrictor(constrictor));
        List<Sample> samples = LongStream.range(0, 12)
                .mapToObj(seed -> SelfPlay.play(today, constrictor, 20, seed * 0x9E3779B97F4A7C15L))
                .flatMap(List::stream)
                .toList();
        samples.forEach(sample ->
                assertEquals(1, DoubleStream.of(sample.winProbabilities()).sum(), 1e-9));
        Random random = new Random(1);
        Trainer trainer = new Trainer(Trainer.randomNetwork(today.inputs(), random));
        double before = trainer.loss(samples);
        trainer.train(samples, 200, 0.02, random);
        assertTrue(trainer.loss(samples) < before / 2, trainer.loss(samples) + " after " + before);
        assertEquals(trainer.loss(samples), new Trainer(trainer.network()).loss(samples), 0.001);
    }

    @Test
    void theWrittenWeightsReadBack() {
        Network network = Trainer.randomNetwork(5, new Random(1));
        assertArrayEquals(
                network.weights(), Network.parse(FitSuite.toText(network)).weights());
    }
}
