package io.github.snakeengine.examples.lab.window;

import static javax.swing.KeyStroke.getKeyStroke;

import io.github.snakeengine.examples.lab.setup.Ground;
import io.github.snakeengine.examples.lab.setup.MapFile;
import io.github.snakeengine.examples.lab.setup.Player;
import io.github.snakeengine.examples.lab.setup.Roster;
import io.github.snakeengine.examples.lab.setup.RuleSet;
import io.github.snakeengine.examples.lab.setup.Setup;
import java.awt.Dimension;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JFileChooser;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;

/** The choices that are made less often: a map, the rules, and strategies from files. */
final class Menus {
    final JMenuBar bar = new JMenuBar();

    private final SetupBar setupBar;
    private final JMenuItem close = new JMenuItem("Back to the square");
    private final JMenuItem wrap = new JCheckBoxMenuItem("Join opposite edges");
    private final JMenuItem reload = new JMenuItem("Load them again");
    private final Map<RuleSet, JMenuItem> ruleSets = new EnumMap<>(RuleSet.class);

    private Roster roster = Roster.LIBRARY;
    private File folder = new File("").getAbsoluteFile();

    private interface Action {
        void run() throws IOException;
    }

    Menus(SetupBar setupBar) {
        this.setupBar = setupBar;
        int command = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();

        JMenu map = menu("Map");
        add(map, new JMenuItem("Open…"), this::openMap).setAccelerator(getKeyStroke(KeyEvent.VK_O, command));
        add(map, close, () -> moveTo(Optional.empty(), ground().ruleSet()));
        add(map, wrap, () -> moveTo(ground().map(), ground().ruleSet()));

        JMenu rules = menu("Rules");
        ButtonGroup group = new ButtonGroup();
        for (RuleSet ruleSet : RuleSet.values()) {
            JMenuItem item = new JRadioButtonMenuItem(ruleSet + ": " + ruleSet.description());
            ruleSets.put(ruleSet, add(rules, item, () -> moveTo(ground().map(), ruleSet)));
            group.add(item);
        }

        JMenu yours = menu("Your strategies");
        add(yours, new JMenuItem("Load a jar or a folder…"), this::load)
                .setAccelerator(getKeyStroke(KeyEvent.VK_L, command));
        add(
                        yours,
                        reload,
                        () -> adopt(roster.reloaded(), setupBar.setup().player().name()))
                .setAccelerator(getKeyStroke(KeyEvent.VK_F5, 0));
        reload.setEnabled(false);
    }

    Roster roster() {
        return roster;
    }

    void display(Ground ground) {
        close.setEnabled(ground.map().isPresent());
        wrap.setSelected(ground.board().wraps());
        ruleSets.forEach((ruleSet, item) -> item.setSelected(ruleSet == ground.ruleSet()));
    }

    /** The ranger takes over from a sure strategy that refuses the new ground. */
    void moveTo(Ground ground) {
        Setup before = setupBar.setup();
        Setup after = before.withGround(ground);
        boolean lost = after.promisesLoop() && after.refusal().isPresent();
        setupBar.choose(lost ? after.withPlayer(new Player.Library("ranger")) : after);
    }

    /** Offers other strategies, and sets up a game for one of them, or for a person if it is not among them. */
    void adopt(Roster other, String name) {
        Setup setup = setupBar.setup();
        roster = other;
        reload.setEnabled(true);
        setupBar.setRoster(roster);
        setupBar.choose(setup.withPlayer(roster.named(name).orElse(Player.YOU)));
    }

    private void openMap() throws IOException {
        Optional<Path> file = pick("Open a map", JFileChooser.FILES_ONLY);
        if (file.isPresent()) {
            moveTo(Optional.of(MapFile.read(file.get())), ground().ruleSet());
        }
    }

    private void load() throws IOException {
        Optional<Path> source = pick("Load a jar, or a folder of classes", JFileChooser.FILES_AND_DIRECTORIES);
        if (source.isPresent()) {
            Roster more = roster.with(source.get());
            adopt(more, more.students().get(more.students().size() - 1).name());
        }
    }

    private void moveTo(Optional<MapFile> map, RuleSet ruleSet) {
        moveTo(Ground.of(map, setupBar.side(), wrap.isSelected(), ruleSet));
    }

    private Ground ground() {
        return setupBar.setup().ground();
    }

    private Optional<Path> pick(String title, int mode) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setDialogTitle(title);
        chooser.setFileSelectionMode(mode);
        chooser.setPreferredSize(new Dimension(Look.em(44), Look.em(26)));
        if (chooser.showOpenDialog(bar.getRootPane()) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        folder = chooser.getCurrentDirectory();
        return Optional.of(chooser.getSelectedFile().toPath());
    }

    private JMenu menu(String title) {
        JMenu menu = bar.add(new JMenu(title));
        menu.setName(title);
        return menu;
    }

    private JMenuItem add(JMenu menu, JMenuItem item, Action action) {
        item.addActionListener(event -> {
            try {
                action.run();
            } catch (IOException | InvalidPathException unusable) {
                Look.complain(bar.getRootPane(), unusable);
            }
        });
        return menu.add(item);
    }
}
