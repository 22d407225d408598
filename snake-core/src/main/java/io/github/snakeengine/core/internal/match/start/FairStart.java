package io.github.snakeengine.core.internal.match.start;

import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.internal.grid.geometry.CellGrid;
import io.github.snakeengine.core.internal.match.state.BitLanes;
import io.github.snakeengine.core.internal.match.state.BoardLayout;
import io.github.snakeengine.core.internal.match.state.MatchRandom;
import io.github.snakeengine.core.internal.match.state.MatchState;
import io.github.snakeengine.core.internal.match.state.PackedSnake;
import io.github.snakeengine.core.internal.match.territory.Territory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds a fair start on any map by threshold accepting, a local search similar to simulated annealing. Each of the
 * {@link StartProposals} is kept unless it raises the cost by more than a threshold, which falls to zero; accepting
 * slightly worse starts escapes local minima.
 *
 * <p>In a fair start the snakes are well apart in the largest region, each with a clear path ahead, equal territory and
 * a food at the same distance. All heads are on one checkerboard colour: every move changes a head's colour, so heads
 * on different colours could never meet.
 */
final class FairStart {
    // In one search, and in all of them.
    private static final int TRIES_PER_SNAKE = 800;
    private static final int MAX_TRIES_PER_SNAKE = 2_200;

    /**
     * Bounds all the searches together, to less than a frame. It is in cells visited: each try fills the region,
     * and checks each snake's path against the others.
     */
    private static final int MAX_WORK = 2_400_000;

    // The cost function. In addition, a territory costs 1 for each percent that it deviates from the mean.
    private static final int INVALID_CELL_COST = 1_000_000;
    private static final int SHORT_PATH_COST = 40;
    private static final int NOT_UPWARD_COST = 10;
    private static final int TOO_NEAR_COST = 4;

    /** Replaces the deviations if it is more: for each percent of gap between the territories beyond a fair one. */
    private static final int GAP_COST = 2;

    private static final int FAIR_GAP_PERCENT = 4;

    /** The cost, for each snake, at which the search stops. */
    private static final int TARGET_COST = 1;

    /** The cost increase that is accepted at first. It falls linearly to 0. */
    private static final int INITIAL_THRESHOLD = 30;

    private final MatchState state;
    private final BoardLayout layout;
    private final MatchRandom random;
    private final boolean choosesHeadings;
    private final ClearPaths clearPaths;
    private final List<Symmetry> symmetries;
    private final int regionSize;
    private final StartCells candidates;
    private final int spacing;

    private final MatchState empty;
    private final MatchState trial;
    private final Territory territory;
    private final int[] territories;

    /**
     * With {@code choosesHeadings}, snakes are numbered from left to right and take the clearest direction; otherwise
     * all head up.
     */
    FairStart(MatchState state, MatchRandom random, boolean choosesHeadings) {
        this.state = state;
        this.random = random;
        this.choosesHeadings = choosesHeadings;
        layout = state.layout;
        clearPaths = new ClearPaths(layout, choosesHeadings);
        symmetries = Symmetry.dividing(layout, state.snakeCount);
        CellGrid grid = layout.board.grid;
        int[] region = IntStream.of(layout.board.largestRegion().toArray())
                .map(cell -> layout.cell(grid.x(cell), grid.y(cell)))
                .toArray();
        Arrays.sort(region);
        regionSize = region.length;
        if (regionSize < state.snakeCount) {
            throw new IllegalArgumentException("the board's largest region has " + region.length
                    + " cells, too few for " + state.snakeCount + " snakes");
        }
        candidates = StartCells.ofOneColour(layout, region, state.snakeCount, random);
        spacing = IntStream.iterate(1, side -> side + 1)
                        .filter(side -> 2 * side * side * state.snakeCount > region.length)
                        .findFirst()
                        .orElseThrow()
                - 1;
        empty = new MatchState(layout, state.snakeCount);
        trial = new MatchState(layout, state.snakeCount);
        territory = Territory.of(trial);
        territories = new int[state.snakeCount];
    }

