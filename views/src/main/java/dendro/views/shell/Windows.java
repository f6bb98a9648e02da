package dendro.views.shell;

import dendro.model.workspace.Settings;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The windows of one process, and what they share. */
final class Windows {
    private final Appearance appearance;
    private final Runnable allClosed;
    private final List<Shell> open = new ArrayList<>();
    private final Set<String> sources = ConcurrentHashMap.newKeySet();

    Windows(Settings settings, Runnable allClosed) {
        appearance = new Appearance(settings);
        this.allClosed = allClosed;
    }

    Appearance appearance() {
        return appearance;
    }

    void add(Shell window) {
        open.add(window);
    }

    void closed(Shell window) {
        open.remove(window);
        if (open.isEmpty()) {
            allClosed.run();
        }
    }

    /** Each window asks about its own changes first. */
    void closeAll() {
        List.copyOf(open).forEach(Shell::close);
    }

    /** Returns false if another window has this source: two sets of staged changes to it would be confused. For any thread. */
    boolean claim(Workspace workspace) {
        return sources.add(workspace.identity());
    }

    void release(Workspace workspace) {
        sources.remove(workspace.identity());
    }
}
