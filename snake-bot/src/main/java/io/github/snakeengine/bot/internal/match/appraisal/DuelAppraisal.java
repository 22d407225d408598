package io.github.snakeengine.bot.internal.match.appraisal;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import java.util.Arrays;
import java.util.stream.Stream;

/** Appraises the last two snakes of a standard or royale match on a small board, by weighing each {@link Trait}. */
public final class DuelAppraisal implements Appraisal {
    /** The points that multiply the odds of a win by e. */
    public static final int UNIT = 256;

    /** The {@link #lateness} at which only the late weights count. */
    public static final int LATE = 64;

    private static final int[] EARLY_WEIGHTS =
            Stream.of(Trait.values()).mapToInt(trait -> trait.early).toArray();
    private static final int[] LATE_WEIGHTS =
            Stream.of(Trait.values()).mapToInt(trait -> trait.late).toArray();

    private static final int HEALTH_RESERVE = 25;
    private static final long ALL = -1;

    private final int cols;
    private final int rows;
    private final boolean hazardsHurt;
    private final Squares squares;
    private final Race race;
    private final Footprints own;
    private final Footprints rival;
    private final long[] hazards = new long[2];

    /** For each count of ticks from the root, the food that is left on each colour. */
    private final long[][] foods = new long[MAX_TICKS + 1][2];

    private final int[] traits = new int[EARLY_WEIGHTS.length];

    public DuelAppraisal(MatchRules rules) {
        Board board = rules.board();
        cols = board.cols();
        rows = board.rows();
        hazardsHurt = rules.hazardDamage() > 0;
        squares = new Squares(board);
        race = new Race(squares);
        own = new Footprints(squares);
        rival = new Footprints(squares);
    }

    @Override
    public void begin(Match root, int snake) {
        own.begin(root, snake);
        rival.begin(root, Footprints.rivalOf(root, snake));
        Arrays.fill(foods[0], 0);
        Arrays.fill(hazards, 0);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < cols; x++) {
                squares.add(foods[0], x, y, root.hasFood(x, y));
                squares.add(hazards, x, y, hazardsHurt && root.hazardLayers(x, y) > 0);
            }
        }
    }

    @Override
    public void follow(Match match, int ticks) {
        own.follow(match, ticks);
        rival.follow(match, ticks);
        int colour = Squares.colour(own.x, own.y);
        foods[ticks][colour] = foods[ticks - 1][colour] & ~(own.head() | rival.head());
        foods[ticks][colour ^ 1] = foods[ticks - 1][colour ^ 1];
    }

    @Override
    public int of(Match match, int ticks) {
        measure(match, ticks);
        int early = 0;
        int late = 0;
        for (int i = 0; i < traits.length; i++) {
            early += EARLY_WEIGHTS[i] * traits[i];
            late += LATE_WEIGHTS[i] * traits[i];
        }
        return (early + (late - early) * lateness() / LATE) / (Trait.UNIT / UNIT);
    }

    /** From 0 on an empty board to {@link #LATE}, for the position that was last noted. */
    public int lateness() {
        return Math.min(LATE, LATE * 3 / 2 * (own.length + rival.length) / (cols * rows));
    }

    /** Each trait of the snake less that of its rival, by ordinal, in an array that the next call overwrites. */
    public int[] measure(Match match, int ticks) {
        int colour = Squares.colour(own.x, own.y);
        long[] food = foods[ticks];
        race.run(own, rival, food[colour], food[colour ^ 1]);
        Arrays.fill(traits, 0);
        addSnake(1, own, rival, race.first, match.health(own.snake), food);
        addSnake(-1, rival, own, race.second, match.health(rival.snake), food);

        int lead = own.length - rival.length;
        add(Trait.LEAD, lead);
        add(Trait.LEAD_TO_1, Integer.signum(lead));
        add(Trait.LEAD_TO_2, Math.max(-2, Math.min(2, lead)));
        add(Trait.LEAD_TO_5, Math.max(-5, Math.min(5, lead)));
        add(Trait.GAP_TO_PREY, Integer.signum(lead) * (Math.abs(own.x - rival.x) + Math.abs(own.y - rival.y)));
        add(Trait.MOVES_TO_DECISIVE_FOOD, Math.abs(lead) <= 1 ? race.first.toFood - race.second.toFood : 0);
        return traits;
    }

    private void addSnake(int sign, Footprints snake, Footprints other, Race.Claim claim, int health, long[] food) {
        int same = Squares.colour(snake.x, snake.y);
        int next = same ^ 1;
        long bodyOnSame = snake.blocking(2);
        long bodyOnNext = snake.blocking(1);
        int claimed = claim.count(ALL, ALL);
        int free = claim.count(~(bodyOnSame | other.blocking(2)), ~(bodyOnNext | other.blocking(1)));
        add(Trait.CLAIM, sign * claimed);
        add(Trait.LOG_CLAIM, sign * log(claimed));
        add(Trait.CLAIM_ON_EDGE, sign * claim.count(squares.edge[same], squares.edge[next]));
        add(Trait.CLAIM_IN_HAZARD, sign * claim.count(hazards[same], hazards[next]));
        add(Trait.CLAIM_ON_OWN_BODY, sign * claim.count(bodyOnSame, bodyOnNext));
        add(Trait.CRAMP, sign * Math.max(0, snake.length - claimed));
        add(Trait.CRAMP_NOW, sign * Math.max(0, snake.length - free));
        add(Trait.ENDURANCE, sign * claim.moves);
        add(Trait.WAY_OUT, sign * (claim.moves / Race.MOVES));
        add(Trait.FOODS_CLAIMED, sign * claim.count(food[same], food[next]));
        add(Trait.MOVES_TO_FOOD, sign * claim.toFood);
        add(Trait.LOG_HEALTH, sign * log(health));
        add(Trait.HUNGER, sign * Math.max(0, HEALTH_RESERVE - (health - claim.toFood)));
        add(Trait.OFF_CENTRE, sign * (Math.abs(2 * snake.x + 1 - cols) + Math.abs(2 * snake.y + 1 - rows)) / 2);
        add(Trait.HEAD_ON_EDGE, sign * Long.bitCount(snake.head() & squares.edge[same]));
        add(Trait.HEAD_IN_HAZARD, sign * Long.bitCount(snake.head() & hazards[same]));
        add(
                Trait.BODY_ON_EDGE,
                sign
                        * (Long.bitCount(bodyOnSame & squares.edge[same])
                                + Long.bitCount(bodyOnNext & squares.edge[next])));
    }

    @SuppressWarnings("EnumOrdinal") // an EnumMap would box
    private void add(Trait trait, int amount) {
        traits[trait.ordinal()] += amount;
    }

    /** About 32 times the binary logarithm of 2 more than a count: exact at powers of two, and straight between. */
    private static int log(int count) {
        int power = 31 - Integer.numberOfLeadingZeros(count + 2);
        return 32 * (power - 1) + ((32 * (count + 2)) >> power);
    }
}
