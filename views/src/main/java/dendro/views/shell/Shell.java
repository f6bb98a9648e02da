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
    private final javafx.stage.Stage window;
    private final Launch launch;
    private final Runnable closed;
    private final Notices notices = new Notices();
    private final Tasks tasks = Tasks.onJavaFx(notices::error);
    private final BorderPane frame = new BorderPane();
    private final Dialogs dialogs = new Dialogs(frame);
    private final ObjectProperty<@Nullable SourceView> source = new SimpleObjectProperty<>();
    private final Appearance appearance;
    private final WelcomeView welcome;
    private final TopBar top;
    private final Opener opener;
    private final Help help;

    /** @param closed is run once the window is closed and everything is on disk */
    public Shell(javafx.stage.Stage window, Launch launch, Runnable closed) {
        this.window = window;
        this.launch = launch;
        this.closed = closed;
        appearance = new Appearance(launch.settings());
        help = new Help(launch, tasks, notices, dialogs);
        Action browse = new Action(
                        "Open a folder…",
                        Feather.FOLDER,
                        () -> Stream.ofNullable(
                                        dialogs.chooseFolder("Open an Unreal project or its persistence folder"))
                                .forEach(this::open))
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
        welcome = new WelcomeView(
                browse,
                connect,
                sample,
                demo,
                typed -> open(() -> Source.parse(typed, launch.settings(), launch.passwords())));
        opener = new Opener(launch, tasks, notices, dialogs, welcome, this::enter, this::connectFrom);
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
                                () -> Stream.ofNullable(source.get())
                                        .forEach(view -> view.session().journalChanged())))
                .on("Shortcut+Comma");
        Action theme = new Action(
                        "Dark theme",
                        Feather.MOON,
                        () -> appearance.dark().set(!appearance.dark().get()))
                .on("Shortcut+Shift+T");
        theme.text().bind(appearance.dark().map(dark -> dark ? "Light theme" : "Dark theme"));
        top = new TopBar(
                List.of(
                        List.of(browse, connect, reconnect, close),
                        List.of(sample, demo),
                        List.of(settings),
                        List.of(new Action("Quit", null, this::quit).on("Shortcut+Q"))),
                theme,
                help.menu(),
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
                .put(
                        redo,
                        () -> Stream.ofNullable(source.get())
                                .forEach(view -> view.session().redo()));
        window.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        display(null);
        window.show();
        Stream.ofNullable(launch.source()).forEach(named -> opener.open(() -> named, launch.projectFile()));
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

    private void openDemo() {
        leave(opener::openDemo);
    }

    private void enter(Workspace workspace) {
        release();
        Session session = new Session(workspace, tasks.child(), notices);
        display(new SourceView(
                session,
                dialogs,
                appearance,
                new OtherSources(session.tasks(), dialogs, launch.settings(), launch.passwords()),
                this::connectFrom,
                workspace.realm() == null
                        && workspace
                                .folder()
                                .startsWith(launch.settings().home().resolve("sample"))));
    }

    private @Nullable Connection openConnection() {
        Session session = session();
        Realm realm = session == null ? null : session.realm();
        return realm == null ? null : realm.connection();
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
                "Its passwords leave the keyring, unless another connection uses them. The realm and its history stay.",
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
        top.show(view);
        frame.setCenter(view == null ? welcome : view);
        window.setTitle(view == null ? "Dendro" : view.session().workspace().title() + " – Dendro");
        welcome.setOpening(false);
        showRecent();
        Stream.ofNullable(view).forEach(SourceView::focus);
    }

    private void showRecent() {
        tasks.inOrder(
                () -> launch.settings().connections().list(damage -> tasks.post(() -> notices.error(damage))),
                saved -> welcome.showConnections(saved, this::editConnection, this::removeConnection));
        welcome.showRecent(
                launch.settings().recentSources(),
                path -> tasks.inOrder(
                        () -> {
                            launch.settings().forget(path);
                            return path;
                        },
                        unused -> showRecent()));
    }

    private void quit() {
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
        closed.run();
    }

    /** Closes the source and goes on, once the user has said what becomes of what isn't pushed or saved. */
    private void leave(Runnable then) {
        SourceView view = source.get();
        if (view == null) {
            then.run();
        } else if (view.hasUnsavedProject()) {
            dialogs.ask(
                    "dendro.json has unsaved edits",
                    "They are lost if you go on.",
                    new Action("Lose them", null, () -> leaveStage(view, then)),
                    new Action("Show them", null, () -> view.session().screen().set(Screen.MIGRATIONS)));
        } else {
            leaveStage(view, then);
        }
    }

    private void leaveStage(SourceView view, Runnable then) {
        Session session = view.session();
        Consumer<Boolean> close = keep -> session.change(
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
        session.change(workspace -> workspace.staging().state(), stage -> {
            if (stage.changes().isEmpty()) {
                close.accept(false);
                return;
            }
            int dirty = stage.changes().size();
            dialogs.ask(
                    Words.count(dirty, "save") + (dirty == 1 ? " has" : " have") + " changes that aren't pushed",
                    "Nothing of this has been written to the source."
                            + (stage.held().isEmpty() ? "" : " A held push goes on only while the source is open."),
                    new Action("Discard", null, () -> close.accept(false)),
                    new Action("Keep for next time", null, () -> close.accept(true)),
                    new Action("Review", null, () -> session.screen().set(Screen.REVIEW)));
        });
    }

    private void release() {
        SourceView view = source.get();
        if (view != null) {
            view.session().tasks().close();
            opener.close(view.session().workspace(), view.others());
        }
    }
}
