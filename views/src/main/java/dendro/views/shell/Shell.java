package dendro.views.shell;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.json.JsonObject;
import dendro.model.realm.Connection;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import dendro.views.connection.ConnectionDialog;
import dendro.views.feature.Registry;
import dendro.views.kit.Action;
import dendro.views.kit.Dialogs;
import dendro.views.session.Notices;
import dendro.views.session.OtherSources;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import dendro.views.settings.SettingsForm;
import dendro.views.task.Tasks;
import dendro.views.welcome.WelcomeView;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The window: it opens and closes sources, and asks before anything unsaved would be left behind. */
public final class Shell {
    private static final Duration ONE_FRAME = Duration.ofMillis(20);

    private final javafx.stage.Stage window;
    private final Launch launch;
    private final Windows windows;
    private final List<Action> recent = new ArrayList<>();
    private final Notices notices = new Notices();
    private final Tasks tasks = Tasks.onJavaFx(notices::error, notices::withdraw);
    private final BorderPane frame = new BorderPane();
    private final Dialogs dialogs = new Dialogs(frame);
    private final ObjectProperty<@Nullable SourceView> source = new SimpleObjectProperty<>();
    private final Appearance appearance;
    private final WelcomeView welcome;
    private final TopBar top;
    private final Opener opener;
    private final Help help;

    /** @param closed is run once this window and all that were opened from it are closed, and everything is on disk */
    public Shell(javafx.stage.Stage window, Launch launch, Runnable closed) {
        this(window, launch, new Windows(launch.settings(), closed));
    }

    private Shell(javafx.stage.Stage window, Launch launch, Windows windows) {
        this.window = window;
        this.launch = launch;
        this.windows = windows;
        windows.add(this);
        appearance = windows.appearance();
        help = new Help(launch, tasks, notices, dialogs);
        Action browse = new Action("Open a folder…", Feather.FOLDER, () -> {
                    Path chosen = dialogs.chooseFolder("Open an Unreal project or its persistence folder");
                    if (chosen != null) {
                        this.open(chosen);
                    }
                })
                .on("Shortcut+O");
        Action sample = new Action(
                "Try the sample",
                Feather.PLAY,
                () -> open(() -> new Source.OfFolder(launch.sample().get())));
        Action demo = new Action("Try a demo realm", Feather.RADIO, this::openDemo);
        Action connect = new Action("Connect to a realm…", Feather.SERVER, () -> editConnection(Connection.EMPTY))
                .on("Shortcut+R");
        Action reconnect = new Action(
                        "Edit this connection…", null, () -> editConnection(requireNonNull(openConnection())))
                .when(() -> Stream.ofNullable(openConnection()).anyMatch(connection -> !connection.isDemo()), source);
        welcome = new WelcomeView(browse, connect, sample, demo, this::openTyped);
        opener = new Opener(launch, windows, tasks, notices, dialogs, welcome, this::enter, this::connectFrom);
        Action close = new Action("Close source", null, () -> leave(() -> {}))
                .on("Shortcut+W")
                .when(() -> source.get() != null, source);
        Action settings = new Action(
                        "Settings…",
                        Feather.SETTINGS,
                        () -> SettingsForm.show(
                                launch.settings(),
                                tasks,
                                dialogs,
                                () -> onSession(session -> session.source().refresh())))
                .on("Shortcut+Comma");
        top = new TopBar(
                new TopBar.WindowMenus(
                        List.of(
                                List.of(browse, connect, reconnect, close),
                                List.of(new Action("New window", Feather.COPY, this::openWindow)
                                        .on("Shortcut+Shift+N")),
                                List.of(sample, demo),
                                List.of(settings),
                                List.of(
                                        new Action("Close window", null, this::close).on("Shortcut+Shift+W"),
                                        new Action("Quit", null, windows::closeAll).on("Shortcut+Q"))),
                        recent,
                        appearance.menu(window, notices),
                        help.menu()),
                dialogs);
        frame.setTop(top);
    }

