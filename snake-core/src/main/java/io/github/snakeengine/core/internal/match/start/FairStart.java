package io.github.snakeengine.core.internal.match.start;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.internal.grid.geometry.Directions;
import io.github.snakeengine.core.internal.match.play.Luck;
import io.github.snakeengine.core.internal.match.play.Survey;
import io.github.snakeengine.core.internal.match.state.BitLanes;
import io.github.snakeengine.core.internal.match.state.Layout;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.internal.match.state.PackedSnake;
import io.github.snakeengine.core.internal.match.state.Placement;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A start that is fair on any map. The snakes share its largest region, well apart, each with a clear way ahead and as
 * much territory as the others, and a food lies equally far ahead of each.
 *
 * <p>No formula gives that on every map, so the start is searched for: one snake is moved at a time, and the move is
 * kept unless the start is much the worse for it. Slightly worse ones lead out of dead ends. On a symmetric map its mirror images move with it.
 */
final class FairStart {
    /** The cells that a snake should be able to run before its player must react. */
    private static final int RUNWAY = 4;

    private static final int TRIES_PER_SNAKE = 800;
    private static final int TRIES_TO_A_JUMP = 4;
    private static final int NUDGE = 2;

    /** Bounds a search, in cells looked at. A try surveys the region, and checks each snake's runways against the others. */
    private static final int MAX_WORK = 8_000_000;

    // What each fault costs. A territory costs 1 for each percent that it is off the mean.
    private static final int SHARED_CELL = 1_000_000;
    private static final int SHORT_RUNWAY = 40;
    private static final int NOT_UPWARD = 10;
    private static final int TOO_NEAR = 4;

    /** The cost, for each snake, at which the search stops. */
    private static final int FAIR_ENOUGH = 1;

    /** How much worse a move may make the start, at first. It falls evenly to nothing. */
    private static final int FIRST_SLACK = 30;

    private final MatchState state;
    private final Layout layout;
    private final Luck luck;
    private final boolean forPeople;
    private final int[] region;
    private final int spacing;

    private final MatchState empty;
    private final MatchState trial;
    private final Survey survey;
    private final int[] territories;

    /** Prepares a start in which the snakes head up, or, if they are for people, along the clearest way. */
    FairStart(MatchState state, Luck luck, boolean forPeople) {
        this.state = state;
        this.luck = luck;
        this.forPeople = forPeople;
        layout = state.layout;
        region = largestRegion(layout);
        if (region.length < state.count) {
            throw new IllegalArgumentException("the board's largest region has " + region.length
                    + " cells, too few for " + state.count + " snakes");
        }
        spacing = IntStream.iterate(1, side -> side + 1)
                        .filter(side -> 2 * side * side * state.count > region.length)
                        .findFirst()
                        .orElseThrow()
                - 1;
        empty = new MatchState(layout, state.count);
        trial = new MatchState(layout, state.count);
        survey = Survey.of(trial);
        territories = new int[state.count];
    }

    void place() {
        int[] heads = search(Mirror.sharing(layout, state.count));
        int cost = cost(heads, Integer.MAX_VALUE);
        if (cost > FAIR_ENOUGH * state.count) {
            int[] unmirrored = search(List.of(Mirror.NONE));
            heads = cost(unmirrored, cost) < cost ? unmirrored : heads;
        }
        if (forPeople) {
            heads = fromLeftToRight(heads);
        }
        int foodAhead = RUNWAY - 1;
        for (int snake = 0; snake < state.count; snake++) {
            Placement.newborn(state, snake, layout.place(heads[snake]));
            Placement.face(state, snake, heading(heads, snake));
            foodAhead = Math.min(foodAhead, runway(heads, snake, heading(heads, snake)));
        }
        for (int snake = 0; snake < state.count && foodAhead > 0; snake++) {
            state.addFood(ahead(heads[snake], heading(heads, snake), foodAhead));
        }
    }

