package io.github.snakeengine.bench.duel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.bot.internal.match.appraisal.Trait;
import io.github.snakeengine.core.match.MatchRules;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FitTest {
    @Test
    void aFewStepsFindTheWeightsThatMadeTheSamples() {
        Random random = new Random(1);
        double[] weights = {0, 0, 7};
        for (int step = 0; step < 5; step++) {
            Fit fit = new Fit(weights);
            for (int sample = 0; sample < 1_000; sample++) {
                double first = random.nextGaussian();
                double second = first + random.nextGaussian();
                fit.add(new double[] {first, second, 0}, Fit.chance(1.5 * first - 0.5 * second));
            }
            weights = fit.improved();
        }
        assertArrayEquals(new double[] {1.5, -0.5, 7}, weights, 0.01);
    }

    @Test
    void selfPlayTeachesThatLengthIsGood() {
        int count = Trait.values().length;
        Fit fit = new Fit(new double[2 * count]);
        SelfPlay play = new SelfPlay(MatchRules.standard(), fit);
        for (int game = 0; game < 4; game++) {
            play.play("lesson " + game);
        }
        double[] weights = fit.improved();
        double lead = 0;
        for (Trait trait : new Trait[] {Trait.LEAD, Trait.LEAD_TO_1, Trait.LEAD_TO_2, Trait.LEAD_TO_5}) {
            lead += weights[List.of(Trait.values()).indexOf(trait)];
        }
        assertTrue(lead > 0, "a segment is worth " + lead);
    }
}
