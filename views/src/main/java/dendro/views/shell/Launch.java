package dendro.views.shell;

import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the window starts with.
 *
 * @param source null for the welcome screen
 * @param sample makes a scratch copy of the sample game
 * @param demo starts a demo realm that tells what happens in its game
 */
public record Launch(
        String version,
        Settings settings,
        Passwords passwords,
        @Nullable Source source,
        @Nullable Path projectFile,
        Supplier<Path> sample,
        Function<Consumer<String>, Demo> demo) {
    Launch withoutSource() {
        return new Launch(version, settings, passwords, null, null, sample, demo);
    }

    /** A running demo realm, and how to stop it. */
    public record Demo(Connection connection, Runnable stop) {}
}
