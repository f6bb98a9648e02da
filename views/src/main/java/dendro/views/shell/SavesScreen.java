package dendro.views.shell;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.views.abilities.AbilitiesView;
import dendro.views.characters.CharacterActions;
import dendro.views.history.HistoryActions;
import dendro.views.history.SaveTimeline;
import dendro.views.inspector.ProblemList;
import dendro.views.inspector.SaveHeader;
import dendro.views.inventory.InventoryView;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.map.MapView;
import dendro.views.navigator.NavigatorView;
import dendro.views.preview.MigrationPreview;
import dendro.views.references.ItemDeletion;
import dendro.views.references.ReferencesView;
import dendro.views.session.Relisting;
import dendro.views.session.Session;
import dendro.views.spawn.SpawnActions;
import dendro.views.spawn.SpawnPane;
import dendro.views.task.Tasks;
import dendro.views.text.SaveText;
import dendro.views.tree.SaveTree;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The navigator beside the selected save's header, tabs and problems. */
final class SavesScreen extends StackPane {
    private static final int BUILD_PAUSE_MILLIS = 150;

    private final NavigatorView navigator;
    private final List<List<Action>> actions;

    private final TabPane tabs = Controls.named("save-tabs", new TabPane());
    private final Map<Tab, Runnable> searches = new HashMap<>();
    private final ObservableValue<Boolean> shown;
    private final Map<Tab, Runnable> unbuilt = new LinkedHashMap<>();

