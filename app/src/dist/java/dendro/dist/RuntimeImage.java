package dendro.dist;

import dendro.model.file.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Makes the package's Java runtime, with Dendro in it, in {@code target/dist-work/runtime}. It runs in {@code app}.
 *
 * <p>The jar becomes a module of the runtime, because Java 17 ties shared class data for a class path to the place and
 * time of its jar. That of the runtime's own modules still holds after the app is copied.
 */
public final class RuntimeImage {
    private static final Path WORK = Path.of("target/dist-work");

    private RuntimeImage() {}

    /** @param arguments the app's class path. The property {@code java.options} has the options to build in. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Folders.delete(WORK);
        // jpackage refuses to replace an app.
        Folders.delete(Path.of("target/dist"));
        Path runtime = WORK.resolve("runtime");
        ScriptEngineModules engine = new ScriptEngineModules(arguments[0]);
        AppModule module = new AppModule(Path.of("target/dendro.jar"), engine, Files.createDirectories(WORK));
        JdkTools.run(
                "jlink",
                "--module-path",
                module.file() + File.pathSeparator + engine.path(),
                "--add-modules",
                "dendro",
                "--add-options=" + System.getProperty("java.options") + " "
                        + String.join(" ", ScriptEngineModules.EXPORTS),
                "--no-header-files",
                "--no-man-pages",
                "--output",
                runtime);
        SharedClasses.dump(runtime, module.classes(), WORK);
    }
}
