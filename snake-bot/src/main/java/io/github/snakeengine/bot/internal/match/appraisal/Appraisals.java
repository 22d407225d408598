package io.github.snakeengine.bot.internal.match.appraisal;

import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;

/** Picks the best {@link Appraisal} that can hold a position. */
public final class Appraisals {
    private final Appraisal general;
    private final Appraisal ofDuels;

    public Appraisals(MatchRules rules) {
        general = new TerritoryAppraisal(rules);
        if (rules.isSolo() || rules.isArcade() || !Squares.fit(rules.board())) {
            ofDuels = general;
        } else {
            ofDuels = rules.isConstrictor() ? new FillAppraisal(rules) : new DuelAppraisal(rules);
        }
    }

    public Appraisal suiting(Match root) {
        return isDuel(root) ? ofDuels : general;
    }

    /** Whether just two snakes live, with their heads on one colour, as after any of Battlesnake's starts. */
    private static boolean isDuel(Match match) {
        int living = 0;
        int colours = 0;
        for (int snake = 0; snake < match.snakeCount(); snake++) {
            if (match.isAlive(snake)) {
                if (match.length(snake) > Squares.MAX_CELLS) {
                    return false;
                }
                living++;
                colours += Squares.colour(match.headX(snake), match.headY(snake));
            }
        }
        return living == 2 && colours != 1;
    }
}
