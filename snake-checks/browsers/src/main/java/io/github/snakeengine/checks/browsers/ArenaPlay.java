package io.github.snakeengine.checks.browsers;

import io.github.snakeengine.bot.arena.ArenaBot;
import io.github.snakeengine.core.arena.Arena;
import io.github.snakeengine.core.arena.ArenaRules;
import io.github.snakeengine.core.arena.Snake;

/** Arenas of bots, whose checksums must agree at every tick. */
final class ArenaPlay {
    private static final int SNAKES = 40;

    private ArenaPlay() {}

    static void play(Transcript transcript) {
        for (long seed : new long[] {1, Long.MIN_VALUE + 12_345}) {
            transcript.add("arena " + seed, trace -> playOn(Arena.of(ArenaRules.forPlayers(SNAKES), seed), 900, trace));
        }
        transcript.add("arena with a host's rules", ArenaPlay::playInTeams);
    }

    private static void playInTeams(Trace trace) {
        Arena arena = Arena.of(ArenaRules.forPlayers(SNAKES), 2);
        for (int round = 0; round < 6; round++) {
            playOn(arena, 60, trace);
            int[] ids = arena.snakes().stream().mapToInt(Snake::id).toArray();
            for (int id : ids) {
                arena.setTeam(id, id % 3);
                arena.setTag(id, 1_000 * round);
                arena.shrink(id, 12.5);
            }
            arena.kill(ids[0], "outside the zone", ids[1]);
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
