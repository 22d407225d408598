package io.github.snakeengine.examples.lab.model;

import static io.github.snakeengine.examples.lab.model.Layer.LOOP;
import static io.github.snakeengine.examples.lab.model.Layer.ORDER;
import static io.github.snakeengine.examples.lab.model.Layer.PATH;
import static io.github.snakeengine.examples.lab.model.Layer.REGION;

import io.github.snakeengine.examples.lab.setup.Ground;
import io.github.snakeengine.examples.lab.setup.Player;
import io.github.snakeengine.examples.lab.setup.RuleSet;
import io.github.snakeengine.examples.lab.setup.Setup;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A game that makes one point, with the speed and layers that show it. */
public record Preset(String title, Setup setup, Speed speed, Set<Layer> layers) {
    public static final Preset TRAP = of("Greed is a trap", "bfs", 10, 1, Speed.TROT, PATH, REGION);
    public static final Preset CIRCLES = of("Caution goes in circles", "safe-bfs", 6, 1, Speed.TROT, PATH, REGION);
    public static final Preset SAFE_LOOP = of("The safe loop", "cycle", 8, 1, Speed.RUN, LOOP, ORDER);
    public static final Preset CORNERS = of("Cutting corners", "shortcuts", 12, 1, Speed.RUN, LOOP, PATH, ORDER);
    public static final Preset ODD = of("An odd board", "cycle", 7, 1, Speed.RUN, LOOP, ORDER);
    public static final Preset CHAMPION = of("The champion", "champion", 14, 1, Speed.RUN, LOOP, PATH, ORDER);
    public static final Preset RECORD = of("The record board", "champion", 30, 1, Speed.BLUR, PATH, ORDER);
    public static final Preset RANGER = new Preset(
            "Playing for points",
            Setup.of("ranger", 14, 1).withGround(Ground.of(Optional.empty(), 14, false, RuleSet.DAILY)),
            Speed.RUN,
            Set.of(PATH, ORDER));
    public static final Preset YOUR_TURN =
            new Preset("Your turn", SAFE_LOOP.setup().withPlayer(Player.YOU), Speed.SLOW, Set.of(REGION));

    /** In the order of a lesson. */
    public static final List<Preset> ALL =
            List.of(TRAP, CIRCLES, SAFE_LOOP, CORNERS, ODD, CHAMPION, RECORD, RANGER, YOUR_TURN);

    private static Preset of(String title, String player, int side, long seed, Speed speed, Layer... layers) {
        return new Preset(title, Setup.of(player, side, seed), speed, Set.of(layers));
    }

    @Override
    public String toString() {
        return title;
    }
}