    void place() {
        int workPerTry =
                territory.costOfFilling(regionSize) + 2 * ClearPaths.LENGTH * state.snakeCount * state.snakeCount;
        int budget = Math.min(MAX_WORK / workPerTry, MAX_TRIES_PER_SNAKE * state.snakeCount);
        int[] heads = {};
        int cost = Integer.MAX_VALUE;
        for (int restart = 0, left = budget; left > 0 && cost > TARGET_COST * state.snakeCount; restart++) {
            // Mirror images may leave no fair start, so one search does without.
            List<Symmetry> mirrors = restart == 1 ? List.of(Symmetry.NONE) : symmetries;
            int tries = Math.min(left, Math.min((budget + 1) / 2, TRIES_PER_SNAKE * state.snakeCount / mirrors.size()));
            int[] found = search(mirrors, tries);
            int foundCost = cost(found, cost);
            if (foundCost < cost) {
                heads = found;
                cost = foundCost;
            }
            left -= tries;
        }
        clearPaths.place(state, choosesHeadings ? fromLeftToRight(heads) : heads);
    }

    /** So that two players at one keyboard find their snakes on their own sides. */
    private int[] fromLeftToRight(int[] heads) {
        return IntStream.of(heads)
                .boxed()
                .sorted((a, b) -> layout.x(a) - layout.x(b))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private int[] search(List<Symmetry> symmetries, int allTries) {
        StartProposals proposals = new StartProposals(layout, random, candidates, symmetries, state.snakeCount);
        int[] best = proposals.lattice();
        int[] current = best;
        int bestCost = cost(best, Integer.MAX_VALUE);
        int currentCost = bestCost;
        int[] currentTerritories = territories.clone();
        for (int left = allTries; left > 0 && bestCost > TARGET_COST * state.snakeCount; left--) {
            int group = random.nextBelow(proposals.groups());
            int[] heads = switch (left % 4) {
                case 0 -> proposals.jump(current, group);
                case 1 -> proposals.balance(current, currentTerritories);
                default -> proposals.nudge(current, group);
            };
            int acceptable = currentCost + INITIAL_THRESHOLD * left / allTries;
            int cost = cost(heads, acceptable);
            if (cost <= acceptable) {
                current = heads;
                currentCost = cost;
                currentTerritories = territories.clone();
            }
            if (cost < bestCost) {
                best = heads;
                bestCost = cost;
            }
        }
        return best;
    }

    /** The cost of a start. It returns early, with a partial sum, once that exceeds the limit. */
    private int cost(int[] heads, int limit) {
        int cost = 0;
        trial.copyFrom(empty);

        for (int snake = 0; snake < heads.length && cost <= limit; snake++) {
            int head = heads[snake];
            Direction heading = clearPaths.heading(heads, snake);
            cost += trial.isOccupied(head) || !candidates.contains(head) ? INVALID_CELL_COST : 0;
            cost += SHORT_PATH_COST * (ClearPaths.LENGTH - clearPaths.length(heads, snake, heading));
            cost += heading == Direction.UP ? 0 : NOT_UPWARD_COST;
            for (int other = 0; other < snake; other++) {
                cost += TOO_NEAR_COST * Math.max(0, spacing - clearPaths.distance(head, heads[other]));
            }
            trial.markAlive(BitLanes.of(snake));
            trial.setSnake(BitLanes.of(snake), PackedSnake.of(head, head, 0, 1, PackedSnake.FULL_HEALTH));
            trial.occupy(BitLanes.of(snake), head);
        }
        return cost > limit ? cost : cost + inequality();
    }

    private int inequality() {
        territory.countCells(territories);
        int all = 0;
        int least = Integer.MAX_VALUE;
        int most = 0;
        for (int cells : territories) {
            all += cells;
            least = Math.min(least, cells);
            most = Math.max(most, cells);
        }
        int deviation = 0;
        for (int cells : territories) {
            deviation += Math.abs(cells * territories.length - all);
        }
        // Four snakes of one colour may be only two mirrored pairs, and a search can still make their territories
        // equal.
        boolean shouldBeEqual = symmetries.size() > 1 && state.snakeCount == 4;
        int gapPercent = 100 * (most - least) * territories.length / Math.max(1, all);
        return Math.max(deviation * 100 / regionSize, (gapPercent - FAIR_GAP_PERCENT) * GAP_COST)
                + (shouldBeEqual && deviation > 0 ? 2 * TARGET_COST * state.snakeCount : 0);
    }
}
