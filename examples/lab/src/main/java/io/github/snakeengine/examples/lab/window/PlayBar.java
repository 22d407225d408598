package io.github.snakeengine.examples.lab.window;

import com.formdev.flatlaf.FlatClientProperties;
import io.github.snakeengine.examples.lab.model.Lab;
import io.github.snakeengine.examples.lab.model.LabThread;
import io.github.snakeengine.examples.lab.model.Snapshot;
import io.github.snakeengine.examples.lab.model.Speed;
import java.awt.FlowLayout;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;

/** Play, a step either way, reset and the speed. */
final class PlayBar extends JPanel {
    private static final List<Speed> STOPS = List.of(Speed.values());

    private final JButton play = new JButton("Play");
    private final JButton back = new JButton("Back");
    private final JButton step = new JButton("Step");
    private final JSlider slider = new JSlider(0, STOPS.size() - 1, 0);

    /** @param done is called after a button has acted */
    PlayBar(LabThread lab, Runnable done) {
        super(new FlowLayout(FlowLayout.RIGHT, Look.em(0.5), 0));
        setOpaque(false);
        JLabel caption = Look.note("Speed");
        slider.setName("Speed");
        slider.setSnapToTicks(true);
        slider.setMajorTickSpacing(1);
        slider.setRequestFocusEnabled(false);
        slider.addChangeListener(event -> {
            Speed speed = speed();
            caption.setText("Speed: " + speed.label());
            lab.send(model -> model.setSpeed(speed));
        });
        add(Look.captioned(caption, Look.wide(11.5, slider)));
        play.putClientProperty(
                FlatClientProperties.STYLE,
                "font: bold; foreground: #fff; background: $Component.accentColor; borderWidth: 0;"
                        + " focusedBackground: $Component.accentColor");
        Consumer<Consumer<Lab>> send = command -> {
            lab.send(command);
            done.run();
        };
        addButton(play, "Space bar", () -> send.accept(Lab::playOrPause));
        addButton(back, "Key B", () -> send.accept(Lab::stepBack));
        addButton(step, "Key N", () -> send.accept(Lab::step));
        addButton(new JButton("Reset"), "Key R", () -> send.accept(Lab::reset));
    }

    Speed speed() {
        return STOPS.get(slider.getValue());
    }

    void setSpeed(Speed speed) {
        slider.setValue(STOPS.indexOf(speed));
    }

    void display(Snapshot snapshot) {
        play.setText(snapshot.playing() ? "Pause" : "Play");
        back.setEnabled(snapshot.moves() > 0 || snapshot.position().outcome().isCrash());
        step.setEnabled(!snapshot.position().isOver());
    }

    private void addButton(JButton button, String key, Runnable action) {
        button.setName(button.getText());
        button.addActionListener(event -> action.run());
        add(Look.captioned(Look.note(key), Look.wide(4.8, button)));
    }
}