    public void show() {
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> notices.error(Tasks.describe(failure)));
        // A notice must never cover a dialog's buttons.
        Scene scene = appearance.dress(window, new StackPane(frame, new Toasts(notices), dialogs.layer()));
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && !dialogs.isOpen()) {
                event.acceptTransferModes(TransferMode.COPY, TransferMode.LINK);
            }
        });
        scene.setOnDragDropped(event -> {
            event.setDropCompleted(event.getDragboard().hasFiles());
            event.getDragboard().getFiles().stream().limit(1).forEach(file -> open(file.toPath()));
        });
        KeyCombination redo = KeyCombination.keyCombination("Shortcut+Shift+Z");
        scene.getAccelerators()
                .put(redo, () -> onSession(session -> session.edits().redo()));
        window.setOnCloseRequest(event -> {
            event.consume();
            close();
        });
        display(null);
        window.show();
        Source named = launch.source();
        if (named != null) {
            opener.open(() -> named, launch.projectFile());
        }
    }

    /** Opens a source in place of the one that is open. */
    public void open(Path path) {
        open(() -> Source.of(path.toAbsolutePath().normalize(), launch.settings()));
    }

    /** The open source's state, or null. */
    public @Nullable Session session() {
        SourceView view = source.get();
        return view == null ? null : view.session();
    }

    private void open(Supplier<Source> naming) {
        leave(() -> opener.open(naming, null));
    }

    private void openTyped(String typed) {
        open(() -> Source.parse(typed, launch.settings(), launch.passwords()));
    }

    private void openWindow() {
        new Shell(new javafx.stage.Stage(), launch.withoutSource(), windows).show();
    }

    private void onSession(Consumer<Session> action) {
        Session session = session();
        if (session != null) {
            action.accept(session);
        }
    }

    private void openDemo() {
        leave(opener::openDemo);
    }

    private void enter(Workspace workspace) {
        release();
        Session session = Session.open(workspace, tasks.child(), notices);
        display(new SourceView(
                session,
                dialogs,
                appearance,
                new OtherSources(session.tasks(), dialogs, launch.settings(), launch.passwords()),
                this::connectFrom));
    }

    private @Nullable Connection openConnection() {
        Session session = session();
        Realm realm = session == null ? null : session.realm();
        return realm == null ? null : realm.ownConnection();
    }

    private void connectFrom(Path path) {
        showDialog(Connection.EMPTY).startFrom(path.toString());
    }

    private void editConnection(Connection original) {
        showDialog(original);
    }

    private ConnectionDialog showDialog(Connection original) {
        ConnectionDialog dialog = new ConnectionDialog(launch.settings(), launch.passwords(), original, tasks, dialogs);
        dialog.show((saved, opens) -> {
            showRecent();
            if (opens) {
                open(() -> new Source.OfRealm(saved));
            }
        });
        return dialog;
    }

    private void removeConnection(Connection connection) {
        dialogs.ask(
                "Remove the connection " + connection.name() + "?",
                "Its passwords are removed from the keyring, unless another connection uses them. The realm and its history are not changed.",
                new Action(
                        "Remove",
                        null,
                        () -> tasks.inOrder(
                                () -> {
                                    launch.settings().connections().remove(connection, launch.passwords());
                                    return connection;
                                },
                                unused -> showRecent())));
    }

    private void display(@Nullable SourceView view) {
        source.set(view);
        window.setTitle(view == null ? "Dendro" : view.session().workspace().title() + " – Dendro");
        showRecent();
        if (view == null) {
            top.show(null);
            frame.setCenter(welcome);
            welcome.setOpening(false);
            return;
        }
        // Building, styling and laying out everything at once would freeze the window for half a second.
        Tasks steps = view.session().tasks();
        welcome.setOpening(true);
        steps.after(ONE_FRAME, () -> {
            frame.setCenter(view);
            welcome.setOpening(false);
            steps.after(ONE_FRAME, () -> {
                view.showScreens();
                steps.after(ONE_FRAME, () -> top.show(view));
            });
        });
    }

    private void showRecent() {
        tasks.inOrder(
                () -> launch.settings().connections().list(damage -> tasks.post(() -> notices.error(damage))),
                saved -> {
                    welcome.showConnections(saved, this::editConnection, this::removeConnection);
                    recent.clear();
                    launch.settings()
                            .recentSources()
                            .forEach(path -> recent.add(new Action(path, Feather.FOLDER, () -> openTyped(path))));
                    saved.forEach(connection -> recent.add(
                            new Action(connection.name(), Feather.SERVER, () -> openTyped("@" + connection.name()))));
                });
        welcome.showRecent(
                launch.settings().recentSources(),
                path -> tasks.inOrder(
                        () -> {
                            launch.settings().forget(path);
                            return path;
                        },
                        unused -> showRecent()));
    }

    void close() {
        leave(() -> {
            JsonObject state = appearance.toRemember(window);
            window.hide();
            tasks.inOrder(
                    () -> {
                        launch.settings().setWindow(state);
                        return state;
                    },
                    unused -> finish(),
                    failure -> {
                        System.getLogger("dendro").log(System.Logger.Level.WARNING, failure);
                        finish();
                    });
        });
    }

    private void finish() {
        help.close();
        tasks.close();
        windows.closed(this);
    }

    /** Closes the source and goes on, once the user has said what becomes of what isn't pushed or saved. */
    private void leave(Runnable then) {
        SourceView view = source.get();
        Registry.Unsaved unsaved = view == null ? null : view.registry().unsaved();
        if (view == null) {
            then.run();
        } else if (unsaved != null) {
            dialogs.ask(
                    unsaved.file() + " has unsaved edits",
                    "They are lost if you close the source now.",
                    new Action("Discard the edits", null, () -> leaveStage(view, then)),
                    new Action(
                            "Show the edits",
                            null,
                            () -> view.session().navigation().go(unsaved.screen())));
        } else {
            leaveStage(view, then);
        }
    }

    private void leaveStage(SourceView view, Runnable then) {
        Session session = view.session();
        Consumer<Boolean> close = keep -> session.edits()
                .change(
                        workspace -> {
                            if (!keep) {
                                workspace
                                        .staging()
                                        .discard(workspace.staging().changes().stream()
                                                .map(Change::key)
                                                .toList());
                            }
                            workspace.flushStage();
                            return workspace;
                        },
                        workspace -> {
                            release();
                            display(null);
                            then.run();
                        });
        session.edits().change(workspace -> workspace.staging().state(), stage -> {
            if (stage.changes().isEmpty()) {
                close.accept(false);
                return;
            }
            int dirty = stage.changes().size();
            dialogs.ask(
                    Words.count(dirty, "save") + (dirty == 1 ? " has" : " have") + " changes that aren't pushed",
                    "None of them has been written to the source."
                            + (stage.held().isEmpty() ? "" : " A held change is pushed only while the source is open."),
                    new Action("Discard", null, () -> close.accept(false)),
                    new Action("Keep for next time", null, () -> close.accept(true)),
                    new Action("Review", null, () -> session.navigation().go(Screen.REVIEW)));
        });
    }

    private void release() {
        SourceView view = source.get();
        if (view != null) {
            view.session().tasks().close();
            notices.shown().clear();
            opener.close(view.session().workspace(), view.registry().others());
        }
    }
}
