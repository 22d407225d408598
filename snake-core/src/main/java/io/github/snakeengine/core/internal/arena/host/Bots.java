package io.github.snakeengine.core.internal.arena.host;

import static java.util.Objects.requireNonNull;

import io.github.snakeengine.core.arena.Snake.State;
import io.github.snakeengine.core.arena.net.Pilot;
import io.github.snakeengine.core.internal.arena.SnakeState;
import io.github.snakeengine.core.internal.arena.World;
import io.github.snakeengine.core.internal.arena.rules.Label;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The players that have a {@link Pilot} in place of a connection. */
public final class Bots {
    private record Bot(SnakeState snake, Pilot pilot, boolean rejoins) {}

    private final World world;
    private final Callouts callouts;
    private final List<Bot> bots = new ArrayList<>();

    /** Bots' snakes from a save, which wait until the first tick for a pilot. */
    private final List<SnakeState> unclaimed = new ArrayList<>();

    Bots(World world, Callouts callouts) {
        this.world = world;
        this.callouts = callouts;
    }

    public int count() {
        return bots.size();
    }

    /** Returns the id of its snake. */
    public int add(String name, Pilot pilot, boolean rejoins) {
        callouts.refuseFromConnection();
        Label.NAME.require(name);
        requireNonNull(pilot, "pilot");
        SnakeState snake = takeOverOrJoin(name);
        bots.add(new Bot(snake, pilot, rejoins));
        return snake.id;
    }

    public boolean remove(String name) {
        callouts.refuseFromConnection();
        requireNonNull(name, "name");
        for (int i = 0; i < bots.size(); i++) {
            if (bots.get(i).snake.name().equals(name)) {
                dismiss(bots.remove(i).snake);
                return true;
            }
        }
        return false;
    }

    /** Half of them steer in each tick. Those that have had their only life all go at once, to free their seats. */
    void steer() {
        while (!unclaimed.isEmpty()) {
            dismiss(unclaimed.remove(unclaimed.size() - 1));
        }
        dropSpent();
        for (int i = (int) (world.ticks & 1); i < bots.size(); i += 2) {
            Bot bot = bots.get(i);
            if (bot.snake.state == State.ALIVE) {
                askPilot(bot);
            } else if (bot.rejoins && !world.isDeathUnreported(bot.snake)) {
                rejoin(i, bot);
            }
        }
    }

    /** The living snakes of all bots, for a save. */
    List<SnakeState> snakes() {
        return Stream.concat(bots.stream().map(Bot::snake), unclaimed.stream())
                .filter(snake -> snake.state == State.ALIVE)
                .toList();
    }

    void restore(SnakeState snake) {
        unclaimed.add(snake);
    }

    /** Parks the bots that lie where a parked snake would return, and lists them, to be resumed after it. */
    List<SnakeState> clearGroundOf(SnakeState parked) {
        Set<SnakeState> inTheWay = parked.state == State.PARKED ? world.parking.onGroundOf(parked) : Set.of();
        if (inTheWay.isEmpty() || !new HashSet<>(snakes()).containsAll(inTheWay)) {
            return List.of();
        }
        inTheWay.forEach(bot -> world.parkNow(bot.id));
        return List.copyOf(inTheWay);
    }

    private SnakeState takeOverOrJoin(String name) {
        for (int i = 0; i < unclaimed.size(); i++) {
            if (unclaimed.get(i).name().equals(name)) {
                return unclaimed.remove(i);
            }
        }
        if (!world.canJoin() && !unclaimed.isEmpty()) {
            dismiss(unclaimed.remove(unclaimed.size() - 1));
        }
        return world.roster.get(world.join(name));
    }

    /** A pilot that throws loses its bot, as a connection loses its session. */
    private void askPilot(Bot bot) {
        callouts.inGame++;
        try {
            bot.pilot.steer(world, bot.snake.id);
        } catch (RuntimeException e) {
            callouts.hold(e);
            bots.remove(bot);
            dismiss(bot.snake);
        } finally {
            callouts.inGame--;
        }
    }

    private void rejoin(int place, Bot bot) {
        dismiss(bot.snake);
        if (world.canJoin()) {
            SnakeState snake = world.roster.get(world.join(bot.snake.name()));
            snake.team = bot.snake.team;
            snake.tag = bot.snake.tag;
            bots.set(place, new Bot(snake, bot.pilot, true));
        }
    }

    /** Not by {@code removeIf}, which allocates. */
    private void dropSpent() {
        int kept = 0;
        for (int i = 0; i < bots.size(); i++) {
            Bot bot = bots.get(i);
            if (bot.rejoins || bot.snake.survives() || world.isDeathUnreported(bot.snake)) {
                bots.set(kept++, bot);
            } else {
                dismiss(bot.snake);
            }
        }
        while (bots.size() > kept) {
            bots.remove(bots.size() - 1);
        }
    }

    private void dismiss(SnakeState snake) {
        if (snake.state != State.LEFT) {
            world.leave(snake.id);
        }
    }
}
