package io.github.snakeengine.core.internal.grid.play;

import io.github.snakeengine.core.FoodSource;
import io.github.snakeengine.core.internal.Mulberry32;
import io.github.snakeengine.core.internal.grid.Seed;
import org.jspecify.annotations.Nullable;

/** Everything in a game that the seed decides: where food and bugs fall, and how bots break ties. */
public final class Chance {
    public Seed seed;

    /** The seed of the food to come, which is the game's own until it is reseeded. */
    public Seed foodSeed;

    public long foodsPicked;
    public long bugsPicked;
    public final Mulberry32 generator = new Mulberry32(0);

    private final FoodSource source;
    private @Nullable SeedHash scratchHash;

    Chance(FoodSource source, Seed seed) {
        this.source = source;
        this.seed = seed;
        this.foodSeed = seed;
    }

    void reset(Seed newSeed) {
        seed = newSeed;
        foodsPicked = 0;
        bugsPicked = 0;
        reseed(newSeed);
    }

    public void reseed(Seed newSeed) {
        foodSeed = newSeed;
        generator.setState(source == FoodSource.MULBERRY32 ? newSeed.generatorState() : 0);
    }

    int pickFood(int count) {
        return pick(SeedHash.Purpose.FOOD, foodsPicked++, count);
    }

    int pickBug(int count) {
        return pick(SeedHash.Purpose.BONUS, bugsPicked++, count);
    }

    int tieBreak(long moves, int count) {
        return hash().pick(seed, SeedHash.Purpose.TIE_BREAK, moves, count);
    }

    void copyFrom(Chance other) {
        seed = other.seed;
        foodSeed = other.foodSeed;
        foodsPicked = other.foodsPicked;
        bugsPicked = other.bugsPicked;
        generator.setState(other.generator.state());
    }

    private int pick(SeedHash.Purpose purpose, long number, int count) {
        return switch (source) {
            case SHA_256 -> hash().pick(foodSeed, purpose, number, count);
            case MULBERRY32 -> generator.nextBelow(count);
        };
    }

    private SeedHash hash() {
        if (scratchHash == null) {
            scratchHash = new SeedHash();
        }
        return scratchHash;
    }
}
