package dendro.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.app.cli.Dendro;
import dendro.app.demo.DemoRealm;
import dendro.model.DendroException;
import dendro.model.realm.Passwords;
import dendro.model.save.Progress;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.views.shell.DendroWindow;
import dendro.views.shell.Launch;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Starts Dendro. It doesn't extend {@code Application}, so that only the window loads JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] given) {
        if (Boolean.getBoolean("dendro.withoutConsole")) {
            StringWriter messages = new StringWriter();
            PrintWriter collected = new PrintWriter(messages);
            int exit = run(given, new Dendro.Streams(System.in, collected, collected, Progress.NONE));
            WindowsConsole.showInBox(messages.toString());
            System.exit(exit);
        }
        StandardOutput output = new StandardOutput();
        ProgressLine progress = new ProgressLine(
                writer(output), writer(new FileOutputStream(FileDescriptor.err)), StandardStreams::isTerminal);
        PrintWriter err = progress.err();
        int exit = run(given, new Dendro.Streams(System.in, progress.out(), err, progress));
        progress.close();
        if (output.failure() != null) {
            err.println("The output is incomplete: " + output.failure());
            err.flush();
            exit = Math.max(exit, Dendro.FAILED);
        }
        System.exit(exit);
    }

    private static int run(String[] given, Dendro.Streams streams) {
        String[] arguments = given;
        if (WindowsConsole.isHere() && given.length > 0) {
            WindowsConsole.useUtf8();
            try {
                arguments = WindowsConsole.arguments();
            } catch (DendroException e) {
                streams.err().println(e.getMessage());
                streams.err().flush();
                return Dendro.UNUSABLE;
            }
        }
        // picocli would load these for every command, and none has a use for them.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        return Dendro.run(arguments, streams, Settings.usualHome(), Main::openWindow);
    }

    private static void openWindow(
            Settings settings, Passwords passwords, @Nullable Source source, @Nullable Path projectFile) {
        DendroWindow.launch(new Launch(
                Dendro.version(),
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

    private static PrintWriter writer(OutputStream stream) {
        return new PrintWriter(new BufferedOutputStream(stream, 1 << 16), false, UTF_8);
    }
}
