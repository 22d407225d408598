package io.github.snakeengine.bot.internal.match;

import io.github.snakeengine.bot.internal.grid.CellGraph;
import io.github.snakeengine.bot.internal.grid.CellIndex;
import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Item;
import io.github.snakeengine.core.PlacedItem;
import io.github.snakeengine.core.Tile;
import io.github.snakeengine.core.match.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * A* search for the path to food or a good item that costs the least health. It detours around bad items, and avoids
 * walls, deadly items, and body cells that will still be occupied when the head arrives.
 */
final class FoodCostSearch {
    static final int NO_FOOD = Integer.MAX_VALUE;

    /** The length of the detour that is worth avoiding a bad item. */
    private static final int BAD_ITEM_COST = 12;

    /** With more targets than this, one is near, and the heuristic would cost more than it saves. */
    private static final int MAX_TARGETS = 16;

    private static final int NEVER = Integer.MAX_VALUE;

    private final Match match;
    private final Board board;
    private final CellIndex grid;

    /** For each cell, the first move on which a head may enter it. */
    private final int[] freeAt;

    /** For each cell, 1 if it has a good item, and -1 if a bad one. */
    private final byte[] itemWorth;

    /** The foods and good items, or none if the search is to do without a heuristic. */
    private final List<Cell> targets;

    private final boolean hasTargets;

    FoodCostSearch(Match match) {
        this.match = match;
        board = match.rules().board();
        grid = CellIndex.of(board);
        freeAt = new int[grid.size()];
        for (int snake = 0; snake < match.snakeCount(); snake++) {
            List<Cell> body = match.isAlive(snake) ? match.body(snake) : List.of();
            for (int i = body.size() - 1; i >= 0; i--) {
                freeAt[grid.index(body.get(i))] = body.size() - i;
            }
        }
        itemWorth = new byte[grid.size()];
        targets = new ArrayList<>(match.foods());
        for (PlacedItem item : match.items()) {
            if (worth(item.kind()) > 0) {
                targets.add(item.cell());
            }
            itemWorth[grid.index(item.cell())] = (byte) worth(item.kind());
            freeAt[grid.index(item.cell())] = item.kind().isDeadly() ? NEVER : 0;
        }
        hasTargets = !targets.isEmpty();
        if (targets.size() > MAX_TARGETS || !board.portals().isEmpty()) {
            targets.clear();
        }
    }

    /** Points decide, and without any, an item is good if it makes the snake longer or faster and costs nothing. */
    private static int worth(Item kind) {
        if (kind.isDeadly() || kind.score() != 0) {
            return kind.isDeadly() ? -1 : Integer.signum(kind.score());
        }
        int speedUp = kind.speedPercent() - 100;
        return Math.min(kind.growth(), speedUp) < 0 ? -1 : Integer.signum(Math.max(kind.growth(), speedUp));
    }

    boolean hasBadItem(Cell cell) {
        return itemWorth[grid.index(cell)] < 0;
    }

    /** The hazard damage to a head that enters a cell. */
    int damage(Cell cell) {
        return hasFood(cell)
                ? 0
                : match.hazardLayers(cell.x(), cell.y()) * match.rules().hazardDamage();
    }

    /** The health spent before the meal by a head that moves to this cell next, or {@link #NO_FOOD}. */
    int costFrom(Cell first, boolean wantsItems) {
        // For each cell, one more than the least cost so far, or 0.
        int[] costs = new int[freeAt.length];
        Queue<Node> queue = new PriorityQueue<>();
        costs[grid.index(first)] = 1 + stepCost(first);
        queue.add(new Node(first, 1, stepCost(first), 0));
        while (hasTargets && !queue.isEmpty()) {
            Node node = queue.remove();
            if (hasFood(node.cell()) || (wantsItems && itemWorth[grid.index(node.cell())] > 0)) {
                return node.cost();
            }
            if (node.cost() < costs[grid.index(node.cell())]) {
                expand(node, costs, queue);
            }
        }
        return NO_FOOD;
    }

    private void expand(Node node, int[] costs, Queue<Node> queue) {
        for (Direction direction : CellGraph.DIRECTIONS) {
            Cell next = board.neighbor(node.cell(), direction).orElse(node.cell());
            int index = grid.index(next);
            boolean mayImprove = costs[index] == 0 || node.cost() + 1 < costs[index];
            if (mayImprove && freeAt[index] <= node.moves() + 1 && match.at(next.x(), next.y()) != Tile.WALL) {
                int cost = node.cost() + stepCost(next);
                if (costs[index] == 0 || cost + 1 < costs[index]) {
                    costs[index] = cost + 1;
                    queue.add(new Node(next, node.moves() + 1, cost, cost + leastCostFrom(next)));
                }
            }
        }
    }

    /** The heuristic. The step onto a food is free. */
    private int leastCostFrom(Cell cell) {
        int nearest = targets.isEmpty() ? 0 : Integer.MAX_VALUE;
        for (int i = 0; i < targets.size(); i++) {
            Cell target = targets.get(i);
            nearest = Math.min(nearest, board.distance(cell.x(), cell.y(), target.x(), target.y()));
        }
        return Math.max(0, nearest - 1);
    }

    /** A healing hazard counts as no hazard, and no hazard takes more than full health. */
    private int stepCost(Cell cell) {
        return hasFood(cell)
                ? 0
                : 1 + Math.max(0, Math.min(damage(cell), 100)) + (hasBadItem(cell) ? BAD_ITEM_COST : 0);
    }

    private boolean hasFood(Cell cell) {
        return match.hasFood(cell.x(), cell.y());
    }

    /** Among equal estimates, the node that is furthest along comes first. The order is total, for determinism. */
    private record Node(Cell cell, int moves, int cost, int estimate) implements Comparable<Node> {
        @Override
        public int compareTo(Node other) {
            if (estimate != other.estimate) {
                return estimate - other.estimate;
            }
            if (cost != other.cost) {
                return other.cost - cost;
            }
            return cell.y() != other.cell.y() ? cell.y() - other.cell.y() : cell.x() - other.cell.x();
        }
    }
}
