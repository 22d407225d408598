package io.github.snakeengine.core.internal.grid.play;

import io.github.snakeengine.core.Cause;
import io.github.snakeengine.core.Result;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.Tile;
import io.github.snakeengine.core.internal.grid.Seed;
import io.github.snakeengine.core.internal.grid.Steering;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that a game is at one moment: what a copy copies, and a save saves. */
public final class GameState {
    public final Rules rules;
    public final Position position;
    public final Steering steering = new Steering();
    public final Tempo tempo;
    public final Bug bug;
    public final Chance chance;

    public long ticks;
    public long moves;
    public long score;
    public int eaten;

    /** The tick at whose end the snake starves; one that never comes if the rules have no hunger. */
    long starvesAt;

    /** The tick up to which the {@link GameReferee} may take its short way. Any change but a plain move ends that. */
    long calmUntil;

    /** Whether the host has edited or reseeded the game, so that its rules and seed no longer explain it. */
    public boolean edited;

    @Nullable
    public Cause cause;

    private final long hunger;

    /** Makes the parts, which hold no game until they are reset, copied into or read from bytes. */
    GameState(Rules rules, Seed seed) {
        this.rules = rules;
        position = new Position(rules);
        tempo = new Tempo(rules);
        bug = new Bug(rules, position.grid);
        chance = new Chance(rules.foodSource(), seed);
        hunger = rules.hunger().isPresent() ? rules.hunger().getAsInt() : Long.MAX_VALUE / 2;
    }

    /** Goes back to the start, but for the food. */
    void reset(int[] snake, Seed seed) {
        position.walls.reset();
        position.startSnake(snake[snake.length - 1]);
        for (int i = snake.length - 2; i >= 0; i--) {
            steering.face(Opening.link(position.grid, snake[i + 1], snake[i]));
            position.extend(steering.headingCode(), snake[i]);
        }
        position.setGrowing(0);
        tempo.reset();
        bug.remove();
        chance.reset(seed);
        ticks = 0;
        moves = 0;
        score = 0;
        eaten = 0;
        setLastMealTick(0);
        edited = false;
        cause = null;
        endCalm();
    }

    void copyFrom(GameState other) {
        position.copyFrom(other.position);
        steering.copyFrom(other.steering);
        tempo.copyFrom(other.tempo);
        bug.copyFrom(other.bug);
        chance.copyFrom(other.chance);
        ticks = other.ticks;
        moves = other.moves;
        score = other.score;
        eaten = other.eaten;
        starvesAt = other.starvesAt;
        edited = other.edited;
        cause = other.cause;
        endCalm();
    }

    void endCalm() {
        calmUntil = 0;
    }

    public boolean isFinished() {
        return cause != null;
    }

    public long hungerLeft() {
        return starvesAt - ticks;
    }

    public long lastMealTick() {
        return starvesAt - hunger;
    }

    public void setLastMealTick(long tick) {
        starvesAt = tick + hunger;
    }

    Optional<Result> result() {
        return Optional.ofNullable(cause)
                .map(why -> new Result(why, score, ticks, position.body.length(), tempo.speed()));
    }

    Tile at(int cell) {
        if (position.isFree(cell)) {
            return position.foods.contains(cell) ? Tile.FOOD : cell == bug.cell ? Tile.BONUS : Tile.EMPTY;
        }
        if (position.walls.contains(cell)) {
            return Tile.WALL;
        }
        return cell == position.body.head() ? Tile.HEAD : cell == position.body.tail() ? Tile.TAIL : Tile.BODY;
    }
}
