package io.github.snakeengine.examples.lab.model;

import io.github.snakeengine.bot.strategy.Strategy;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.examples.lab.setup.Ground;
import io.github.snakeengine.examples.lab.setup.Setup;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** What the window's controls do. It reads no clock and belongs to one thread: see {@link LabThread}. */
public final class Lab {
    private final Function<Setup, Strategy> strategies;
    private final Set<Check> sabotaged = EnumSet.noneOf(Check.class);
    private final Map<Ground, Map<String, Curve>> finishedByGround = new HashMap<>();

    private Experiment experiment;
    private Speed speed = Speed.WALK;
    private boolean playing;
    private double movesDue;

    public Lab(Setup setup) {
        this(setup, Setup::newStrategy);
    }

    Lab(Setup setup, Function<Setup, Strategy> strategies) {
        this.strategies = strategies;
        experiment = new Experiment(setup, strategies);
    }

    /** Sets up a new game, paused. */
    public void load(Setup setup) {
        if (experiment.isOver() && experiment.moves() > 0) {
            finished().put(experiment.setup().player().name(), experiment.curve());
        }
        experiment = new Experiment(setup, strategies);
        pause();
    }

    public void reset() {
        load(experiment.setup());
    }

    /** On a game that is over, this plays it again. */
    public void playOrPause() {
        if (experiment.isOver()) {
            reset();
        }
        playing = !playing && !experiment.isOver();
    }

    public void step() {
        pause();
        experiment.keepPlan();
        experiment.move();
    }

    public void stepBack() {
        pause();
        experiment.moveBack();
    }

    /** Turns the snake and sets it going, if it is a person's to steer. */
    public void steer(Direction direction) {
        if (experiment.setup().isSteered() && !experiment.isOver()) {
            experiment.steer(direction);
            playing = true;
        }
    }

    public void setSpeed(Speed speed) {
        this.speed = speed;
    }

    public void setSabotaged(Check check, boolean on) {
        if (on) {
            sabotaged.add(check);
        } else {
            sabotaged.remove(check);
        }
    }

    boolean isPlaying() {
        return playing;
    }

    /**
     * Makes the moves that have come due, and returns whether there were any. Those for which there is no time are
     * dropped, so that a slow strategy runs up no debt.
     */
    boolean advance(Duration elapsed, BooleanSupplier outOfTime) {
        if (!playing || elapsed.isZero()) {
            return false;
        }
        double due = movesDue + speed.movesPerSecond() * elapsed.toNanos() / 1e9;
        movesDue = Double.isFinite(due) ? due % 1 : 0;
        // Listing a loop takes far longer than a move along it.
        boolean keepsPlans = speed != Speed.FLAT_OUT || !experiment.setup().promisesLoop();
        long made = 0;
        while (made + 1 <= due && !experiment.isOver() && (made == 0 || !outOfTime.getAsBoolean())) {
            if (keepsPlans) {
                experiment.keepPlan();
            }
            experiment.move();
            made++;
        }
        playing = !experiment.isOver();
        return made > 0;
    }

    /** Checks and describes the position. If it truly fails a check, play pauses, so that the failure stays in view. */
    Snapshot inspect() {
        Position real = experiment.position();
        Map<Check, Finding> findings = judge(real);
        if (real.isOver() || findings.values().stream().anyMatch(finding -> finding.kind() == Finding.Kind.FAILS)) {
            pause();
        }
        Position shown = real;
        for (Check check : sabotaged) {
            shown = Sabotage.against(check, shown);
        }
        return new Snapshot(
                shown,
                experiment.moves(),
                experiment.score(),
                experiment.stepsBack(),
                experiment.notice(),
                playing,
                experiment.region(),
                sabotaged.isEmpty() ? findings : judge(shown),
                experiment.curve(),
                finished().values().stream()
                        .filter(curve ->
                                !curve.name().equals(real.setup().player().name()))
                        .toList());
    }

    /** Each player's last finished game on this ground. */
    private Map<String, Curve> finished() {
        return finishedByGround.computeIfAbsent(experiment.setup().ground(), ground -> new LinkedHashMap<>());
    }

    private void pause() {
        playing = false;
        movesDue = 0;
    }

    private static Map<Check, Finding> judge(Position position) {
        Map<Check, Finding> findings = new EnumMap<>(Check.class);
        Arrays.stream(Check.values()).forEach(check -> findings.put(check, check.judge(position)));
        return Map.copyOf(findings);
    }
}
