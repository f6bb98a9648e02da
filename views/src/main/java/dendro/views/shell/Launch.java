package dendro.views.shell;

import dendro.model.workspace.Settings;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the window starts with.
 *
 * @param source null for the welcome screen
 * @param sample makes a scratch copy of the sample game
 */
public record Launch(
        Settings settings, @Nullable Path source, @Nullable Path projectFile, Supplier<Path> sample) {}
