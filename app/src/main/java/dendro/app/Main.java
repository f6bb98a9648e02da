package dendro.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.app.cli.Dendro;
import dendro.app.demo.DemoRealm;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.views.shell.DendroWindow;
import dendro.views.shell.Launch;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Starts Dendro. It doesn't extend {@code Application}, so that only the window loads JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        PrintWriter out = writer(FileDescriptor.out);
        PrintWriter err = writer(FileDescriptor.err);
        System.exit(Dendro.run(Arguments.mended(arguments), out, err, Settings.usualHome(), Main::openWindow));
    }

    private static void openWindow(
            Settings settings, Passwords passwords, @Nullable Source source, @Nullable Path projectFile) {
        DendroWindow.launch(new Launch(
                settings,
                passwords,
                source,
                projectFile,
                () -> Sample.copy(settings.home().resolve("sample")),
                news -> {
                    DemoRealm demo = DemoRealm.start(settings.home(), 0, news);
                    demo.playOn();
                    return new Launch.Demo(demo.connection(), demo::close);
                }));
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), 1 << 16));
    }
}
