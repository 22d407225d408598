package io.github.snakeengine.bot.internal.match.evaluation;

import static io.github.snakeengine.bot.internal.match.evaluation.BitboardLayout.bit;
import static io.github.snakeengine.bot.internal.match.evaluation.BitboardLayout.has;

import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import org.jspecify.annotations.Nullable;

/** Measures each {@link Feature} of each living snake in a {@link Position}. */
final class FeatureExtractor {
    private static final int HEALTH_RESERVE = 40;
    /** The cost that is assumed of a food that has yet to appear. */
    private static final int UNKNOWN_FOOD_COST = 24;

    /** By snake, and then by feature. */
    final int[][] features = new int[Match.MAX_SNAKES][Feature.values().length];

    private final MatchRules rules;
    private final Position position;
    private final BitboardLayout layout;
    private final Terrain terrain;
    private final TimedVoronoi voronoi;
    private final CostMaps costs;
    private final @Nullable ConstrictorFeatures constrictor;

    private int safeCells;
    private int ticksUntilShrink;
    /** The features being written. */
    private int[] out = features[0];

    FeatureExtractor(MatchRules rules, Position position) {
        this.rules = rules;
        this.position = position;
        layout = position.layout;
        terrain = position.terrain;
        voronoi = TimedVoronoi.of(layout, !rules.isConstrictor());
        costs = new CostMaps(layout, terrain);
        constrictor = rules.isConstrictor() ? new ConstrictorFeatures(position) : null;
    }

    void begin(Match root, int snake) {
        costs.begin(layout.cell(root.headX(snake), root.headY(snake)));
        safeCells = 1;
        for (int word = 0; word < layout.words; word++) {
            safeCells += Long.bitCount(terrain.open[word] & ~terrain.hazard[word]);
        }
        int every = rules.hazardDamage() > 0 ? rules.shrinkEvery() : 0;
        ticksUntilShrink = every == 0 ? Integer.MAX_VALUE : every - (int) (root.ticks() % every);
    }

    /** How many of a network's inputs can be other than 0 in the current position. */
    @SuppressWarnings("EnumOrdinal")
    int activeFeatures(Network network) {
        return rules.isConstrictor() || terrain.hasHazard || rules.shrinkEvery() > 0
                ? network.inputs()
                : Feature.TERRITORY_IN_HAZARD.ordinal();
    }

    void measure(int ticks) {
        voronoi.compute(position);
        int shrinkNearness = Math.max(0, Feature.SHRINK_NEARNESS.limit - Math.max(0, ticksUntilShrink - ticks));
        int lengths = 0;
        int territories = 1;
        for (int i = 0; i < position.living; i++) {
            SnakeTrack snake = position.snakes[i];
            out = features[snake.snake];
            territories += measureTerritory(snake, shrinkNearness);
            lengths += snake.length;
            measureRivalry(snake, i);
            measureHealth(snake);
            put(Feature.CLEARANCE, costs.clearance[snake.head]);
            put(Feature.HEAD_ON_EDGE, bit(terrain.edge, snake.head));
            put(
                    Feature.HEAD_AT_RISK,
                    shrinkNearness * (bit(terrain.atRisk, snake.head) | bit(terrain.hazard, snake.head)));
        }
        int fill = Feature.FILL.limit * lengths / safeCells;
        for (int i = 0; i < position.living; i++) {
            out = features[position.snakes[i].snake];
            put(Feature.TERRITORY_SHARE, Feature.TERRITORY_SHARE.limit * Feature.TERRITORY.in(out) / territories);
            put(Feature.CROWD, Math.max(0, position.living - 2));
            put(Feature.FILL, fill);
            put(Feature.SHRINK_NEARNESS, shrinkNearness);
        }
        if (constrictor != null) {
            constrictor.measure(features);
        }
    }

