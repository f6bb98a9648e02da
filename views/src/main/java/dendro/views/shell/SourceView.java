package dendro.views.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.change.Stage;
import dendro.model.query.Filter;
import dendro.model.realm.Connection;
import dendro.model.save.Key;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.Realm;
import dendro.views.characters.CharacterActions;
import dendro.views.compare.CompareView;
import dendro.views.compare.CopyDialog;
import dendro.views.history.HistoryActions;
import dendro.views.history.HistoryView;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.migrations.MigrationsView;
import dendro.views.overview.OverviewView;
import dendro.views.realm.RealmBar;
import dendro.views.realm.RealmView;
import dendro.views.review.ReviewView;
import dendro.views.session.OtherSources;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import dendro.views.session.Watch;
import dendro.views.setup.SetUpDialog;
import dendro.views.snapshots.SnapshotsView;
import dendro.views.table.TableScreen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window's content while a source is open: the rail, the screens, and the bars around them. */
final class SourceView extends BorderPane {
    private final Session session;
    private final Watch watch;
    private final SavesScreen saves;
    private final Later<MigrationsView> migrations;
    private final CharacterActions characters;
    private final OtherSources others;
    private final Later<TableScreen> table;
    private final Later<CompareView> compare;
    private final CopyDialog copy;
    private List<Action> realmActions = List.of();
    private final Map<Screen, Node> screens = new EnumMap<>(Screen.class);

    SourceView(
            Session session,
            Dialogs dialogs,
            Appearance appearance,
            OtherSources others,
            Consumer<Path> connectFrom,
            boolean isSample) {
        this.others = others;
        copy = new CopyDialog(session, dialogs, others);
        this.session = session;
        watch = new Watch(session);
        // The source is read while the screens are built.
        watch.load();
        characters = new CharacterActions(session, dialogs);
        HistoryActions history = new HistoryActions(session, dialogs);
        Action setUp = SetUpDialog.action(session, dialogs);
        Later<SnapshotsView> snapshots = later(Screen.SNAPSHOTS, shown -> new SnapshotsView(session, dialogs, shown));
        saves = add(
                Screen.SAVES,
                shown -> new SavesScreen(
                        session,
                        dialogs,
                        appearance,
                        characters,
                        history,
                        keys -> snapshots.view().take(keys),
                        across(),
                        shown));
        add(Screen.OVERVIEW, shown -> new OverviewView(session, isSample, watch.loading(), this::showInTable, shown));
        migrations = later(Screen.MIGRATIONS, shown -> new MigrationsView(session, dialogs, setUp, shown));
        table = later(Screen.TABLE, shown -> new TableScreen(session, dialogs, others.settings(), shown));
        compare = later(Screen.COMPARE, shown -> new CompareView(session, dialogs, others, shown));
        later(Screen.REVIEW, shown -> new ReviewView(session, dialogs, shown));
        Realm realm = session.realm();
        if (realm != null) {
            later(Screen.REALM, shown -> new RealmView(session, realm, shown));
            RealmBar bar = new RealmBar(session, realm, dialogs);
            realmActions = bar.actions();
            setTop(bar);
        }
        later(Screen.HISTORY, shown -> new HistoryView(session, history, shown));
        StackPane stack = Controls.grow(new StackPane(screens.values().toArray(Node[]::new)));
        stack.setMinSize(0, 0);
        Controls.follow(
                session.screen(), current -> screens.forEach((screen, view) -> view.setVisible(screen == current)));
        session.screen()
                .addListener((unused, old, current) ->
                        requireNonNull(screens.get(current)).requestFocus());
        setLeft(rail());
        setCenter(new VBox(directorOffer(connectFrom), projectBanner(setUp), unfinishedBanners(history), stack));
        setBottom(new StatusBar(session, watch));
        session.list();
    }

    Session session() {
        return session;
    }

    OtherSources others() {
        return others;
    }

    void showInTable(Filter filter) {
        session.screen().set(Screen.TABLE);
        table.view().show(filter);
    }

    /** What concerns the selected saves and another place. */
    private List<Action> across() {
        Supplier<List<Key>> chosen = session::chosen;
        BooleanSupplier any = () -> session.selected().get() != null;
        return List.of(
                new Action("Compare with…", Feather.COLUMNS, () -> {
                            session.screen().set(Screen.COMPARE);
                            compare.view().show(chosen.get());
                        })
                        .when(any, session.selected()),
                new Action(
                                "Copy to another source or a file…",
                                Feather.SHARE,
                                () -> copy.show(chosen.get().get(0)))
                        .when(any, session.selected()));
    }

    boolean hasUnsavedProject() {
        return migrations.isBuilt() && migrations.view().unsaved().get();
    }

    void focus() {
        // The list joins the scene only once its split pane has a skin.
        applyCss();
        requireNonNull(screens.get(session.screen().get())).requestFocus();
    }

    Action review() {
        Action review =
                new Action("Review", Feather.UPLOAD, () -> session.screen().set(Screen.REVIEW)).on("Shortcut+S");
        review.text()
                .bind(session.stage()
                        .map(stage -> stage.changes().isEmpty()
                                ? "No changes"
                                : "Review " + Words.count(stage.changes().size(), "change")));
        return review;
    }

    /** What the File menu has for a realm. */
    List<Action> realmActions() {
        return realmActions;
    }

    Action reload() {
        return new Action("Read everything again", Feather.REFRESH_CW, watch::load).on("F5");
    }

