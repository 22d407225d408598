package io.github.snakeengine.bot.internal.match.evaluation;

/** The inputs of the {@link Network}, for one snake. Its territory is its region of the {@link TimedVoronoi}. */
@SuppressWarnings("EnumOrdinal")
public enum Feature {
    TERRITORY(128),
    /** In eighths of a doubling: a cell matters more to a snake that has few. */
    LOG_TERRITORY(80),
    /** In 64ths of all the snakes' territories. */
    TERRITORY_SHARE(64),
    TERRITORY_ON_EDGE(48),
    /** The cells of its territory that its own body has yet to free. */
    TERRITORY_ON_OWN_BODY(16),
    /** The surplus of one colour of a checkerboard in its territory, which no path can fill. */
    COLOR_SURPLUS(8),
    /** How many of its segments do not fit in its territory. */
    SPACE_SHORTAGE(24),
    /** The same, counting only cells that are already free. */
    SPACE_SHORTAGE_NOW(24),
    /** The cells that its head could be on after one, two, four and eight moves. */
    CHOICES_1(3),
    CHOICES_2(7),
    CHOICES_4(20),
    CHOICES_8(48),
    /** The moves by which it fails to survive {@link TimedVoronoi#MOVES}. */
    MOVES_SHORT(TimedVoronoi.MOVES),

    LOG_LENGTH(56),
    /** Its lead in length over the longest rival, and how far it is behind that one. */
    LEAD(12),
    DEFICIT(12),
    /** Its lead over the rival whose head is nearest, plus 4; and the sign of that lead, plus 1. */
    LEAD_ON_NEAREST(8),
    LONGER_THAN_NEAREST(2),
    /** How much nearer than 8 moves the nearest shorter rival is; and the nearest of the others. */
    PREY_NEARNESS(8),
    THREAT_NEARNESS(8),
    /** The rivals that are longer. */
    RANK(4),

    FOODS_IN_TERRITORY(6),
    MOVES_TO_FOOD(TimedVoronoi.MOVES + 1),
    HEALTH(100),
    /** The health that the cheapest food costs. */
    FOOD_COST(48),
    /** How far short of a reserve its health will be at the cheapest food, and at the cheapest in its territory. */
    HUNGER(64),
    HUNGER_IN_TERRITORY(64),

    /** The moves from its head to an edge, a wall or hazard. */
    CLEARANCE(6),
    HEAD_ON_EDGE(1),
    BODY_ON_EDGE(16),

    /** The living snakes beyond two. */
    CROWD(4),
    /** The share of the safe cells that the snakes' lengths add up to, in 64ths. */
    FILL(64),

    // From here on, they are 0 with no hazard or shrinking.
    TERRITORY_IN_HAZARD(64),
    /** What the next shrink may turn to hazard, times {@link #SHRINK_NEARNESS}. */
    TERRITORY_AT_RISK(256),
    /** The health that it takes to leave hazard. */
    ESCAPE_COST(64),
    /** {@link #SHRINK_NEARNESS}, if its head is in hazard or where the next shrink may put some. */
    HEAD_AT_RISK(12),
    /** How much nearer than 12 ticks the next shrink is. */
    SHRINK_NEARNESS(12),

    // From here on, they are 0 but under constrictor rules.
    /** Its lead over the best rival in the longest path that its territory could hold, plus half the limit. */
    PATH_LEAD(40),
    NARROW_PATH_LEAD(4),
    /** The same for that path plus half of the pairs of adjacent cells, which favours a compact territory. */
    COMPACT_LEAD(64),
    /** The steps out of its territory to a free cell; and 1 if there are none, when no rival can interfere. */
    FRONTIER(16),
    ENCLOSED(1);

    /** No value is negative, and a larger one than this counts as this. */
    public final int limit;

    Feature(int limit) {
        this.limit = limit;
    }

    /** Its value among a snake's features. They are in an array, because an EnumMap would box. */
    int in(int[] features) {
        return features[ordinal()];
    }

    void set(int[] features, int value) {
        features[ordinal()] = value;
    }
}
