package io.github.snakeengine.checks.browsers;

import io.github.snakeengine.bot.arena.ArenaBot;
import io.github.snakeengine.core.arena.Arena;
import io.github.snakeengine.core.arena.ArenaRules;

/** Arenas of bots, whose checksums must agree at every tick. */
final class ArenaPlay {
    private static final int SNAKES = 40;

    private ArenaPlay() {}

    static void play(Transcript transcript) {
        for (long seed : new long[] {1, Long.MIN_VALUE + 12_345}) {
            transcript.add("arena " + seed, trace -> playOn(Arena.of(ArenaRules.forPlayers(SNAKES), seed), 900, trace));
        }
    }

    static void playOn(Arena arena, int ticks, Trace trace) {
        for (int tick = 0; tick < ticks; tick++) {
            if (arena.canJoin() && arena.population() < SNAKES) {
                arena.join("bot " + tick);
            }
            arena.snakes().forEach(snake -> ArenaBot.steer(arena, snake.id()));
            arena.tick();
            trace.see(arena.checksum());
        }
        trace.see(Arena.restore(arena.save()).save());
    }
}
