package io.github.snakeengine.core.internal.arena.terrain;

/** The ground that all the bodies of an arena lie on: their points, and the grid that finds them. */
public final class Terrain {
    // A body of 200 points, with some to spare.
    private static final int RUNS_PER_SNAKE = 16;
    private static final int PAGES_PER_SNAKE = 3;

    public final Runs runs;
    public final Grid grid;
    final Pages pages;

    /** Holds points up to {@code extent} from the centre, with room made beforehand for so many snakes. */
    public Terrain(int extent, int snakes) {
        pages = new Pages(snakes * PAGES_PER_SNAKE);
        runs = new Runs(snakes * RUNS_PER_SNAKE, pages);
        grid = new Grid(extent, snakes * RUNS_PER_SNAKE);
    }
}
