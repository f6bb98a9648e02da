package dendro.views.shell;

import atlantafx.base.theme.Styles;
import dendro.model.realm.Connection;
import dendro.model.save.Key;
import dendro.views.feature.Feature;
import dendro.views.feature.LazyScreen;
import dendro.views.feature.Registry;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import dendro.views.session.OtherSources;
import dendro.views.session.Screen;
import dendro.views.session.Selection;
import dendro.views.session.Session;
import dendro.views.session.SourceWatcher;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window's content while a source is open: the rail, the screens that the features register, and the bars around them. */
final class SourceView extends BorderPane {
    private final Session session;
    private final Registry registry;
    private final SourceWatcher watch;
    private final VBox middle = new VBox();
    private final LazyScreen<SavesScreen> saves;

    SourceView(
            Session session, Dialogs dialogs, Appearance appearance, OtherSources others, Consumer<Path> connectFrom) {
        this.session = session;
        watch = new SourceWatcher(session);
        // The source is read while the screens are built.
        watch.load();
        registry = new Registry(session, dialogs, others);
        registry.addSaveCommands(10, SourceView::commonCommands);
        ServiceLoader.load(Feature.class).forEach(feature -> feature.register(registry));
        saves = registry.addScreen(Screen.SAVES, shown -> new SavesScreen(registry, appearance, shown));

        StackPane stack =
                Controls.grow(new StackPane(registry.screens().values().toArray(Node[]::new)));
        stack.setMinSize(0, 0);
        session.navigation().screen().addListener((unused, old, current) -> focus());
        middle.getChildren().addAll(registry.banners());
        middle.getChildren().addAll(directorOffer(connectFrom), stack);
        setLeft(rail());

        setBottom(new StatusBar(session, registry.statuses()));
        ignoreClicksMeantForTheLastScreen();
        addEventFilter(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getButton() == MouseButton.BACK) {
                session.navigation().back();
            } else if (event.getButton() == MouseButton.FORWARD) {
                session.navigation().forward();
            }
        });
    }

    Session session() {
        return session;
    }

    Registry registry() {
        return registry;
    }

    SavesScreen saves() {
        return saves.view();
    }

    void reload() {
        watch.load();
    }

    /** Until this is called, only the rail and the status bar show. */
    void showScreens() {
        setCenter(middle);
        focus();
    }

    private void focus() {
        Node screen = registry.screens().get(session.navigation().screen().get());
        if (screen != null) {
            screen.requestFocus();
        }
    }

    /** If the first click of a double click leads to another screen, the second must not press what is there. */
    private void ignoreClicksMeantForTheLastScreen() {
        ObjectProperty<Screen> clicked = new SimpleObjectProperty<>(Screen.OVERVIEW);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getClickCount() == 1) {
                clicked.set(session.navigation().screen().get());
            } else if (clicked.get() != session.navigation().screen().get()) {
                event.consume();
            }
        });
    }

    private static List<Action> commonCommands(Session session) {
        Selection selection = session.selection();
        BooleanSupplier any = () -> !selection.chosen().isEmpty();
        BooleanSupplier anyStaged = () -> {
            Set<Key> chosen = Set.copyOf(selection.chosen());
            return session.source().stage().get().changes().stream().anyMatch(change -> chosen.contains(change.key()));
        };
        return List.of(
                new Action("Open beside", Feather.COLUMNS, () -> {
                            session.navigation().go(Screen.SAVES);
                            session.navigation().beside().set(selection.chosen().get(0));
                        })
                        .when(() -> selection.chosen().size() == 1, selection.selected(), selection.highlighted()),
                new Action(
                                "Copy key",
                                Feather.COPY,
                                () -> Controls.copy(selection.chosen().stream()
                                        .map(Key::toString)
                                        .collect(Collectors.joining("\n"))))
                        .on("Shortcut+C")
                        .when(any, selection.selected(), selection.highlighted()),
                new Action(
                                "Discard changes",
                                Feather.ROTATE_CCW,
                                () -> session.edits().discard(selection.chosen()))
                        .when(
                                anyStaged,
                                selection.selected(),
                                selection.highlighted(),
                                session.source().stage()));
    }

    private Node rail() {
        VBox rail = Controls.styled(new VBox(), "rail");
        for (Screen screen : registry.screens().keySet()) {
            ToggleButton button = Controls.named(
                    "go-" + screen.name().toLowerCase(Locale.ROOT),
                    new ToggleButton(screen.title(), new FontIcon(screen.icon())));
            button.setMaxWidth(Double.MAX_VALUE);
            button.setMinHeight(0);
            button.setTooltip(Tips.of(screen.purpose()));
            button.setOnAction(event -> {
                session.navigation().go(screen);
                button.setSelected(true);
                // The click gave the button the focus, also if its screen was showing already.
                focus();
            });
            Controls.follow(session.navigation().screen(), current -> button.setSelected(current == screen));
            rail.getChildren().add(button);
        }
        rail.setMinHeight(0);
        return rail;
    }

    private Node directorOffer(Consumer<Path> connectFrom) {
        VBox banner = new VBox();
        Action connect = new Action(
                "Connect…", null, () -> connectFrom.accept(session.workspace().folder()));
        session.tasks().lane().<@Nullable Connection>run(session.workspace()::offeredConnection, offered -> {
            if (offered != null) {
                banner.getChildren()
                        .add(Controls.banner(
                                Tone.QUIET,
                                "These are the editor's local saves. With a backend, this project uses the Director at "
                                        + offered.name() + ".",
                                Controls.named("offered-connection", connect.button(Styles.SMALL)),
                                new Action("Hide", Feather.X, banner.getChildren()::clear).iconButton()));
            }
        });
        return banner;
    }
}
