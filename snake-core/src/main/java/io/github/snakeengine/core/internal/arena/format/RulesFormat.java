package io.github.snakeengine.core.internal.arena.format;

import io.github.snakeengine.core.arena.ArenaRules;
import io.github.snakeengine.core.internal.ByteReader;
import io.github.snakeengine.core.internal.ByteWriter;

/** The rules in a save. Their own {@code with...} methods check what is read. */
final class RulesFormat {
    private RulesFormat() {}

    static void write(ArenaRules rules, ByteWriter out) {
        out.i32(rules.maxPlayers());
        out.f64(rules.speed());
        out.f64(rules.boostSpeed());
        out.f64(rules.boostCost());
        out.f64(rules.growth());
        out.f64(rules.startLength());
        out.f64(rules.maxLength());
        out.f64(rules.minBodyRadius());
        out.f64(rules.maxBodyRadius());
        out.f64(rules.turningCircle());
        out.f64(rules.neck());
        out.f64(rules.killShare());
        out.f64(rules.lonelyDistance());
        out.f64(rules.lonelyPace());
        out.f64(rules.areaPerSnake());
        out.f64(rules.minRadius());
        out.f64(rules.maxRadius());
        out.f64(rules.startRadius());
        out.f64(rules.widening());
        out.f64(rules.narrowing());
        out.i32(rules.spawnTries());
        out.i32(rules.protectionTicks());
        out.i32(rules.runOnTicks());
        out.i32(rules.parkedTicks());
        out.i32(rules.parkingIntervalTicks());
    }

    static ArenaRules read(ByteReader in) {
        return ArenaRules.defaults()
                .withMaxPlayers(in.i32("the rules"))
                .withSpeed(figure(in))
                .withBoostSpeed(figure(in))
                .withBoostCost(figure(in))
                .withGrowth(figure(in))
                .withStartLength(figure(in))
                .withMaxLength(figure(in))
                .withMinBodyRadius(figure(in))
                .withMaxBodyRadius(figure(in))
                .withTurningCircle(figure(in))
                .withNeck(figure(in))
                .withKillShare(figure(in))
                .withLonelyDistance(figure(in))
                .withLonelyPace(figure(in))
                .withAreaPerSnake(figure(in))
                .withMinRadius(figure(in))
                .withMaxRadius(figure(in))
                .withStartRadius(figure(in))
                .withWidening(figure(in))
                .withNarrowing(figure(in))
                .withSpawnTries(in.i32("the rules"))
                .withProtectionTicks(in.i32("the rules"))
                .withRunOnTicks(in.i32("the rules"))
                .withParkedTicks(in.i32("the rules"))
                .withParkingIntervalTicks(in.i32("the rules"));
    }

    private static double figure(ByteReader in) {
        return Double.longBitsToDouble(in.i64("the rules"));
    }
}
