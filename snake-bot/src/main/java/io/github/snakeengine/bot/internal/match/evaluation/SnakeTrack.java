package io.github.snakeengine.bot.internal.match.evaluation;

import static io.github.snakeengine.bot.internal.match.evaluation.BitboardLayout.word;

import io.github.snakeengine.core.match.Match;
import java.util.Arrays;

/**
 * One snake along the line that is being searched: the cells that its head has visited, oldest first, of which its
 * body is the latest. A tick is an incremental update, whose cost does not depend on the snake's length.
 */
final class SnakeTrack {
    final int snake;

    // The current position.
    int x;
    int y;
    int head;
    int length;
    int health;
    long[] body;

    /** The results of the {@link TimedVoronoi}. */
    final Region region;

    private final BitboardLayout layout;
    private int[] visited;
    /** The index of the head among the visited cells, less the ticks from the root. */
    private int origin;

    private int headIndex;
    private int tailIndex;

    // By ticks from the root.
    private final int[] tailIndexes = new int[Evaluator.MAX_TICKS + 1];
    private final int[] lengths = new int[Evaluator.MAX_TICKS + 1];
    private final long[][] bodies;

    SnakeTrack(BitboardLayout layout, int snake) {
        this.layout = layout;
        this.snake = snake;
        region = new Region(layout);
        visited = new int[layout.cells + Evaluator.MAX_TICKS];
        bodies = new long[Evaluator.MAX_TICKS + 1][layout.words];
        body = bodies[0];
    }

    /** Reads the whole body. */
    void load(Match match, int ticks) {
        read(match, ticks);
        if (visited.length < length) {
            // Only with many stacked segments.
            visited = new int[length + Evaluator.MAX_TICKS];
        }
        match.copyBody(snake, visited);
        headIndex = length - 1;
        while (headIndex > 0 && visited[headIndex] == visited[headIndex - 1]) {
            headIndex--;
        }
        for (int low = 0, high = headIndex; low < high; low++, high--) {
            int cell = visited[low];
            visited[low] = visited[high];
            visited[high] = cell;
        }
        origin = headIndex - ticks;
        tailIndex = 0;
        tailIndexes[ticks] = 0;
        Arrays.fill(body, 0);
        for (int i = 0; i <= headIndex; i++) {
            body[word(visited[i])] |= 1L << visited[i];
        }
    }

    /** Follows one move, from the last position with one tick fewer. */
    void advance(Match match, int ticks) {
        read(match, ticks);
        headIndex = origin + ticks;
        visited[headIndex] = head;
        long[] before = bodies[ticks - 1];
        for (int word = 0; word < body.length; word++) {
            body[word] = before[word];
        }
        tailIndex = tailIndexes[ticks - 1];
        if (headIndex - tailIndex == lengths[ticks - 1]) {
            int left = visited[tailIndex++];
            body[word(left)] &= ~(1L << left);
        }
        tailIndexes[ticks] = tailIndex;
        body[word(head)] |= 1L << head;
    }

    private void read(Match match, int ticks) {
        x = match.headX(snake);
        y = match.headY(snake);
        head = layout.cell(x, y);
        length = match.length(snake);
        health = match.health(snake);
        lengths[ticks] = length;
        body = bodies[ticks];
    }

    /** The first move, from 1, that may enter the tail's cell. */
    int firstRelease() {
        return length - (headIndex - tailIndex);
    }

    /** The cell that a move frees, for a move from {@link #firstRelease} to the length. */
    int released(int move) {
        return visited[headIndex - length + move];
    }
}
