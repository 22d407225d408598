package io.github.snakeengine.examples.lab.model;

import io.github.snakeengine.core.Cell;
import io.github.snakeengine.examples.lab.setup.Setup;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What must be true of every position. Each is worked out from the cells and the board alone. */
public enum Check {
    LOOP("Loop visits each cell once"),
    CONNECTED("Body is connected"),
    ORDER("Body is in loop order"),
    LENGTH("Length matches apples");

    private final String title;

    Check(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    Finding judge(Position position) {
        return switch (this) {
            case LOOP -> loop(position);
            case CONNECTED -> connected(position);
            case ORDER -> order(position);
            case LENGTH -> length(position);
        };
    }

    private static Finding loop(Position position) {
        if (!position.setup().promisesLoop()) {
            return Finding.notPromised("No loop is promised");
        }
        if (position.plan().isEmpty()) {
            return noPlan(position);
        }
        List<Cell> loop = position.loop();
        int area = position.setup().ground().area();
        // A loop alternates between the colours of a chessboard, so its length is even.
        int needed = area - area % 2;
        return flaw(position, loop).orElseGet(() -> {
            if (loop.size() != needed) {
                return Finding.fails("It has " + loop.size() + " cells, not " + needed);
            }
            Cell last = loop.get(needed - 1);
            if (!position.isStep(last, loop.get(0))) {
                return Finding.failsAt(last, "It does not close at " + last);
            }
            return Finding.holds(needed == area ? "All " + area + " cells" : needed + " cells, and one spare");
        });
    }

    private static Finding connected(Position position) {
        return flaw(position, position.body())
                .orElseGet(() -> Finding.holds(position.body().size() + " cells, no gap or overlap"));
    }

    /** Going round from the tail, the body is in order if each cell is further on than the one behind it. */
    private static Finding order(Position position) {
        if (!position.setup().promisesLoopOrder()) {
            return Finding.notPromised("No order is promised");
        }
        if (position.plan().isEmpty()) {
            return noPlan(position);
        }
        List<Cell> loop = position.loop();
        List<Cell> body = position.body();
        Map<Cell, Integer> places = new HashMap<>();
        for (int place = 0; place < loop.size(); place++) {
            places.put(loop.get(place), place);
        }
        int tail = places.getOrDefault(body.get(body.size() - 1), 0);
        int reached = -1;
        for (int i = body.size() - 1; i >= 0; i--) {
            Cell cell = body.get(i);
            Integer place = places.get(cell);
            if (place == null) {
                return Finding.failsAt(cell, cell + " is not on the loop");
            }
            int fromTail = Math.floorMod(place - tail, loop.size());
            if (fromTail <= reached) {
                return Finding.failsAt(cell, cell + " is out of order");
            }
            reached = fromTail;
        }
        return Finding.holds("It spans " + (reached + 1) + " of " + loop.size() + " cells");
    }

    private static Finding length(Position position) {
        String owed = position.owed() == 0 ? "" : " − " + position.owed() + " to come";
        String sum = Setup.START_LENGTH + " + " + position.eaten() + " eaten" + owed;
        int length = position.body().size();
        return length == Setup.START_LENGTH + position.eaten() - position.owed()
                ? Finding.holds(sum + " = " + length)
                : Finding.fails(sum + " is not " + length);
    }

    private static Finding noPlan(Position position) {
        return Finding.notPromised(position.isOver() ? "Nothing is left to plan" : "This move's plan was not kept");
    }

    /** The first place where a chain of cells leaves the open board, comes back to a cell, or jumps. */
    private static Optional<Finding> flaw(Position position, List<Cell> chain) {
        Set<Cell> seen = new HashSet<>();
        for (int i = 0; i < chain.size(); i++) {
            Cell cell = chain.get(i);
            if (!position.contains(cell)) {
                return Optional.of(Finding.fails(cell + " is off the board"));
            }
            if (position.board().isWall(cell.x(), cell.y()) && position.outcome() != Outcome.EXITED) {
                return Optional.of(Finding.failsAt(cell, cell + " is a wall"));
            }
            if (!seen.add(cell)) {
                return Optional.of(Finding.failsAt(cell, cell + " comes twice"));
            }
            if (i > 0 && !position.isStep(chain.get(i - 1), cell)) {
                return Optional.of(Finding.failsAt(cell, "It jumps to " + cell));
            }
        }
        return Optional.empty();
    }
}