    /** Two people then find their snakes on their own sides of the keyboard. */
    private int[] fromLeftToRight(int[] heads) {
        return IntStream.of(heads)
                .boxed()
                .sorted((a, b) -> layout.x(a) - layout.x(b))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private int[] search(List<Mirror> mirrors) {
        int leaders = state.count / mirrors.size();
        int[] best = new int[state.count];
        int first = luck.below(region.length);
        for (int leader = 0; leader < leaders; leader++) {
            move(best, mirrors, leader, region[(first + leader * region.length / leaders) % region.length]);
        }
        int[] current = best;
        int least = cost(best, Integer.MAX_VALUE);
        int currentCost = least;
        int workInATry = region.length + 4 * RUNWAY * state.count * state.count;
        int allTries = Math.min(TRIES_PER_SNAKE * leaders, MAX_WORK / workInATry);
        for (int left = allTries; left > 0 && least > FAIR_ENOUGH * state.count; left--) {
            int leader = left % leaders;
            int[] heads = current.clone();
            boolean jumps = luck.below(TRIES_TO_A_JUMP) == 0;
            move(heads, mirrors, leader, jumps ? anywhere() : near(current[leader * mirrors.size()]));
            int bearable = currentCost + FIRST_SLACK * left / allTries;
            int cost = cost(heads, bearable);
            if (cost <= bearable) {
                current = heads;
                currentCost = cost;
            }
            if (cost < least) {
                best = heads;
                least = cost;
            }
        }
        return best;
    }

    private void move(int[] heads, List<Mirror> mirrors, int leader, int cell) {
        for (int i = 0; i < mirrors.size(); i++) {
            heads[leader * mirrors.size() + i] = mirrors.get(i).image(layout, cell);
        }
    }

    private int anywhere() {
        return region[luck.below(region.length)];
    }

    private int near(int cell) {
        int reached = cell;
        for (int steps = 0; steps < NUDGE; steps++) {
            int next = layout.step(reached, luck.below(4));
            reached = layout.isOpen(next) && luck.below(4) > 0 ? next : reached;
        }
        return reached;
    }

    /** Counting stops once it is past a limit. */
    private int cost(int[] heads, int limit) {
        int cost = 0;
        trial.copyFrom(empty);
        trial.alive = BitLanes.all(heads.length);
        for (int snake = 0; snake < heads.length && cost <= limit; snake++) {
            int head = heads[snake];
            Direction heading = heading(heads, snake);
            cost += trial.isTaken(head) || Arrays.binarySearch(region, head) < 0 ? SHARED_CELL : 0;
            cost += SHORT_RUNWAY * (RUNWAY - runway(heads, snake, heading));
            cost += heading == Direction.UP ? 0 : NOT_UPWARD;
            for (int other = 0; other < snake; other++) {
                cost += TOO_NEAR * Math.max(0, spacing - distance(head, heads[other]));
            }
            trial.setSnake(BitLanes.of(snake), PackedSnake.of(head, head, 0, 1, PackedSnake.FULL_HEALTH));
            trial.take(BitLanes.of(snake), head);
        }
        return cost > limit ? cost : cost + inequality();
    }

    private int inequality() {
        survey.territory(territories);
        int all = IntStream.of(territories).sum();
        int offTheMean = IntStream.of(territories)
                .map(cells -> Math.abs(cells * territories.length - all))
                .sum();
        return offTheMean * 100 / region.length;
    }

    private Direction heading(int[] heads, int snake) {
        Direction best = Direction.UP;
        int longest = runway(heads, snake, best);
        for (int code = 0; forPeople && code < 4 && longest < RUNWAY; code++) {
            int run = runway(heads, snake, Directions.of(code));
            if (run > longest) {
                best = Directions.of(code);
                longest = run;
            }
        }
        return best;
    }

    /** The cells straight ahead that are open and nearer to this snake than to any other, up to {@link #RUNWAY}. */
    private int runway(int[] heads, int snake, Direction direction) {
        int cell = heads[snake];
        for (int run = 0; run < RUNWAY; run++) {
            cell = layout.step(cell, Directions.code(direction));
            if (!layout.isOpen(cell) || cell == heads[snake]) {
                return run;
            }
            for (int other = 0; other < heads.length; other++) {
                if (other != snake && distance(cell, heads[other]) <= run + 1) {
                    return run;
                }
            }
        }
        return RUNWAY;
    }

    private int ahead(int cell, Direction direction, int steps) {
        return steps == 0 ? cell : ahead(layout.step(cell, Directions.code(direction)), direction, steps - 1);
    }

    private int distance(int from, int to) {
        return gap(layout.x(from), layout.x(to), layout.cols) + gap(layout.y(from), layout.y(to), layout.rows);
    }

    private int gap(int from, int to, int side) {
        int direct = Math.abs(from - to);
        return layout.board.wraps() ? Math.min(direct, side - direct) : direct;
    }

    /** The region's cells, in rising order. */
    private static int[] largestRegion(Layout layout) {
        boolean[] seen = new boolean[layout.area];
        int[] queue = new int[layout.area];
        int[] largest = {};
        for (int first = 0; first < layout.area; first++) {
            int size = 0;
            if (layout.isOpen(first) && !seen[first]) {
                seen[first] = true;
                queue[size++] = first;
            }
            for (int step = 0; step < 4 * size; step++) {
                int cell = layout.step(queue[step / 4], step % 4);
                if (layout.isOpen(cell) && !seen[cell]) {
                    seen[cell] = true;
                    queue[size++] = cell;
                }
            }
            largest = size > largest.length ? Arrays.copyOf(queue, size) : largest;
        }
        Arrays.sort(largest);
        return largest;
    }
}
