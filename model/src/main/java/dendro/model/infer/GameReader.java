package dendro.model.infer;

import dendro.model.Internal;
import dendro.model.save.Progress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads an Unreal project, and again when it has changed. An asset that is as it was isn't opened twice. Safe for several threads. */
@Internal
public final class GameReader {
    private static final Duration LEAST_REST = Duration.ofSeconds(1);

    /** Looking for changes takes at most a tenth of the time, however large the project is. */
    private static final int REST_PER_WALK = 10;

    private final Path root;
    private Map<GameFiles.Entry, Assets.Outcome> known = Map.of();
    private @Nullable GameFiles files;
    private @Nullable GameCode code;
    private long nextLook = System.nanoTime();

    /** @param root a project's folder, any folder of code or assets, or one file */
    public GameReader(Path root) {
        this.root = root;
    }

    public Path root() {
        return root;
    }

    /** Reads the project when it is first called, and after {@link #forgetIfChanged}. */
    public synchronized GameCode code() {
        if (code == null) {
            files = list();
            code = GameCode.of(root, files, assets(files), Progress.NONE);
        }
        return code;
    }

    /**
     * Returns whether a file has changed since the project was read.
     *
     * @param now false to look only if the last look was a while ago
     */
    public synchronized boolean forgetIfChanged(boolean now) {
        if (code == null || (!now && System.nanoTime() - nextLook < 0) || list().equals(files)) {
            return false;
        }
        code = null;
        return true;
    }

    synchronized Assets assets(GameFiles listed) {
        Map<GameFiles.Entry, Assets.Outcome> before = known;
        List<Assets.Outcome> outcomes = listed.assets().parallelStream()
                .map(file -> before.containsKey(file) ? before.get(file) : Assets.Outcome.of(file))
                .toList();
        known = outcomes.stream().collect(Collectors.toMap(Assets.Outcome::file, outcome -> outcome));
        return new Assets(outcomes);
    }

    private GameFiles list() {
        long start = System.nanoTime();
        GameFiles listed = GameFiles.ofProject(root);
        long end = System.nanoTime();
        nextLook = end + Math.max(LEAST_REST.toNanos(), REST_PER_WALK * (end - start));
        return listed;
    }
}
