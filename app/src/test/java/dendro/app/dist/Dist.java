package dendro.app.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.app.CompilerOptions;
import dendro.model.file.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Makes the self-contained app in {@code target/dist}, and its archive. It runs in {@code app}.
 *
 * <p>The jar becomes a module of the runtime, because Java 17 ties shared class data for a class path to the place and
 * time of its jar. That of the runtime's own modules still holds after the app is copied.
 */
public final class Dist {
    static final String MAIN = "dendro/dendro.app.Main";

    private static final Path DIST = Path.of("target/dist");
    private static final Path WORK = Path.of("target/dist-work");
    private static final String SYSTEM =
            System.getProperty("os.name").toLowerCase(Locale.ROOT).replaceFirst(" .*", "");

    private Dist() {}

    /** @param arguments the version */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Stream.of(DIST, WORK).forEach(Folders::delete);
        Path app = DIST.resolve("dendro");
        Path runtime = WORK.resolve("runtime");
        ScriptEngineModules engine = new ScriptEngineModules();
        AppModule module = new AppModule(Path.of("target/dendro.jar"), engine, Files.createDirectories(WORK));
        tool(
                "jlink",
                "--module-path",
                module.file() + File.pathSeparator + engine.path(),
                "--add-modules",
                "dendro",
                "--add-options=" + String.join(" ", CompilerOptions.ALL) + " "
                        + String.join(" ", ScriptEngineModules.EXPORTS),
                "--no-header-files",
                "--no-man-pages",
                "--output",
                runtime);
        SharedClasses.dump(runtime, module.classes(), WORK);
        boolean mac = SYSTEM.equals("mac");
        List<Object> options = new ArrayList<>(List.of(
                "--type",
                "app-image",
                "--name",
                "dendro",
                "--module",
                MAIN,
                "--runtime-image",
                runtime,
                "--icon",
                Icons.write(SYSTEM, WORK),
                "--dest",
                mac ? app : DIST));
        // macOS takes no version that starts with 0.
        options.addAll(mac && arguments[0].startsWith("0") ? List.of() : List.of("--app-version", arguments[0]));
        options.addAll(SYSTEM.equals("windows") ? List.of("--win-console") : List.of());
        tool("jpackage", options.toArray());
        if (SYSTEM.equals("linux")) {
            useScript(app);
        }
        String archive = "dendro-" + arguments[0] + "-" + SYSTEM + "-" + System.getProperty("os.arch")
                + (SYSTEM.equals("windows") ? ".zip" : ".tar.gz");
        if (SYSTEM.equals("windows")) {
            tool("jar", "--create", "--no-manifest", "--file", DIST.resolve(archive), "-C", DIST, "dendro");
        } else {
            run(new ProcessBuilder("tar", "-czf", archive, "dendro").directory(DIST.toFile()));
        }
        Folders.delete(WORK);
        System.out.println("The app is in " + app.toAbsolutePath() + ", and its archive is " + archive);
    }

    /** The launcher that jpackage makes for Linux first asks the package manager about itself, which takes longer than a command. */
    private static void useScript(Path app) throws IOException {
        Files.copy(Path.of("src/dist/dendro"), app.resolve("bin/dendro"), StandardCopyOption.REPLACE_EXISTING);
        Files.setPosixFilePermissions(
                app.resolve("bin/dendro"), java.nio.file.attribute.PosixFilePermissions.fromString("rwxr-xr-x"));
        Stream.of("lib/app", "lib/libapplauncher.so").map(app::resolve).forEach(Folders::delete);
    }

    static void tool(String name, Object... arguments) {
        String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        if (java.util.spi.ToolProvider.findFirst(name)
                        .orElseThrow(() -> new IllegalStateException("This JDK has no " + name))
                        .run(System.out, System.err, words)
                != 0) {
            throw new IllegalStateException(name + " failed with " + List.of(words));
        }
    }

    static void run(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(builder.command() + " failed:\n" + output);
        }
    }
}