    SavesScreen(
            Session session,
            Dialogs dialogs,
            Appearance appearance,
            CharacterActions characters,
            HistoryActions history,
            Consumer<List<Key>> snapshot,
            List<Action> across,
            ObservableValue<Boolean> shown) {
        this.shown = shown;
        navigator = new NavigatorView(session);
        SpawnActions spawn = new SpawnActions(session, dialogs);
        ItemDeletion deletion = new ItemDeletion(session, dialogs);
        Tab tree = tab("Tree", visible -> SaveTree.stored(session, dialogs, visible), SaveTree::focusSearch);
        Consumer<JsonPath> showInTree = path -> {
            tabs.getSelectionModel().select(tree);
            ((SaveTree) tree.getContent()).goTo(path);
        };
        Tab inventory = tab("Inventory", visible -> new InventoryView(session, dialogs, visible, showInTree));
        tab("Abilities", visible -> new AbilitiesView(session, dialogs, visible));
        tab(
                "Map",
                visible -> new MapView(
                        session,
                        dialogs,
                        visible,
                        new SpawnPane(session, spawn, visible),
                        deletion::delete,
                        showInTree));
        Tab references = tab("References", visible -> new ReferencesView(session, dialogs, visible));
        tab("As loaded", visible -> SaveTree.asLoaded(session, dialogs, visible), SaveTree::focusSearch);
        Tab text = tab("Text", visible -> new SaveText(session, visible), SaveText::focusSearch);
        Tab migration = tab("Migration", visible -> new MigrationPreview(session, visible));
        tab("History", visible -> new SaveTimeline(session, history, visible));
        tabs.getSelectionModel().selectedItemProperty().addListener((unused, old, now) -> session.sendEdits());
        Supplier<List<Key>> chosen = session::chosen;
        focusedProperty().addListener((unused, was, focused) -> {
            if (focused) {
                applyCss();
                navigator.focusList();
            }
        });
        List<List<Action>> actions = List.of(
                List.of(
                        new Action(
                                        "Copy key",
                                        Feather.COPY,
                                        () -> Controls.copy(chosen.get().stream()
                                                .map(Key::toString)
                                                .collect(Collectors.joining("\n"))))
                                .on("Shortcut+C"),
                        new Action("Stage migration", Feather.GIT_MERGE, () -> stageMigration(session, chosen.get())),
                        new Action(
                                "Snapshot…",
                                Feather.CAMERA,
                                () -> Stream.of(chosen.get())
                                        .filter(keys -> !keys.isEmpty())
                                        .forEach(snapshot)),
                        new Action("Discard changes", Feather.ROTATE_CCW, () -> session.discard(chosen.get()))),
                List.of(
                        spawn.moveToSpawn(),
                        new Action(
                                        session.realm() == null ? "Delete item" : "Mark the item destroyed",
                                        Feather.TRASH_2,
                                        () -> deletion.delete(chosen.get()))
                                .when(
                                        () -> Stream.ofNullable(
                                                        session.selected().get())
                                                .anyMatch(key -> key.kind() == Kind.ITEM),
                                        session.selected())),
                across,
                characters.onSelected());
        navigator.offer(actions);
        this.actions = actions;
        ProblemList problems = new ProblemList(session, problem -> switch (problem.kind()) {
            case NEEDS_MIGRATION, MIGRATION_FAILED -> List.of(goTo("Show the migration", migration));
            case CONTAINER_RULE, DUPLICATE_INSTANCE -> List.of(goTo("Show the inventory", inventory));
            case DANGLING_REF -> List.of(goTo("Show the references", references));
            case SLOT_GAP -> List.of(characters.closeGaps());
            default -> List.of();
        });
        Node save = new VBox(new SaveHeader(session, actions), Controls.grow(tabs), problems);
        Node none = Controls.empty(Feather.MOUSE_POINTER, "No save is selected", "Choose one on the left.");
        tabs.setMinHeight(0);
        StackPane beside = new StackPane(none);
        SplitPane split = Controls.split(
                List.of(navigator, beside), appearance.navigatorShare().get());
        split.getDividers()
                .get(0)
                .positionProperty()
                .addListener((unused, old, share) -> appearance.navigatorShare().set(share.doubleValue()));
        getChildren().add(split);
        followUnreadable(session, tree, text);
        // These two have keys of their own, which a click on the tab should give them.
        tabs.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (tabs.isFocused()) {
                Stream.of("#inventory", "#map")
                        .map(tabs.getSelectionModel().getSelectedItem().getContent()::lookup)
                        .filter(Objects::nonNull)
                        .forEach(Node::requestFocus);
            }
        });
        followOtherSaves(session);
        Controls.follow(session.inspection(), seen -> {
            // The list's first rows don't wait for this side, and input gets a turn before the tree is built.
            if (seen != null && save.getParent() == null) {
                beside.getChildren().add(save);
                save.applyCss();
                session.tasks().lane().run(() -> tree, first -> {
                    build(first);
                    buildInTurn(session.tasks());
                });
            }
            save.setVisible(seen != null);
            none.setVisible(seen == null);
        });
    }

    List<Tab> tabs() {
        return tabs.getTabs();
    }

    void open(Tab tab) {
        tabs.getSelectionModel().select(tab);
        tab.getContent().applyCss();
        Stream.of("#inventory", "#map", ".table-view", ".code-area", ".list-view")
                .map(tab.getContent()::lookup)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    void focusSearch() {
        build(tabs.getSelectionModel().getSelectedItem());
        requireNonNull(searches.get(tabs.getSelectionModel().getSelectedItem())).run();
    }

    /** What the list's context menu offers. */
    List<List<Action>> actions() {
        return actions;
    }

    NavigatorView navigator() {
        return navigator;
    }

    /** An unreadable save has only text to show. The tree comes back with the next save that has one. */
    private void followUnreadable(Session session, Tab tree, Tab text) {
        BooleanProperty borrowed = new SimpleBooleanProperty();
        session.inspection().addListener((unused, old, seen) -> {
            if (seen == null || (old != null && old.key().equals(seen.key()))) {
                return;
            }
            boolean unreadable = seen.save().root() == null;
            if (unreadable && tree.isSelected()) {
                tabs.getSelectionModel().select(text);
                borrowed.set(true);
            } else if (!unreadable && borrowed.get()) {
                tabs.getSelectionModel()
                        .select(
                                text.isSelected()
                                        ? tree
                                        : tabs.getSelectionModel().getSelectedItem());
                borrowed.set(false);
            }
        });
    }

    /** A change to another save can give this one a problem, or mend one. */
    private static void followOtherSaves(Session session) {
        Tasks.Lane lane = session.tasks().lane();
        Stream.of(Relisting.of(session), session.inspection())
                .forEach(value -> value.addListener((unused, old, now) -> {
                    Inspection seen = session.inspection().get();
                    lane.run(
                            () -> seen == null
                                    || seen.isCurrent(session.workspace().links()),
                            current -> {
                                if (!current) {
                                    session.refresh();
                                }
                            });
                }));
    }

    private Action goTo(String text, Tab tab) {
        return new Action(text, null, () -> open(tab));
    }

    /** A tab with nothing to search, where Find goes to the list of saves. */
    private Tab tab(String title, Function<ObservableValue<Boolean>, Node> content) {
        return tab(title, content, view -> navigator.focusFilter());
    }

    private static void stageMigration(Session session, List<Key> keys) {
        session.change(
                workspace -> workspace.migrations().stage(keys, Progress.NONE),
                count -> session.notices()
                        .show(
                                count == 0 ? Tone.INFO : Tone.GOOD,
                                count == 0
                                        ? "Nothing here migrates."
                                        : "The migration of " + Words.count(count, "save") + " is staged."));
    }

    private <T extends Node> Tab tab(String title, Function<ObservableValue<Boolean>, T> content, Consumer<T> search) {
        Tab tab = Controls.tab(title, new Region());
        unbuilt.put(tab, () -> {
            T view = content.apply(Controls.both(shown, tab.selectedProperty()));
            tab.setContent(view);
            searches.put(tab, () -> search.accept(view));
        });
        tabs.getTabs().add(tab);
        tab.selectedProperty().addListener((unused, was, is) -> build(tab));
        return tab;
    }

    private void build(Tab tab) {
        Stream.ofNullable(unbuilt.remove(tab)).forEach(Runnable::run);
    }

    /** Built all at once, the tabs would stall the window for most of a second. */
    private void buildInTurn(Tasks tasks) {
        PauseTransition pause = new PauseTransition(javafx.util.Duration.millis(BUILD_PAUSE_MILLIS));
        pause.setOnFinished(event ->
                tasks.post(() -> unbuilt.keySet().stream().findFirst().ifPresent(next -> {
                    build(next);
                    pause.playFromStart();
                })));
        pause.play();
    }
}
