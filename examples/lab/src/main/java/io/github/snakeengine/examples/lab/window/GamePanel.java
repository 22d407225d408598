package io.github.snakeengine.examples.lab.window;

import com.formdev.flatlaf.FlatClientProperties;
import io.github.snakeengine.examples.lab.graph.Palette;
import io.github.snakeengine.examples.lab.model.Layer;
import io.github.snakeengine.examples.lab.model.Position;
import io.github.snakeengine.examples.lab.model.Snapshot;
import io.github.snakeengine.examples.lab.setup.Ground;
import io.github.snakeengine.examples.lab.setup.Player;
import io.github.snakeengine.examples.lab.setup.RuleSet;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.FlowLayout;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;

/** The board, with who plays and how it stands above it, and its layers below. */
final class GamePanel {
    final JPanel card = Look.card(new BorderLayout(0, Look.em(0.4)));
    final Picture board = new Picture();

    private final JLabel player = Look.heading(" ", 1.4);
    private final JLabel remark = Look.note(" ");
    private final JLabel length = Look.heading(" ", 1.4);
    private final JLabel moves = Look.heading(" ", 1.4);
    private final JLabel lengthCaption = Look.note(" ");
    private final JLabel movesCaption = Look.note(" ");
    private final JLabel score = Look.heading(" ", 1.4);
    private final JPanel scoreFigure = figure(score, Look.note("points"), 5.4);
    private final JTextArea notice = Look.paragraph("");
    private final Map<Layer, JCheckBox> layerBoxes = new EnumMap<>(Layer.class);

    private @Nullable Snapshot shown;

    GamePanel() {
        board.setName("Board");
        JPanel header = Look.clear(new BorderLayout());
        header.add(Look.captioned(player, remark), BorderLayout.CENTER);
        header.add(
                Look.clear(
                        new FlowLayout(FlowLayout.RIGHT, 0, 0),
                        scoreFigure,
                        figure(length, lengthCaption, 6),
                        figure(moves, movesCaption, 7.2)),
                BorderLayout.EAST);
        notice.setName("Notice");
        notice.setForeground(Palette.BAD);
        header.add(notice, BorderLayout.SOUTH);
        JPanel footer = Look.clear(new FlowLayout(FlowLayout.CENTER, Look.em(0.8), 0));
        for (Layer layer : Layer.values()) {
            footer.add(layerBox(layer));
        }
        card.add(header, BorderLayout.NORTH);
        card.add(board, BorderLayout.CENTER);
        card.add(footer, BorderLayout.SOUTH);
    }

    void setLayers(Set<Layer> layers) {
        layerBoxes.forEach((layer, box) -> box.setSelected(layers.contains(layer)));
    }

    void display(Snapshot snapshot) {
        Position position = snapshot.position();
        shown = snapshot;
        drawBoard();
        Player who = position.setup().player();
        Ground ground = position.setup().ground();
        player.setText(
                who.name() + (position.isOver() ? ": " + position.outcome().words() : ""));
        player.setForeground(
                !position.isOver() ? Palette.INK : position.outcome().isWin() ? Palette.GOOD : Palette.BAD);
        remark.setText(who.description());
        String trouble = snapshot.notice().orElse("");
        notice.setVisible(!trouble.isEmpty());
        if (!trouble.equals(notice.getText())) {
            notice.setText(trouble);
        }
        scoreFigure.setVisible(ground.ruleSet() != RuleSet.LAB);
        score.setText(String.format(Locale.ROOT, "%,d", snapshot.score()));
        movesCaption.setText(
                snapshot.stepsBack() == 0 ? "moves" : String.format(Locale.ROOT, "%,d back", snapshot.stepsBack()));
        length.setText(String.format(Locale.ROOT, "%,d", position.body().size()));
        lengthCaption.setText(String.format(Locale.ROOT, "of %,d cells", ground.area()));
        moves.setText(String.format(Locale.ROOT, "%,d", snapshot.moves()));
    }

    private void drawBoard() {
        if (shown != null) {
            Set<Layer> layers = layerBoxes.entrySet().stream()
                    .filter(box -> box.getValue().isSelected())
                    .map(Map.Entry::getKey)
                    .collect(Collectors.toUnmodifiableSet());
            board.display(BoardPainter.of(shown, layers));
        }
    }

    /** Each box has its layer's colour, and so they are the legend too. */
    private JCheckBox layerBox(Layer layer) {
        Color color = switch (layer) {
            case LOOP -> BoardPainter.LOOP;
            case PATH -> BoardPainter.PATH;
            case REGION -> BoardPainter.REACHABLE;
            case ORDER -> BoardPainter.TAIL;
        };
        JCheckBox box = new JCheckBox(layer.title());
        box.setName(layer.title());
        box.setOpaque(false);
        box.setRequestFocusEnabled(false);
        box.putClientProperty(
                FlatClientProperties.STYLE,
                Map.of("icon.selectedBackground", color, "icon.checkmarkColor", Palette.INK));
        box.addItemListener(event -> drawBoard());
        layerBoxes.put(layer, box);
        return box;
    }

    private static JPanel figure(JLabel value, JLabel caption, double ems) {
        value.setHorizontalAlignment(SwingConstants.RIGHT);
        caption.setHorizontalAlignment(SwingConstants.RIGHT);
        return Look.wide(ems, Look.captioned(value, caption));
    }
}
