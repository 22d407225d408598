package io.github.snakeengine.bench.duel;

import io.github.snakeengine.bot.internal.match.appraisal.DuelAppraisal;
import io.github.snakeengine.bot.internal.match.search.AlphaBeta;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Makes samples of snake 0's chance to win. A game's result says little about any one of its positions, so each is
 * taught a blend of what the search made of the positions after it, the nearest counting most, and of the result: TD(λ).
 */
final class SelfPlay {
    private static final long BUDGET = 500;
    private static final double LAMBDA = 0.93;

    /** A search appraises many positions that good play never reaches, so after so many ticks one of those is sampled. */
    private static final int TICKS_TO_A_STRAY = 5;

    private final MatchRules rules;
    private final Fit fit;
    private final AlphaBeta search;
    private final DuelAppraisal appraisal;

    SelfPlay(MatchRules rules, Fit fit) {
        this.rules = rules;
        this.fit = fit;
        search = new AlphaBeta(rules);
        appraisal = new DuelAppraisal(rules);
    }

    void play(String seed) {
        Random random = new Random(seed.hashCode());
        Match match = Match.of(rules, 2, seed);
        Deque<Turn> latestFirst = new ArrayDeque<>();
        while (match.status() != Status.FINISHED) {
            if (match.ticks() % TICKS_TO_A_STRAY == 0) {
                stray(match.copy(), random);
            }
            latestFirst.push(new Turn(inputs(match), steerBoth(match)));
            match.tick();
        }
        double chance = match.winner().isEmpty() ? 0.5 : 1 - match.winner().getAsInt();
        for (Turn turn : latestFirst) {
            chance = LAMBDA * chance + (1 - LAMBDA) * turn.chance().orElse(chance);
            fit.add(turn.inputs(), chance);
        }
    }

    private void stray(Match match, Random random) {
        for (int ticks = 1 + random.nextInt(3); ticks > 0; ticks--) {
            for (int snake = 0; snake < 2; snake++) {
                int safe = match.safeMoves(snake);
                List<Direction> moves = Stream.of(Direction.values())
                        .filter(move -> safe == 0 || (safe & move.bit()) != 0)
                        .toList();
                match.steer(snake, moves.get(random.nextInt(moves.size())));
            }
            match.tick();
        }
        if (match.status() != Status.FINISHED) {
            steerBoth(match).ifPresent(chance -> fit.add(inputs(match), chance));
        }
    }

    /** Each search fears the worst, so the chance is the mean of both views. There is none unless both had a choice. */
    private OptionalDouble steerBoth(Match match) {
        double[] chances = new double[2];
        boolean bothChose = true;
        for (int snake = 0; snake < 2; snake++) {
            bothChose &= Integer.bitCount(match.safeMoves(snake)) > 1;
            match.steer(snake, search.choose(match, snake, BUDGET, () -> false));
            chances[snake] = Fit.chance((double) search.score() / DuelAppraisal.UNIT);
        }
        return bothChose ? OptionalDouble.of((chances[0] + 1 - chances[1]) / 2) : OptionalDouble.empty();
    }

    /** What each early weight is multiplied by, and then each late one. */
    private double[] inputs(Match match) {
        appraisal.begin(match, 0);
        int[] traits = appraisal.measure(match, 0);
        double late = (double) appraisal.lateness() / DuelAppraisal.LATE;
        double[] inputs = new double[2 * traits.length];
        for (int i = 0; i < traits.length; i++) {
            inputs[i] = traits[i] * (1 - late);
            inputs[traits.length + i] = traits[i] * late;
        }
        return inputs;
    }

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Turn(double[] inputs, OptionalDouble chance) {}
}
