package io.github.snakeengine.examples.lab.window;

import io.github.snakeengine.examples.lab.model.Preset;
import io.github.snakeengine.examples.lab.setup.Ground;
import io.github.snakeengine.examples.lab.setup.Player;
import io.github.snakeengine.examples.lab.setup.Roster;
import io.github.snakeengine.examples.lab.setup.Setup;
import java.awt.FlowLayout;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.ListCellRenderer;
import javax.swing.SpinnerNumberModel;
import javax.swing.event.PopupMenuEvent;
import javax.swing.event.PopupMenuListener;

/** The controls that choose a game. */
final class SetupBar extends JPanel {
    /** Beyond this, a cell is too small to see. */
    private static final int MAX_SIDE = 64;

    private static final int MOST_ROWS = 20;
    private static final int MAX_SEED = 999_999_999;
    private static final int MAX_GAP = MAX_SIDE * MAX_SIDE;

    private final JComboBox<Preset> preset = new JComboBox<>(Preset.ALL.toArray(Preset[]::new));
    private final JComboBox<Player> player = new JComboBox<>();
    private final JSpinner side = spinner(Ground.MIN_SIDE, MAX_SIDE, 1);
    private final JSpinner seed = spinner(0, MAX_SEED, 1);
    private final JSpinner cutOffPercent = spinner(0, 100, 5);
    private final JSpinner gap = spinner(0, MAX_GAP, 1);

    private final Consumer<Setup> onChange;

    private Ground ground = Ground.square(Ground.MIN_SIDE);

    /** Whether the controls are being set together, and not by the user, one by one. */
    private boolean displaying;

    /** @param done is called when a choice is complete, and the keyboard is no longer needed here */
    SetupBar(Consumer<Preset> onPreset, Consumer<Setup> onChange, Runnable done) {
        super(new FlowLayout(FlowLayout.LEFT, Look.em(0.5), 0));
        this.onChange = onChange;
        setOpaque(false);
        setRoster(Roster.LIBRARY);
        addControl("Preset", preset);
        addControl("Strategy", Look.wide(9, player));
        addControl("Side", Look.wide(4.6, side));
        addControl("Seed", Look.wide(7, seed));
        addControl("Cut-off %", Look.wide(5, cutOffPercent));
        addControl("Gap", Look.wide(5, gap));
        ListCellRenderer<Object> plain = new DefaultListCellRenderer();
        preset.setRenderer((list, value, index, selected, focused) ->
                plain.getListCellRendererComponent(list, value == null ? "Your own" : value, index, selected, focused));
        preset.setMaximumRowCount(Preset.ALL.size());
        player.setRenderer((list, value, index, selected, focused) ->
                plain.getListCellRendererComponent(list, value == null ? "" : value.name(), index, selected, focused));
        player.setMaximumRowCount(MOST_ROWS);
        cutOffPercent.setToolTipText("shortcuts stops skipping when the snake fills this much of the board");
        gap.setToolTipText("The free cells that shortcuts leaves between a skip and its tail");

        preset.addActionListener(event -> {
            if (preset.getSelectedItem() instanceof Preset chosen) {
                display(chosen.setup());
                onPreset.accept(chosen);
            }
        });
        player.addActionListener(event -> changed());
        for (JSpinner spinner : new JSpinner[] {side, seed, cutOffPercent, gap}) {
            spinner.addChangeListener(event -> changed());
            whenEntered(spinner, done);
        }
        whenClosed(preset, done);
        whenClosed(player, done);
    }

    void choose(Preset chosen) {
        preset.setSelectedItem(chosen);
    }

    /** Sets every control, as if the user had. */
    void choose(Setup setup) {
        display(setup);
        changed();
    }

    /** Lists other strategies. The choice among them is lost, so make one afterwards. */
    void setRoster(Roster roster) {
        player.setModel(new DefaultComboBoxModel<>(Stream.concat(roster.strategies().stream(), Stream.of(Player.YOU))
                .toArray(Player[]::new)));
    }

    /** The side of the square, which a map leaves as it was. */
    int side() {
        return (int) side.getValue();
    }

    Setup setup() {
        return new Setup(
                player.getItemAt(player.getSelectedIndex()),
                ground,
                (int) seed.getValue(),
                (int) cutOffPercent.getValue() / 100.0,
                (int) gap.getValue());
    }

    /** A number typed outside the range is refused, and the last good one comes back. */
    static JSpinner spinner(int least, int most, int step) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel(least, least, most, step));
        spinner.setEditor(new JSpinner.NumberEditor(spinner, "0"));
        spinner.setToolTipText("From " + least + " to " + most);
        return spinner;
    }

    private void changed() {
        if (!displaying) {
            ground = Ground.of(ground.map(), side(), ground.board().wraps(), ground.ruleSet());
            enableWhatCounts();
            preset.setSelectedItem(null);
            onChange.accept(setup());
        }
    }

    private void enableWhatCounts() {
        side.setEnabled(ground.map().isEmpty());
        cutOffPercent.setEnabled(setup().takesShortcuts());
        gap.setEnabled(setup().takesShortcuts());
    }

    private void display(Setup setup) {
        displaying = true;
        ground = setup.ground();
        if (ground.map().isEmpty()) {
            side.setValue(ground.board().cols());
        }
        seed.setValue(Math.toIntExact(setup.seed()));
        cutOffPercent.setValue((int) Math.round(100 * setup.cutOff()));
        gap.setValue(setup.gap());
        player.setSelectedItem(setup.player());
        enableWhatCounts();
        displaying = false;
    }

    private void addControl(String caption, JComponent control) {
        control.setName(caption);
        add(Look.captioned(Look.note(caption), control));
    }

    private static void whenEntered(JSpinner spinner, Runnable action) {
        ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField().addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ENTER) {
                    action.run();
                }
            }
        });
    }

    private static void whenClosed(JComboBox<?> box, Runnable action) {
        box.addPopupMenuListener(new PopupMenuListener() {
            @Override
            public void popupMenuWillBecomeInvisible(PopupMenuEvent event) {
                action.run();
            }

            @Override
            public void popupMenuWillBecomeVisible(PopupMenuEvent event) {}

            @Override
            public void popupMenuCanceled(PopupMenuEvent event) {}
        });
    }
}