    List<List<Action>> editMenu() {
        return List.of(
                List.of(
                        step("Undo", Feather.CORNER_UP_LEFT, session::undo, Stage.State::undo)
                                .on("Shortcut+Z"),
                        step("Redo", Feather.CORNER_UP_RIGHT, session::redo, Stage.State::redo)
                                .on("Shortcut+Y")),
                List.of(
                        onSaves("Find in this save", Feather.SEARCH, saves::focusSearch)
                                .on("Shortcut+F"),
                        onSaves("Filter the saves", Feather.FILTER, saves.navigator()::focusFilter)
                                .on("Shortcut+L")),
                across());
    }

    List<List<Action>> saveActions() {
        return saves.actions();
    }

    List<List<Action>> characterMenu() {
        return List.of(List.of(characters.create()), characters.onSelected(), List.of(characters.closeGaps()));
    }

    List<List<Action>> viewMenu() {
        List<Action> toScreens = new ArrayList<>();
        for (Screen screen : screens.keySet()) {
            toScreens.add(new Action(
                            screen.title(),
                            screen.icon(),
                            () -> session.screen().set(screen))
                    .on("Shortcut+" + toScreens.size()));
        }
        List<Action> toTabs = new ArrayList<>();
        saves.tabs()
                .forEach(tab -> toTabs.add(onSaves(tab.getText() + " of this save", null, () -> saves.open(tab))
                        .on("Shortcut+Shift+" + (toTabs.size() + 1))));
        return List.of(toScreens, toTabs);
    }

    private Action step(String verb, Ikon icon, Runnable handler, Function<Stage.State, @Nullable String> label) {
        Action action = new Action(verb, icon, handler)
                .when(() -> label.apply(session.stage().get()) != null, session.stage());
        action.text()
                .bind(session.stage()
                        .map(stage -> label.apply(stage) == null ? verb : verb + ": " + label.apply(stage)));
        return action;
    }

    private Action onSaves(String text, @Nullable Ikon icon, Runnable handler) {
        return new Action(text, icon, () -> {
            session.screen().set(Screen.SAVES);
            handler.run();
        });
    }

    private <T extends Node> Later<T> later(Screen screen, Function<ObservableValue<Boolean>, T> make) {
        return add(screen, shown -> new Later<>(shown, () -> make.apply(shown)));
    }

    private <T extends Node> T add(Screen screen, Function<ObservableValue<Boolean>, T> make) {
        BooleanProperty shown = new SimpleBooleanProperty();
        Controls.follow(session.screen(), current -> shown.set(current == screen));
        T view = make.apply(shown);
        screens.put(screen, view);
        return view;
    }

    private Node rail() {
        VBox rail = Controls.styled(new VBox(), "rail");
        for (Screen screen : screens.keySet()) {
            ToggleButton button = Controls.named(
                    "go-" + screen.name().toLowerCase(Locale.ROOT),
                    new ToggleButton(screen.title(), new FontIcon(screen.icon())));
            button.setMaxWidth(Double.MAX_VALUE);
            button.setOnAction(event -> {
                session.screen().set(screen);
                button.setSelected(true);
            });
            Controls.follow(session.screen(), current -> button.setSelected(current == screen));
            rail.getChildren().add(button);
        }
        return rail;
    }

    private Node projectBanner(Action setUp) {
        VBox banner = Controls.named("project-banner", new VBox());
        Runnable show = () -> {
            ProjectFile file = session.projectFile().get();
            banner.getChildren().clear();
            if (session.screen().get() == Screen.MIGRATIONS || (file != null && file.isUsable())) {
                return;
            }
            Action mend = new Action("Show the errors", null, () -> {
                session.screen().set(Screen.MIGRATIONS);
                migrations.view().showMistakes();
            });
            banner.getChildren()
                    .add(
                            file == null
                                    ? Controls.banner(
                                            Tone.QUIET,
                                            "There is no dendro.json, so types aren't checked, and each field's latest version is inferred as the highest seen.",
                                            setUp.button(Styles.SMALL))
                                    : Controls.banner(
                                            Tone.DANGER,
                                            "dendro.json has "
                                                    + Words.count(
                                                            file.mistakes().size(), "error")
                                                    + ", so the verdicts follow its last good state, or else inferred versions.",
                                            mend.button(Styles.SMALL)));
        };
        Stream.of(session.projectFile(), session.screen())
                .forEach(value -> value.addListener((unused, old, now) -> show.run()));
        show.run();
        return banner;
    }

    private Node directorOffer(Consumer<Path> connectFrom) {
        VBox banner = new VBox();
        session.tasks().lane().<@Nullable Connection>run(session.workspace()::offeredConnection, offered -> {
            if (offered != null) {
                banner.getChildren()
                        .add(Controls.banner(
                                Tone.QUIET,
                                "These are the editor's local saves. With a backend, this project plays on the Director at "
                                        + offered.name() + ".",
                                Controls.named(
                                        "offered-connection",
                                        new Action(
                                                        "Connect…",
                                                        null,
                                                        () -> connectFrom.accept(session.workspace()
                                                                .folder()))
                                                .button(Styles.SMALL)),
                                new Action("Hide", Feather.X, banner.getChildren()::clear).iconButton()));
            }
        });
        return banner;
    }

    private Node unfinishedBanners(HistoryActions history) {
        VBox banners = new VBox();
        Controls.follow(
                session.journalRevision(),
                unused -> session.tasks()
                        .inOrder(
                                () -> Map.entry(
                                        session.workspace().interrupted().recover(),
                                        session.workspace()
                                                .history()
                                                .formerPaths()
                                                .list()),
                                found -> banners.getChildren()
                                        .setAll(Stream.concat(
                                                        found.getKey().stream().map(history::unfinished),
                                                        found.getValue().stream()
                                                                .map(history::former))
                                                .limit(3)
                                                .toList())));
        return banners;
    }
}
