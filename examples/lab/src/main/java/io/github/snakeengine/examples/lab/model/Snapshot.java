package io.github.snakeengine.examples.lab.model;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that the window shows of a game. It is immutable, and so can pass between threads.
 *
 * @param stepsBack how far this position is behind the latest
 * @param notice what is wrong with the strategy or the map
 * @param earlier the last game that each other player finished on this ground
 */
public record Snapshot(
        Position position,
        long moves,
        long score,
        int stepsBack,
        Optional<String> notice,
        boolean playing,
        Region region,
        Map<Check, Finding> findings,
        Curve curve,
        List<Curve> earlier) {

    public Finding finding(Check check) {
        return requireNonNull(findings.get(check));
    }
}
