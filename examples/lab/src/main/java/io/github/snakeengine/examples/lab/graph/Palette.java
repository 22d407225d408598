package io.github.snakeengine.examples.lab.graph;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import io.github.snakeengine.bot.strategy.Strategies;
import io.github.snakeengine.examples.lab.model.Curve;
import java.awt.Color;
import java.awt.Font;
import java.util.List;

/** Dark ink on white, which survives a projector in a lit room. The typeface is bundled, so it is the same anywhere. */
public final class Palette {
    public static final Color PAPER = Color.WHITE;
    public static final Color DESK = new Color(0xEDF0F4);
    public static final Color RULE = new Color(0xDDE2E9);
    public static final Color INK = new Color(0x1C2430);
    public static final Color FAINT_INK = new Color(0x5B6676);
    public static final Color GOOD = new Color(0x00875F);
    public static final Color BAD = new Color(0xD63B2F);
    public static final Color WARNING = new Color(0xF0A830);

    static final Color SKY = new Color(0x56B4E9);

    private static final List<Color> STRATEGIES = List.of(
            new Color(0xD55E00),
            new Color(0xE6A800),
            new Color(0xD96BA8),
            new Color(0x8659D6),
            SKY,
            new Color(0x0B5FB0),
            GOOD,
            new Color(0x7A4E2D));

    private static final List<Color> GUESTS =
            List.of(new Color(0x00B3B3), new Color(0xC2185B), new Color(0x8DB600), new Color(0x7D8794));

    static {
        FlatInterFont.installBasic();
    }

    private Palette() {}

    public static Font font(int size) {
        return new Font(FlatInterFont.FAMILY, Font.PLAIN, size);
    }

    static Color faded(Color color) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), 90);
    }

    /** The library's strategies have the same colour in every graph. Others take theirs in the order of the curves. */
    static Color of(Curve curve, List<Curve> all) {
        List<String> library = Strategies.names();
        if (library.contains(curve.name())) {
            return STRATEGIES.get(library.indexOf(curve.name()) % STRATEGIES.size());
        }
        List<String> guests = all.stream()
                .map(Curve::name)
                .filter(name -> !library.contains(name))
                .toList();
        return GUESTS.get(guests.indexOf(curve.name()) % GUESTS.size());
    }
}
