package io.github.snakeengine.examples.terminal.solo;

import io.github.snakeengine.core.Game;
import io.github.snakeengine.examples.terminal.session.Series;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** As many runs at one game as the player likes, of which the best is kept. */
public final class Runs implements Series {
    private final Setup setup;
    private final Consumer<Run> onBest;
    private Run run;
    private @Nullable Run best;

    /** Each finished run that beats those before it goes to {@code onBest}. */
    public Runs(Setup setup, Consumer<Run> onBest) {
        this.setup = setup;
        this.onBest = onBest;
        this.run = setup.start().apply(setup.seed());
    }

    Setup setup() {
        return setup;
    }

    /** The finished run with the highest score; of equals, the earliest. */
    public Optional<Run> best() {
        return Optional.ofNullable(best);
    }

    @Override
    public Run round() {
        return run;
    }

    @Override
    public void settle() {
        Game game = run.game();
        if (game.ticks() > 0 && (best == null || game.score() > best.game().score())) {
            best = run;
            onBest.accept(run);
        }
    }

    @Override
    public boolean canRestart() {
        return true;
    }

    @Override
    public void restart() {
        run = setup.start().apply(run.seed());
    }

    @Override
    public boolean hasNext() {
        return setup.source() != Setup.Source.FIXED;
    }

    @Override
    public void next() {
        run = setup.start().apply(Series.newSeed());
    }
}
