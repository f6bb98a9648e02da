package dendro.app.benchmark;

import dendro.model.realm.Passwords;
import dendro.model.save.Progress;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import dendro.views.session.Screen;
import dendro.views.shell.Launch;
import dendro.views.shell.Shell;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;

/** Times a step inside a process, leaving out the start of the JVM, and prints its seconds. */
public final class Probe {
    private Probe() {}

    /** @param arguments the step, a source, and for a database its project file */
    public static void main(String[] arguments) throws Exception {
        Settings settings = Settings.in(Settings.usualHome());
        Passwords passwords = Passwords.none();
        Source source = Source.parse(arguments[1], settings, passwords);
        if (arguments[0].equals("window")) {
            System.out.println(firstRows(settings, Path.of(arguments[1])));
            // Exiting in good order would let the window draw into a toolkit that has ended.
            Runtime.getRuntime().halt(0);
        }
        try (Workspace workspace = Workspace.open(source, Path.of(arguments[2]), settings, passwords)) {
            long start = System.nanoTime();
            if (arguments[0].equals("page")) {
                workspace.newCatalog().load(Progress.NONE);
            } else {
                workspace.realm().search(arguments[0]).get(0);
            }
            System.out.println((System.nanoTime() - start) / 1e9);
        }
    }

    /** From choosing a folder on the welcome screen to the first frame that has its rows. */
    private static double firstRows(Settings settings, Path folder) throws Exception {
        CompletableFuture<Double> seconds = new CompletableFuture<>();
        Platform.startup(() -> {
            javafx.stage.Stage stage = new javafx.stage.Stage();
            Shell shell = new Shell(
                    stage, new Launch("Dendro", settings, Passwords.none(), null, null, null, null), () -> {});
            shell.show();
            javafx.animation.PauseTransition reading =
                    new javafx.animation.PauseTransition(javafx.util.Duration.seconds(2));
            reading.setOnFinished(event -> {
                long start = System.nanoTime();
                shell.open(folder);
                stage.getScene().addPostLayoutPulseListener(() -> {
                    if (shell.session() != null) {
                        shell.session().navigation().go(Screen.SAVES);
                    }
                    if (stage.getScene().lookup("#navigator .item") != null) {
                        seconds.complete((System.nanoTime() - start) / 1e9);
                    }
                });
            });
            reading.play();
        });
        return seconds.get(2, TimeUnit.MINUTES);
    }
}
