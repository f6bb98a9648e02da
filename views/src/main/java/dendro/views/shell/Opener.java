package dendro.views.shell;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.realm.Connection;
import dendro.model.realm.FoundConnection;
import dendro.model.realm.PasswordNeeded;
import dendro.model.realm.RealmNeeded;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import dendro.views.session.Notices;
import dendro.views.session.OtherSources;
import dendro.views.session.PasswordForm;
import dendro.views.task.Tasks;
import dendro.views.welcome.WelcomeView;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;
import org.jspecify.annotations.Nullable;

/** Opens sources in the background, and asks for the passwords that they need. */
final class Opener {
    private final Launch launch;
    private final Windows windows;
    private final Tasks tasks;
    private final Notices notices;
    private final Dialogs dialogs;
    private final WelcomeView welcome;
    private final Consumer<Workspace> opened;
    private final Consumer<Path> connectFrom;
    private final AtomicReference<Launch.@Nullable Demo> demo = new AtomicReference<>();

    Opener(
            Launch launch,
            Windows windows,
            Tasks tasks,
            Notices notices,
            Dialogs dialogs,
            WelcomeView welcome,
            Consumer<Workspace> opened,
            Consumer<Path> connectFrom) {
        this.launch = launch;
        this.windows = windows;
        this.tasks = tasks;
        this.notices = notices;
        this.dialogs = dialogs;
        this.welcome = welcome;
        this.opened = opened;
        this.connectFrom = connectFrom;
    }

    /** @param naming is called in the background */
    void open(Supplier<Source> naming, @Nullable Path projectFile) {
        welcome.showFailure(null);
        welcome.setOpening(true);
        tasks.<Runnable>inOrder(
                () -> attempt(naming.get(), projectFile),
                next -> {
                    welcome.setOpening(false);
                    next.run();
                },
                failure -> {
                    welcome.setOpening(false);
                    welcome.showFailure(failure);
                    System.getLogger("dendro").log(System.Logger.Level.INFO, failure);
                });
    }

    void openDemo() {
        open(
                () -> {
                    Launch.Demo started = launch.demo().apply(news -> tasks.post(() -> notices.show(Tone.INFO, news)));
                    Launch.Demo earlier = demo.getAndSet(started);
                    if (earlier != null) {
                        earlier.stop().run();
                    }
                    return new Source.OfRealm(started.connection());
                },
                null);
    }

    /** Closes a source, and the demo realm if that is what it is. */
    void close(Workspace workspace, OtherSources others) {
        Launch.Demo running = demo.getAndSet(null);
        tasks.inOrder(
                () -> {
                    windows.release(workspace);
                    workspace.close();
                    others.close();
                    if (running != null) {
                        running.stop().run();
                    }
                    return workspace;
                },
                unused -> {});
    }

    /** Returns what to do on the JavaFX thread. */
    private Runnable attempt(Source source, @Nullable Path projectFile) {
        Connection connection = source instanceof Source.OfRealm realm ? realm.connection() : Connection.EMPTY;
        if (source instanceof Source.OfFolder folder && FoundConnection.isBackend(folder.path())) {
            return () -> connectFrom.accept(folder.path());
        }
        try {
            return keep(
                    Workspace.openDespiteErrors(source, projectFile, launch.settings(), launch.passwords()),
                    source,
                    connection);
        } catch (PasswordNeeded needed) {
            return PasswordForm.prepare(dialogs, launch.passwords(), source, needed, again -> open(again, projectFile));

        } catch (RealmNeeded needed) {
            if (needed.realms().isEmpty()) {
                throw needed;
            }
            return () -> {
                Form form = new Form(dialogs, "This Director has several realms.");
                ChoiceBox<String> realms =
                        form.add("Realm", new ChoiceBox<>(FXCollections.observableArrayList(needed.realms())));
                realms.getSelectionModel().selectFirst();
                form.show("Pick a realm", "Open", () -> {
                    Connection picked = connection.with(Connection.Part.REALM, realms.getValue());
                    form.close();
                    open(() -> new Source.OfRealm(picked), projectFile);
                });
            };
        }
    }

    private Runnable keep(Workspace workspace, Source source, Connection connection) {
        if (!windows.claim(workspace)) {
            workspace.close();
            throw new DendroException(workspace.title() + " is already open in another window");
        }
        connection.warnings().forEach(warning -> tasks.post(() -> notices.show(Tone.WARNING, warning)));
        try {
            // A connection with a name is on the welcome screen anyway.
            if (connection.get(Connection.Part.NAME).isEmpty()) {
                launch.settings().remember(source.toString());
            }
            workspace.keepStage();
        } catch (DendroException e) {
            tasks.post(() -> notices.error(e.getMessage() + ". Staged changes won't survive a crash."));
        }
        int restored = workspace.staging().changes().size();
        return () -> {
            opened.accept(workspace);
            if (restored > 0) {
                notices.show(
                        Tone.INFO,
                        "Staged changes to " + Words.count(restored, "save") + " were restored from last time.");
            }
        };
    }
}
