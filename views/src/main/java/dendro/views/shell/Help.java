package dendro.views.shell;

import dendro.model.home.Log;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.session.Notices;
import dendro.views.task.Tasks;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.collections.ListChangeListener;
import javafx.scene.control.TextArea;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The Help menu: the manual, the keys and the log. */
final class Help implements AutoCloseable {
    private static final int SHOWN_CHARACTERS = 60_000;

    /** Held, because a logger that nothing refers to forgets its handlers. */
    private final Logger logger = Logger.getLogger("dendro");

    private final Log log;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Notices notices;
    private final Path manual;
    private final String about;
    private final Handler handler = new Handler() {
        @Override
        public void publish(LogRecord record) {
            // Every window has a handler, and the log needs each record once.
            if (Arrays.stream(logger.getHandlers())
                    .filter(getClass()::isInstance)
                    .limit(1)
                    .anyMatch(this::equals)) {
                tasks.post(() -> write(record.getMessage(), record.getThrown()));
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    Help(Launch launch, Tasks tasks, Notices notices, Dialogs dialogs) {
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.notices = notices;
        manual = launch.settings().home().resolve("manual");
        log = new Log(launch.settings().home());
        about = launch.version() + " on Java " + System.getProperty("java.version") + ", "
                + System.getProperty("os.name") + " " + System.getProperty("os.arch");
        logger.addHandler(handler);
        notices.shown().addListener((ListChangeListener<Notices.Notice>) change -> {
            while (change.next()) {
                change.getAddedSubList().stream()
                        .filter(notice -> notice.tone() == Tone.DANGER || notice.tone() == Tone.WARNING)
                        .forEach(notice -> write(notice.text(), null));
            }
        });
        write("Started " + about, null);
    }

    List<List<Action>> menu() {
        return List.of(
                List.of(
                        new Action(
                                        "Manual",
                                        Feather.BOOK_OPEN,
                                        () -> tasks.inOrder(
                                                () -> Manual.write(manual).toAbsolutePath(), this::browse))
                                .on("Shift+F1"),
                        new Action(
                                        "Verdicts and keys",
                                        Feather.HELP_CIRCLE,
                                        () -> dialogs.show("Verdicts and keys", Legend.create()))
                                .on("F1")),
                List.of(
                        new Action("Open the log", Feather.FILE_TEXT, () -> tasks.inOrder(log::read, this::show)),
                        new Action(
                                "About Dendro",
                                Feather.INFO,
                                () -> dialogs.show(
                                        "About Dendro",
                                        Controls.wrapped(about + ".\nIts settings, journal and log are in "
                                                + log.file().getParent() + ".")))));
    }

    private void browse(Path page) {
        notices.show(Tone.INFO, "The manual opens in your web browser. If it doesn't, open " + page);
        // JavaFX gives its way to the browser only to an Application, which Dendro otherwise doesn't need.
        new Application() {
            @Override
            public void start(Stage unused) {}
        }.getHostServices().showDocument(page.toUri().toString());
    }

    /** Where the log can't be written, saying so in a notice would try again for ever. */
    void write(String message, @Nullable Throwable failure) {
        tasks.inOrder(
                () -> {
                    log.write(message, failure);
                    return log;
                },
                unused -> {},
                System.err::println);
    }

    private void show(String text) {
        TextArea area = Controls.named(
                "log",
                Controls.styled(new TextArea(text.substring(Math.max(0, text.length() - SHOWN_CHARACTERS))), "mono"));
        area.setEditable(false);
        area.setWrapText(true);
        area.setAccessibleText("Log");
        Controls.styled(
                dialogs.show(
                        log.file().toString(),
                        Controls.column(
                                Controls.grow(area),
                                new Action("Copy all", Feather.COPY, () -> Controls.copy(text)).button())),
                "wide");
        area.end();
    }

    @Override
    public void close() {
        logger.removeHandler(handler);
    }
}
