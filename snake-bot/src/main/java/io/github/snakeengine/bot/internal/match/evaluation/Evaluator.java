package io.github.snakeengine.bot.internal.match.evaluation;

import io.github.snakeengine.bot.internal.match.rules.Scoring;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;

/**
 * The static evaluation function, for any board and number of snakes: the {@link LogOdds} that one living snake's team
 * wins, by the {@link Network}. Scores are integers, so they are the same on every platform.
 */
public final class Evaluator {
    /** The most ticks from the root to a position. */
    public static final int MAX_TICKS = 64;
    /** Far beyond any heuristic score. */
    public static final int DECISIVE = 5_000_000;

    // The network is fitted to games for survival against rivals. These weights are for the other aims.
    private static final int POINT = 400;
    private static final int MAX_POINTS = DECISIVE / POINT / 2;
    /** A point is worth more than the longest way to a food, or a snake would circle one without eating it. */
    private static final int STEP_TO_FOOD = 6;

    private static final int NO_RIVAL = 4 * LogOdds.UNIT;
    private static final int MOVE_SHORT = 60;
    private static final int CRAMPED = 20;
    private static final int HUNGER = 24;

    private final MatchRules rules;
    private final Network network;
    private final Position position;
    private final FeatureExtractor extractor;

    private int snake;
    private boolean isPlain;

    public Evaluator(MatchRules rules, Network network) {
        this.rules = rules;
        this.network = network;
        position = new Position(new BitboardLayout(rules.board()));
        extractor = new FeatureExtractor(rules, position);
    }

    /** Starts a search from this position, on which {@link Match#stopChance} has been called. */
    public void begin(Match root, int snake) {
        this.snake = snake;
        isPlain = !Scoring.countsUnder(rules)
                && rules.items().isEmpty()
                && rules.mods().isEmpty();
        for (int seat = 0; seat < root.snakeCount(); seat++) {
            isPlain &= root.team(seat) == seat && root.interval(seat) == 1;
        }
        position.begin(root);
        extractor.begin(root, snake);
    }

    /** Whether every snake plays for itself and for survival, moves in every tick, and meets no item or mod. */
    public boolean isPlain() {
        return isPlain;
    }

    /**
     * Updates incrementally to an unfinished position that is this many ticks from the root. Its parent is the last
     * position that was passed with one tick fewer.
     */
    public void update(Match match, int ticks) {
        if (isPlain) {
            position.advance(match, ticks);
        }
    }

    /** The score of the position that was last passed to {@link #begin} or {@link #update}. */
    public int evaluate(Match match, int ticks) {
        int[][] features = measure(match, ticks);
        int ours = LogOdds.IMPOSSIBLE;
        int theirs = LogOdds.IMPOSSIBLE;
        for (int i = 0; i < position.living; i++) {
            int seat = position.snakes[i].snake;
            int strength = network.strength(features[seat], extractor.activeFeatures(network));
            if (seat == snake || (!isPlain && match.team(seat) == match.team(snake))) {
                ours = LogOdds.sum(ours, strength);
            } else {
                theirs = LogOdds.sum(theirs, strength);
            }
        }
        int score = theirs == LogOdds.IMPOSSIBLE ? scoreAlone(match, features[snake]) : ours - theirs;
        return Scoring.countsUnder(rules) ? score + scorePoints(Scoring.lead(match, snake), features[snake]) : score;
    }

    /** Each living snake's {@link Feature} values, by seat and ordinal, in arrays that the next call overwrites. */
    public int[][] measure(Match match, int ticks) {
        if (!isPlain) {
            position.reload(match, ticks);
        }
        extractor.measure(ticks);
        return extractor.features;
    }

    private int scoreAlone(Match match, int[] features) {
        int survival = NO_RIVAL
                + Feature.LOG_TERRITORY.in(features)
                + Feature.HEALTH.in(features)
                - MOVE_SHORT * Feature.MOVES_SHORT.in(features)
                - CRAMPED * Feature.SPACE_SHORTAGE.in(features)
                - HUNGER * Feature.HUNGER.in(features);
        // A snake that must eat to live gains nothing from length, which only takes up its space.
        return rules.hasHunger() || Scoring.countsUnder(rules)
                ? survival
                : survival + scorePoints(match.length(snake), features);
    }

    private static int scorePoints(long points, int[] features) {
        return POINT * (int) Math.max(-MAX_POINTS, Math.min(MAX_POINTS, points))
                - STEP_TO_FOOD * Math.min(Feature.FOOD_COST.in(features), Feature.FOOD_COST.limit);
    }
}
