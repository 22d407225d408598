package io.github.snakeengine.core.internal.match.format;

import io.github.snakeengine.core.internal.ByteReader;
import io.github.snakeengine.core.internal.ByteWriter;
import io.github.snakeengine.core.internal.grid.board.BoardFormat;
import io.github.snakeengine.core.internal.grid.board.GridBoard;
import io.github.snakeengine.core.match.MatchRules;
import java.util.List;

/** {@link MatchRules} as bytes: a preset, then every choice. It reads through the checks that a programmer's pass. */
final class MatchRulesFormat {
    private static final List<MatchRules> PRESETS =
            List.of(MatchRules.standard(), MatchRules.solo(), MatchRules.constrictor(), MatchRules.arcade());

    private MatchRulesFormat() {}

    static void write(ByteWriter out, MatchRules rules) {
        out.oneOf(preset(rules), PRESETS);
        BoardFormat.write(out, (GridBoard) rules.board());
        BoardFormat.writeMarks(out, (GridBoard) rules.board());
        out.u16(rules.hazardDamage());
        out.varint(rules.minimumFood());
        out.varint(rules.foodChance());
        out.varint(rules.shrinkEvery());
        out.varint(rules.speed());
    }

    /** A choice out of its range is an {@link IllegalArgumentException}. */
    static MatchRules read(ByteReader in) {
        return in.oneOf("the mode", PRESETS)
                .withBoard(BoardFormat.readMarks(in, BoardFormat.read(in)))
                .withHazardDamage((short) in.u16("the hazard damage"))
                .withMinimumFood(in.varint("the minimum food", 0, Integer.MAX_VALUE))
                .withFoodChance(in.varint("the food chance", 0, Integer.MAX_VALUE))
                .withShrinkEvery(in.varint("the shrinking", 0, Integer.MAX_VALUE))
                .withSpeed(in.varint("the speed", 0, Integer.MAX_VALUE));
    }

    private static MatchRules preset(MatchRules rules) {
        if (rules.isSolo()) {
            return MatchRules.solo();
        }
        if (rules.isConstrictor()) {
            return MatchRules.constrictor();
        }
        return rules.isArcade() ? MatchRules.arcade() : MatchRules.standard();
    }
}
