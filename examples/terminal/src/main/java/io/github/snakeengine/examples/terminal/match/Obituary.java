package io.github.snakeengine.examples.terminal.match;

import io.github.snakeengine.core.match.Elimination;
import io.github.snakeengine.examples.terminal.view.Rival;

/** Who or what killed a snake, in words. */
final class Obituary {
    private Obituary() {}

    /** Such as "B ran into A". */
    static String sentence(int snake, Elimination fate) {
        return Rival.letter(snake) + " " + phrase(fate);
    }

    static String phrase(Elimination fate) {
        return switch (fate.reason()) {
            case STARVED -> "starved";
            case HAZARD -> "died in hazard";
            case WALL -> "hit a wall";
            case OWN_BODY -> "bit itself";
            case OTHER_BODY -> "ran into " + culprit(fate);
            case HEAD_ON -> "met " + culprit(fate) + " head-on";
        };
    }

    static String word(Elimination fate) {
        return switch (fate.reason()) {
            case STARVED -> "starved";
            case HAZARD -> "hazard";
            case WALL -> "hit wall";
            case OWN_BODY -> "bit self";
            case OTHER_BODY, HEAD_ON -> "hit " + culprit(fate);
        };
    }

    private static String culprit(Elimination fate) {
        return Rival.letter(fate.by().orElseThrow());
    }
}