    /** Returns the territory. */
    private int measureTerritory(SnakeTrack snake, int shrinkNearness) {
        Region region = snake.region;
        int owned = 0;
        int onEdge = 0;
        int inHazard = 0;
        int atRisk = 0;
        int onBody = 0;
        int freeNow = 0;
        int dark = 0;
        int foods = 0;
        int bodyOnEdge = 0;
        for (int word = 0; word < layout.words; word++) {
            long cells = region.cells[word];
            bodyOnEdge += Long.bitCount(snake.body[word] & terrain.edge[word]);
            if (cells != 0) {
                owned += Long.bitCount(cells);
                onEdge += Long.bitCount(cells & terrain.edge[word]);
                inHazard += Long.bitCount(cells & terrain.hazard[word]);
                atRisk += Long.bitCount(cells & terrain.atRisk[word]);
                onBody += Long.bitCount(cells & snake.body[word]);
                freeNow += Long.bitCount(cells & position.free[word]);
                dark += Long.bitCount(cells & layout.dark[word]);
                foods += Long.bitCount(cells & position.food[word]);
            }
        }
        put(Feature.TERRITORY, owned);
        put(Feature.LOG_TERRITORY, log(owned));
        put(Feature.TERRITORY_ON_EDGE, onEdge);
        put(Feature.TERRITORY_IN_HAZARD, inHazard);
        put(Feature.TERRITORY_AT_RISK, atRisk * shrinkNearness);
        put(Feature.TERRITORY_ON_OWN_BODY, onBody);
        put(Feature.COLOR_SURPLUS, layout.colorSurplus(snake.head, owned, dark));
        put(Feature.SPACE_SHORTAGE, Math.max(0, snake.length - owned));
        put(Feature.SPACE_SHORTAGE_NOW, Math.max(0, snake.length - freeNow));
        put(Feature.CHOICES_1, region.choices[1]);
        put(Feature.CHOICES_2, region.choices[2]);
        put(Feature.CHOICES_4, region.choices[4]);
        put(Feature.CHOICES_8, region.choices[8]);
        put(Feature.MOVES_SHORT, TimedVoronoi.MOVES - region.movesSurvived());
        put(Feature.FOODS_IN_TERRITORY, foods);
        put(Feature.MOVES_TO_FOOD, Long.numberOfTrailingZeros(region.movesToFood));
        put(Feature.BODY_ON_EDGE, bodyOnEdge);
        return owned;
    }

    private void measureRivalry(SnakeTrack snake, int index) {
        int toPrey = Integer.MAX_VALUE;
        int toThreat = Integer.MAX_VALUE;
        int leadOnNearest = 0;
        int rank = 0;
        for (int i = 0; i < position.living; i++) {
            SnakeTrack rival = position.snakes[i];
            if (i != index) {
                int distance = layout.board.distance(snake.x, snake.y, rival.x, rival.y);
                int lead = snake.length - rival.length;
                leadOnNearest = distance < Math.min(toPrey, toThreat) ? lead : leadOnNearest;
                toPrey = lead > 0 ? Math.min(toPrey, distance) : toPrey;
                toThreat = lead > 0 ? toThreat : Math.min(toThreat, distance);
                rank += lead < 0 ? 1 : 0;
            }
        }
        put(Feature.LOG_LENGTH, log(snake.length));
        put(Feature.LEAD, index == 0 && position.living > 1 ? snake.length - position.snakes[1].length : 0);
        put(Feature.DEFICIT, position.snakes[0].length - snake.length);
        put(Feature.LEAD_ON_NEAREST, Math.max(0, leadOnNearest + 4));
        put(Feature.LONGER_THAN_NEAREST, Integer.signum(leadOnNearest) + 1);
        put(Feature.PREY_NEARNESS, Math.max(0, Feature.PREY_NEARNESS.limit - toPrey));
        put(Feature.THREAT_NEARNESS, Math.max(0, Feature.THREAT_NEARNESS.limit - toThreat));
        put(Feature.RANK, rank);
    }

    private void measureHealth(SnakeTrack snake) {
        int cheapest = CostMaps.UNREACHED;
        int cheapestOwned = CostMaps.UNREACHED;
        for (int food = 0; food < costs.foodCount; food++) {
            if (has(position.food, costs.foods[food])) {
                int cost = costs.toFood[food][snake.head];
                cheapest = Math.min(cheapest, cost);
                cheapestOwned =
                        has(snake.region.cells, costs.foods[food]) ? Math.min(cheapestOwned, cost) : cheapestOwned;
            }
        }
        int escape = has(terrain.hazard, snake.head) ? Math.min(Terrain.FULL_HEALTH, costs.toSafety[snake.head]) : 0;
        cheapest = cheapest == CostMaps.UNREACHED ? escape + UNKNOWN_FOOD_COST : cheapest;
        cheapestOwned =
                cheapestOwned == CostMaps.UNREACHED ? Math.max(cheapest, escape + UNKNOWN_FOOD_COST) : cheapestOwned;
        int shortfall =
                rules.hasHunger() && !rules.isConstrictor() ? HEALTH_RESERVE - snake.health : -CostMaps.UNREACHED;
        put(Feature.HEALTH, snake.health);
        put(Feature.FOOD_COST, cheapest);
        put(Feature.HUNGER, Math.max(0, shortfall + cheapest));
        put(Feature.HUNGER_IN_TERRITORY, Math.max(0, shortfall + cheapestOwned));
        put(Feature.ESCAPE_COST, escape);
    }

    /** About {@code 8 * log2(count + 1)}. */
    private static int log(int count) {
        int exponent = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(count + 1);
        return 8 * exponent + (((count + 1) << 3 >>> exponent) & 7);
    }

    private void put(Feature feature, int value) {
        feature.set(out, value);
    }
}
