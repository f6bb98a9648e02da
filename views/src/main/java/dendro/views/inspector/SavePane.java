package dendro.views.inspector;

import static java.util.Objects.requireNonNull;

import dendro.model.binary.BlobContent;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.views.feature.Registry;
import dendro.views.feature.SaveTab;
import dendro.views.kit.Controls;
import dendro.views.session.Selection;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One save: its header, the tabs that the features register, and its problems. */
public final class SavePane extends StackPane {
    private static final Duration BUILD_PAUSE = Duration.ofMillis(150);
    private static final String TEXT = "Text";

    private final Session session;
    private boolean building;
    private final TabPane tabs = Controls.named("save-tabs", new TabPane());
    private final Map<Tab, SaveTab> all = new LinkedHashMap<>();
    private final Map<Tab, Runnable> unbuilt = new LinkedHashMap<>();

    /**
     * @param session its selection says which save shows
     * @param corner what goes at the end of the header
     */
    public SavePane(Registry registry, Session session, List<Node> corner, ObservableValue<Boolean> shown) {
        this.session = session;
        for (SaveTab registered : registry.tabs()) {
            Tab tab = Controls.tab(registered.title(), new Region());
            unbuilt.put(
                    tab,
                    () -> tab.setContent(
                            registered.content().apply(session, Controls.both(shown, tab.selectedProperty()))));
            all.put(tab, registered);
            tab.selectedProperty().addListener((unused, was, is) -> {
                if (building) {
                    build(tab);
                }
            });
        }
        showTabsOf(Key.character("", ""));
        tabs.setMinHeight(0);
        tabs.getSelectionModel()
                .selectedItemProperty()
                .addListener((unused, old, now) -> session.edits().sendEdits());
        // These two have keys of their own, which a click on the tab should give them.
        tabs.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (tabs.isFocused()) {
                focusFirst("#inventory", "#map");
            }
        });
        session.selection().onOpenTab(title -> {
            turnTo(title);
            focusFirst("#inventory", "#map", ".table-view", ".code-area", ".list-view");
        });

        Node save = new VBox(
                new SaveHeader(session, registry.saveCommands(session), corner),
                new VBox(registry.saveStrips(session).toArray(Node[]::new)),
                Controls.grow(tabs),
                new ProblemList(session, problem -> registry.fixes(session, problem.kind())));
        Node none = Controls.empty(
                Feather.MOUSE_POINTER,
                "No save to show",
                "None is selected, or the selected save has been deleted. Choose a save in the list.");
        getChildren().addAll(none, save);
        Controls.follow(session.selection().inspection(), seen -> {
            if (seen != null) {
                showTabsOf(seen.key());
            }
        });
        followUnreadable();
        followOtherSaves();
        Controls.follow(session.selection().inspection(), seen -> {
            save.setVisible(seen != null);
            none.setVisible(seen == null);
            if (seen != null && !building) {
                building = true;
                build(tabs.getSelectionModel().getSelectedItem());
                buildInTurn();
            }
        });
    }

    /** Returns false if the tab that shows has nothing to search. */
    public boolean focusSearch() {
        if (tabs.getSelectionModel().getSelectedItem().getContent() instanceof SaveTab.Searchable content) {
            content.focusSearch();
            return true;
        }
        return false;
    }

    /** A tab that doesn't fit the next save gives way to the tree. */
    private void showTabsOf(Key key) {
        List<Tab> fitting = all.keySet().stream()
                .filter(tab -> requireNonNull(all.get(tab)).fits().test(key))
                .toList();
        if (building && !fitting.contains(tabs.getSelectionModel().getSelectedItem())) {
            turnTo(Selection.TREE);
        }
        tabs.getTabs().retainAll(fitting);
        for (int i = 0; i < fitting.size(); i++) {
            if (!tabs.getTabs().contains(fitting.get(i))) {
                tabs.getTabs().add(i, fitting.get(i));
            }
        }
    }

    private void turnTo(String title) {
        tabs.getTabs().stream().filter(tab -> tab.getText().equals(title)).forEach(tab -> {
            tabs.getSelectionModel().select(tab);
            build(tab);
        });
    }

    private void focusFirst(String... selectors) {
        applyCss();
        Node content = tabs.getSelectionModel().getSelectedItem().getContent();
        Stream.of(selectors)
                .map(content::lookup)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    /** An unreadable save has only text to show, and an image or an opaque file only itself. The tree comes back with the next save that has one. */
    private void followUnreadable() {
        BooleanProperty borrowed = new SimpleBooleanProperty();
        session.selection().inspection().addListener((unused, old, seen) -> {
            if (seen == null || (old != null && old.key().equals(seen.key()))) {
                return;
            }
            String current = tabs.getSelectionModel().getSelectedItem().getText();
            boolean unreadable = seen.save().root() == null
                    || BlobContent.isWhole(seen.save().document());
            if (unreadable && current.equals(Selection.TREE)) {
                turnTo(seen.key().kind().isBytes() ? Selection.FILE : TEXT);
                borrowed.set(true);
            } else if (!unreadable && borrowed.get()) {
                turnTo(current.equals(TEXT) || current.equals(Selection.FILE) ? Selection.TREE : current);
                borrowed.set(false);
            }
        });
    }

    /** A change to another save can give this one a problem, or fix one. */
    private void followOtherSaves() {
        Tasks.Lane lane = session.tasks().lane();
        Stream.of(session.source().listRevision(), session.selection().inspection())
                .forEach(value -> value.addListener((unused, old, now) -> {
                    Inspection seen = session.selection().inspection().get();
                    lane.run(
                            () -> seen == null
                                    || seen.isCurrent(session.workspace().links()),
                            current -> {
                                if (!current) {
                                    session.source().refresh();
                                }
                            });
                }));
    }

    private void build(Tab tab) {
        Runnable builder = unbuilt.remove(tab);
        if (builder != null) {
            builder.run();
        }
    }

    /** Built all at once, the tabs would stall the window for most of a second. */
    private void buildInTurn() {
        session.tasks()
                .after(
                        BUILD_PAUSE,
                        () -> unbuilt.keySet().stream().findFirst().ifPresent(next -> {
                            build(next);
                            buildInTurn();
                        }));
    }
}
